package project

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

func TestBadSchemaLeavesTheSDK(t *testing.T) {
	// The schemas are all for one package, so a run that went ahead would replace this SDK.
	repo := shell{t: t, dir: t.TempDir()}
	good := `{"name": "demo", "resources": {"demo:index:Thing": {}}}`
	repo.write("good.json", good)
	repo.run(genBinary(t), "go", "good.json", "--out", "sdk")
	before := snapshot(t, filepath.Join(repo.dir, "sdk"))

	schemas, err := filepath.Glob(locate.Shared("cases/invalid/*.json"))
	if err != nil || len(schemas) == 0 {
		t.Fatal("no invalid schemas are found", err)
	}
	for name, content := range map[string]string{
		"empty.json":  "",
		"cut.json":    good[:len(good)/2],
		"binary.json": readFile(t, genBinary(t))[:1<<16],
		"deep.json":   `{"name": "demo", "language": ` + strings.Repeat(`{"a":`, 200_000),
	} {
		repo.write(name, content)
		schemas = append(schemas, name)
	}
	for _, schema := range schemas {
		for _, out := range []string{"sdk", "new"} {
			output, code := repo.status(genBinary(t), "go", schema, "--out", out)
			if code != 2 || !regexp.MustCompile(`(?m)^`+regexp.QuoteMeta(schema)+`:\d+:\d+: error: `).MatchString(output) {
				t.Errorf("%s: exit %d:\n%s", schema, code, output)
			}
		}
	}
	sameTree(t, before, snapshot(t, filepath.Join(repo.dir, "sdk")))
	if _, err := os.Stat(filepath.Join(repo.dir, "new")); err == nil {
		t.Error("the output folder was created")
	}
}

// A run that turns one large SDK into another is stopped as soon as it is seen to reach a step.
// A third version then follows, which must leave nothing of the other two.
func TestInterruptedRunIsRepaired(t *testing.T) {
	repo := shell{t: t, dir: t.TempDir()}
	generate := func(version, out string) []string { return []string{"go", version + ".json", "--out", out} }
	trees := map[string]map[string]string{}
	for version, first := range map[string]int{"old": 0, "next": 200, "last": 590} {
		var resources []string
		for i := range 400 {
			resources = append(resources, fmt.Sprintf(`"demo:index:R%d": {"description": %q}`, first+i, version))
		}
		repo.write(version+".json", `{"name": "demo", "resources": {`+strings.Join(resources, ",")+`}}`)
		repo.run(genBinary(t), generate(version, version)...)
		trees[version] = snapshot(t, filepath.Join(repo.dir, version))
	}

	for name, step := range map[string]struct {
		signal  syscall.Signal
		pattern string
		exists  bool
	}{
		"interrupt while rendering": {syscall.SIGINT, ".sdkloom.*.stage-*", true},
		"kill while rendering":      {syscall.SIGKILL, ".sdkloom.*.stage-*", true},
		"kill while removing":       {syscall.SIGKILL, "demo/r0.go", false},
		"kill while moving":         {syscall.SIGKILL, "demo/r400.go", true},
	} {
		t.Run(name, func(t *testing.T) {
			repo, out := shell{t: t, dir: repo.dir}, t.TempDir()
			repo.run(genBinary(t), generate("old", out)...)
			run := exec.Command(genBinary(t), generate("next", out)...)
			run.Dir = repo.dir
			must(t, run.Start())
			ended := make(chan error, 1)
			go func() { ended <- run.Wait() }()
			for len(ended) == 0 {
				if found, _ := filepath.Glob(filepath.Join(out, step.pattern)); (len(found) > 0) == step.exists {
					_ = run.Process.Signal(step.signal) // It may just have ended.
					break
				}
			}
			t.Log("the run ended with:", <-ended)

			for name, content := range snapshot(t, out) {
				old, isOld := trees["old"][name]
				next, isNext := trees["next"][name]
				bookkeeping := strings.HasPrefix(name, ".sdkloom.") && step.signal == syscall.SIGKILL
				if !bookkeeping && (!isOld || content != old) && (!isNext || content != next) {
					t.Errorf("%s is neither the old file nor the new one", name)
				}
			}
			repo.run(genBinary(t), generate("last", out)...)
			sameTree(t, trees["last"], snapshot(t, out))
		})
	}
}
