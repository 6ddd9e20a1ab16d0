package project

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func genBinary(t *testing.T) string {
	t.Helper()
	binary, err := locate.Gen()
	must(t, err)
	return binary
}

// shell runs programs in one folder, with additions to the environment.
type shell struct {
	t   *testing.T
	dir string
	env []string
}

func (s shell) status(program string, args ...string) (output string, exitCode int) {
	s.t.Helper()
	cmd := exec.CommandContext(s.t.Context(), program, args...)
	cmd.Dir = s.dir
	cmd.Env = append(cmd.Environ(), s.env...)
	printed, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		s.t.Fatal(err)
	}
	return string(printed), cmd.ProcessState.ExitCode()
}

func (s shell) run(program string, args ...string) string {
	s.t.Helper()
	output, code := s.status(program, args...)
	if code != 0 {
		s.t.Fatalf("%s %s: exit %d\n%s", program, strings.Join(args, " "), code, output)
	}
	return strings.TrimSpace(output)
}

func (s shell) write(name, content string) {
	s.t.Helper()
	name = filepath.Join(s.dir, name)
	must(s.t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(s.t, os.WriteFile(name, []byte(content), 0o666))
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	must(t, err)
	return string(content)
}

// snapshot maps the files below dir to their content. A folder's name ends in a slash.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	tree := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			tree[name+"/"] = ""
		} else {
			tree[name] = readFile(t, filepath.Join(dir, name))
		}
		return nil
	}))
	return tree
}

func sameTree(t *testing.T, want, got map[string]string) {
	t.Helper()
	all := maps.Clone(want)
	maps.Copy(all, got)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		wanted, isWanted := want[name]
		if found, isFound := got[name]; isWanted != isFound || wanted != found {
			t.Errorf("%s differs: wanted %t, found %t", name, isWanted, isFound)
		}
	}
}
