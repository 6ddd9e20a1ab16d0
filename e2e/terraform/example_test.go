package terraform

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExampleProvider(t *testing.T) {
	t.Parallel()
	program, root := filepath.Join(t.TempDir(), "folder"), t.TempDir()
	goTool(t, "folder", "build", "-ldflags=-s -w", "-o", program)
	w := newWorkspace(t, "folder", program)
	w.env = append(w.env, "FOLDER_ROOT="+root)

	file := func(arguments ...string) string {
		return "resource \"folder_file\" \"note\" {\n" + strings.Join(arguments, "\n") + "\n}\n"
	}
	holds := func(want string) {
		t.Helper()
		var got []string
		for _, name := range must(filepath.Glob(filepath.Join(root, "notes", "*"))) {
			got = append(got, fmt.Sprintf("%s %o %s", filepath.Base(name), must(os.Stat(name)).Mode().Perm(), must(os.ReadFile(name))))
		}
		if strings.Join(got, "; ") != want {
			t.Fatalf("the folder holds %q, want %q", got, want)
		}
	}

	t.Log("create")
	w.apply(file(`path = "notes/a.txt"`, `content = "one"`, `timeouts { create = "5s" }`), "1 added, 0 changed, 0 destroyed")
	holds("a.txt 600 one")
	expect(t, w.state("folder_file"), `{"id": "notes/a.txt", "access": "private", "size": 3}`)

	t.Log("update")
	updated := file(`path = "notes/a.txt"`, `content = "two\n"`, `access = "shared"`)
	w.apply(updated, "0 added, 1 changed, 0 destroyed")
	holds("a.txt 644 two\n")
	expect(t, w.state("folder_file"), `{"size": 4}`)

	t.Log("a suppressed difference, and drift")
	write(t, filepath.Join(root, "notes", "a.txt"), "two\r\n")
	w.run("plan", "-detailed-exitcode")
	if err := os.Remove(filepath.Join(root, "notes", "a.txt")); err != nil {
		t.Fatal(err)
	}
	w.apply(updated, "1 added, 0 changed, 0 destroyed")

	t.Log("unset content is left alone, where empty content would be written")
	w.apply(file(`path = "notes/a.txt"`), "0 added, 1 changed, 0 destroyed")
	holds("a.txt 600 two\n")
	expect(t, w.state("folder_file"), `{"content": null}`)

	t.Log("replace, and a data source")
	replaced := file(`path = "notes/b.txt"`, `content = "three"`)
	w.apply(replaced+`
		data "folder_files" "notes" {
			pattern    = "notes/*"
			depends_on = [folder_file.note]
		}`, "1 added, 0 changed, 1 destroyed")
	holds("b.txt 600 three")
	expect(t, w.state("folder_files"), `{"matches": [{"path": "notes/b.txt", "size": 5}]}`)

	t.Log("import")
	w.configure(replaced)
	w.run("state", "rm", "folder_file.note", "data.folder_files.notes")
	w.run("import", "folder_file.note", "notes/b.txt")
	expect(t, w.state("folder_file"), `{"path": "notes/b.txt", "content": "three", "access": "private"}`)
	w.run("plan", "-detailed-exitcode")

	t.Log("a state of the earlier schema version")
	state := filepath.Join(w.dir, "terraform.tfstate")
	earlier := strings.NewReplacer(`"schema_version":1`, `"schema_version":0`, `"access":"private"`, `"shared":true`)
	write(t, state, earlier.Replace(strings.Join(strings.Fields(string(must(os.ReadFile(state)))), "")))
	if plan := w.run("plan", "-refresh=false"); !strings.Contains(plan, `"shared" -> "private"`) {
		t.Errorf("the state was not upgraded:\n%s", plan)
	}

	t.Log("validators")
	w.refuse(file(`path = "../up"`, `access = "public"`), []string{"validate"}, "expected a path below the root", `expected one of "private", "shared"`)

	t.Log("destroy")
	w.configure(replaced)
	w.run("destroy", "-auto-approve")
	holds("")
}
