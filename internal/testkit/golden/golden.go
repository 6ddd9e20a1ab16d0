package golden

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the expected output of golden cases")

// Command is the program under test. It returns its exit code.
type Command func(args []string, stdin io.Reader, stdout, stderr io.Writer) int

// Run runs each case below dir as a subtest, which is named by the case's path.
func Run(t *testing.T, dir string, command Command) {
	t.Helper()
	cases := 0
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		line, err := os.ReadFile(filepath.Join(dir, name, "command"))
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		must(t, err)
		cases++
		t.Run(name, func(t *testing.T) {
			t.Chdir(filepath.Join(dir, name))
			check(t, outcome(t, string(line), command))
		})
		return fs.SkipDir
	}))
	if cases == 0 {
		t.Fatalf("no case in %s", dir)
	}
}

// outcome returns what the command did, as the files that a case would expect.
func outcome(t *testing.T, line string, command Command) map[string]string {
	t.Helper()
	out, args := t.TempDir(), strings.Fields(line)
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "$OUT", out)
	}
	var stdout, stderr strings.Builder
	if code := command(args, strings.NewReader(""), &stdout, &stderr); code != 0 {
		fmt.Fprintln(&stderr, "exit", code)
	}
	files := map[string]string{}
	for name, content := range ReadTree(t, out) {
		if !strings.HasPrefix(name, ".sdkloom.") {
			files["want/"+name+".golden"] = content
		}
	}
	if stderr.Len() > 0 {
		files["stderr"] = strings.ReplaceAll(stderr.String(), out, "$OUT")
	}
	if stdout.Len() > 0 && !strings.Contains(line, "$OUT") {
		files["stdout"] = stdout.String()
	}
	return files
}

func check(t *testing.T, got map[string]string) {
	t.Helper()
	if *update {
		must(t, errors.Join(os.RemoveAll("want"), os.RemoveAll("stderr"), os.RemoveAll("stdout")))
		WriteTree(t, ".", got)
	}
	want := ReadTree(t, ".")
	maps.DeleteFunc(want, func(name, _ string) bool {
		return name != "stderr" && name != "stdout" && !strings.HasPrefix(name, "want/")
	})
	if diff := Diff(want, got); diff != "" {
		t.Errorf("%s\nIf that is intended, run: make update", diff)
	}
}

// Diff describes how two trees differ, file by file, or returns "".
func Diff(want, got map[string]string) string {
	var diff strings.Builder
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if content, ok := got[name]; !ok {
			fmt.Fprintf(&diff, "%s is missing\n", name)
		} else if content != want[name] {
			fmt.Fprintf(&diff, "%s differs (-want +got):\n%s", name, cmp.Diff(want[name], content))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(got)) {
		if _, ok := want[name]; !ok {
			fmt.Fprintf(&diff, "%s is unexpected:\n%.500s\n", name, got[name])
		}
	}
	return diff.String()
}

// ReadTree returns the content of each regular file below dir, by slash-separated path.
func ReadTree(t testing.TB, dir string) map[string]string {
	t.Helper()
	files, tree := map[string]string{}, os.DirFS(dir)
	must(t, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := fs.ReadFile(tree, name)
		files[name] = string(content)
		return err
	}))
	return files
}

// WriteTree writes files below dir, with the folders that they need.
func WriteTree(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		name = filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(name), 0o777))
		must(t, os.WriteFile(name, []byte(content), 0o666))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
