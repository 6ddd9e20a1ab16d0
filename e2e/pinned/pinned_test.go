package pinned

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run returns what a command prints, and stops the test if it fails.
func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, output, &stderr)
	}
	return string(output)
}

func gen(t *testing.T, args ...string) {
	t.Helper()
	program, err := locate.Gen()
	must(t, err)
	run(t, ".", program, args...)
}

func provider(name string) string { return locate.Shared("corpus", "pulumi", name+".json") }
func fault(name string) string    { return locate.Root("cmd", "gen", "testdata", "faults", name+".json") }

func TestGoSDKsRunOnOlderRuntimes(t *testing.T) {
	want, err := os.ReadFile("testdata/program.txt")
	must(t, err)
	for _, version := range []string{"3.142.0", "3.256.0"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			// The SDKs are made before there is a go.mod, so that only the flag can limit them.
			module := t.TempDir()
			sdk := func(name, schema string, flags ...string) {
				gen(t, append([]string{"go", schema, "--out", filepath.Join(module, "sdk", name), "--import-path", "example.com/pinned/sdk/" + name + "/" + name}, flags...)...)
			}
			sdk("tls", provider("tls"), "--runtime", version)
			sdk("command", provider("command"), "--runtime", version)
			sdk("components", fault("components-only"))
			sdk("ferry", fault("function-defaults"))
			must(t, os.CopyFS(module, os.DirFS(filepath.Join("testdata", version))))
			must(t, os.CopyFS(filepath.Join(module, "program"), os.DirFS("testdata/program")))
			// These find the version in go.mod.
			sdk("referrer", fault("reference-to-stack-reference"))
			for _, name := range []string{"behaviour", "functions", "generics"} {
				sdk(name, locate.Root("testdata", "golden", "go", name, "schema.yaml"))
			}

			if got := run(t, module, "go", "list", "-m", "github.com/pulumi/pulumi/sdk/v3"); !strings.HasSuffix(got, " v"+version+"\n") {
				t.Fatalf("the module builds with %s", got)
			}
			run(t, module, "go", "vet", "./...")
			if diff := cmp.Diff(string(want), run(t, module, "go", "run", "-ldflags=-s -w", "./program")); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestTypeScriptSDKsCompileOnTheOldestRuntime(t *testing.T) {
	t.Parallel()
	packages, err := locate.Tool("node-oldest/node_modules")
	must(t, err)
	dir := t.TempDir()
	must(t, os.Symlink(packages, filepath.Join(dir, "node_modules")))
	if got := run(t, dir, "node", "-p", `require("@pulumi/pulumi/package.json").version`); got != "3.142.0\n" {
		t.Fatalf("the runtime is %s", got)
	}
	oldest := []string{"--runtime", "3.142.0"}
	for schema, flags := range map[string][]string{
		provider("tls"): oldest, provider("command"): oldest, fault("components-only"): nil,
		fault("output-array-of-itself"): oldest, fault("reference-to-stack-reference"): oldest, fault("reserved-file-names"): oldest,
		locate.Root("testdata", "golden", "typescript", "features", "schema.yaml"): oldest,
	} {
		out := filepath.Join(dir, filepath.Base(schema))
		gen(t, append([]string{"typescript", schema, "--out", out}, flags...)...)
		run(t, out, filepath.Join(packages, ".bin", "tsc"), "--noEmit")
	}
}
