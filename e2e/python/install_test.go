package python

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/engine"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

// buildWheel builds from the source distribution, as a release does, and checks that no file of the package is lost.
func buildWheel(t *testing.T, schema string) (wheel string) {
	t.Helper()
	out, dist := t.TempDir(), t.TempDir()
	must(t, ours(schema, out))
	run(t, out, nil, tool(t, newest), "-m", "build", "--no-isolation", "--outdir", dist)
	wheels, _ := filepath.Glob(filepath.Join(dist, "*.whl"))
	archive, err := zip.OpenReader(wheels[0])
	must(t, err)
	defer archive.Close()
	must(t, fs.WalkDir(os.DirFS(out), topPackages(out)[0], func(name string, _ fs.DirEntry, err error) error {
		if _, missing := fs.Stat(archive, name); missing != nil && filepath.Base(name) != "README.md" {
			t.Errorf("the wheel lacks %s", name)
		}
		return err
	}))
	return wheels[0]
}

func TestPackagesBuild(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"hostile", "legacy"} {
		buildWheel(t, filepath.Join(sample, "../..", name, "schema.yaml"))
	}
}

func TestAWheelInAFreshEnvironment(t *testing.T) {
	t.Parallel()
	environment := t.TempDir()
	python := filepath.Join(environment, "bin", "python")
	run(t, "", nil, tool(t, newest), "-m", "venv", "--without-pip", environment)
	run(t, "", nil, tool(t, newest), "-m", "pip", "--python", python, "install", "--no-compile",
		"--constraint", locate.Root("e2e", "python", "tools", "requirements.txt"), buildWheel(t, sample))

	t.Run("type checkers", func(t *testing.T) { checkTypes(t, python) })
	t.Run("engine", func(t *testing.T) {
		pulumi := engine.New(t, "depot")
		output := run(t, t.TempDir(), pulumi.Env(), python, program("deploy.py"))
		if !strings.Contains(output, "['arn:logs', 1, 'Ann']\n") || !strings.Contains(output, "['arn:logs', 2, 'Ann']\n") {
			t.Errorf("the program prints:\n%s", output)
		}
		var got []string
		for _, call := range pulumi.Calls() {
			if call.Method != "Configure" && !call.Preview {
				got = append(got, fmt.Sprint(call.Method, " ", call.Token, " ", call.Inputs["sizeGb"], " ", call.Inputs["rule"]))
			}
		}
		const rule = " map[setBy:map[fullName:Ann]]"
		want := []string{"Create depot:storage:Bucket 1" + rule, "Update depot:storage:Bucket 2" + rule, "Delete depot:storage:Bucket 2" + rule}
		if !slices.Equal(got, want) {
			t.Errorf("the provider got %q", got)
		}
	})
}
