package schema_test

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/schema"
)

var update = flag.Bool("update", false, "rewrite the expected diagnostics")

// Each schema in testdata/mistakes has its diagnostics beside it.
func TestMistakes(t *testing.T) {
	t.Chdir("testdata/mistakes")
	files, err := filepath.Glob("*.yaml")
	if len(files) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, file := range files {
		pkg, diagnostics := schema.Validate(file, readFile(t, file), schema.Options{SchemasDir: "external"})
		if (pkg == nil) != diagnostics.HasErrors() {
			t.Errorf("%s: a package must come exactly when there is no error", file)
		}
		got, wantFile := strings.ReplaceAll(lines(diagnostics), `external\`, "external/"), strings.TrimSuffix(file, "yaml")+"txt"
		if *update {
			check(t, os.WriteFile(wantFile, []byte(got), 0o600))
		}
		if diff := cmp.Diff(string(readFile(t, wantFile)), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", file, diff)
		}
	}
}

// replaceEach calls visit while each value in tree, in turn, is replaced by one of another kind.
func replaceEach(tree any, path string, visit func(path string)) {
	misfit := func(v any) any {
		if _, ok := v.([]any); ok {
			return 7
		}
		return []any{7}
	}
	switch tree := tree.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(tree)) {
			value := tree[key]
			tree[key] = misfit(value)
			visit(path + "/" + key)
			tree[key] = value
			replaceEach(value, path+"/"+key, visit)
		}
	case []any:
		for i, value := range tree {
			tree[i] = misfit(value)
			visit(path + "/*")
			tree[i] = value
			replaceEach(value, path+"/*", visit)
		}
	}
}

func TestOneMistakeGivesOneError(t *testing.T) {
	var tree any
	check(t, json.Unmarshal(readFile(t, everything), &tree))
	replaceEach(tree, "", func(path string) {
		data, err := json.Marshal(tree)
		check(t, err)
		_, diagnostics := schema.Validate("p.json", data, schema.Options{})
		errs := slices.DeleteFunc(diagnostics, func(d schema.Diagnostic) bool { return d.Severity != schema.Error })
		want := 1
		if strings.HasPrefix(path, "/language/python") {
			want = 0 // Other generators' options are free.
		}
		if len(errs) != want {
			t.Errorf("%s: want %d errors, got:\n%s", path, want, lines(errs))
		}
	})
}

func FuzzRead(f *testing.F) {
	seeds, err := filepath.Glob("testdata/mistakes/*.yaml")
	check(f, err)
	for _, seed := range append(seeds, everything) {
		f.Add(readFile(f, seed))
	}
	f.Add([]byte("name: p\nconfig: {variables: {a: &a {type: string}, b: {<<: *a, secret: on}}}"))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		options := schema.Options{SchemasDir: "testdata/mistakes/external"}
		pkg, diagnostics := schema.Read("f", data, options)
		if (pkg == nil) != diagnostics.HasErrors() {
			t.Fatalf("a package must come exactly when there is no error:\n%s", lines(diagnostics))
		}
		if pkg != nil {
			checkWhole(t, pkg)
			_, diagnostics = schema.Validate("f", data, options)
		}
		for _, diagnostic := range diagnostics {
			if diagnostic.Pos.String() == "" || strings.ContainsAny(diagnostic.Message, "\n\r\x1b") {
				t.Fatalf("want one line with a position, got %q", diagnostic)
			}
		}
	})
}

// checkWhole fails if a model has a hole that a flavor would trip over.
func checkWhole(t *testing.T, pkg *schema.Package) {
	properties := slices.Clone(pkg.Config)
	objects := slices.Clone(pkg.Objects)
	for _, r := range append(pkg.Resources, pkg.Provider) {
		properties = slices.Concat(properties, r.Inputs, r.Outputs)
		objects = append(objects, r.State, r.List)
	}
	for _, f := range pkg.Functions {
		objects = append(objects, f.Inputs, f.Outputs)
	}
	for _, object := range objects {
		if object != nil {
			properties = append(properties, object.Properties...)
		}
	}
	for _, p := range properties {
		p.Type.Walk(func(part *schema.Type) {
			if part.Kind > schema.KindUnion && part.Object == nil && part.Enum == nil && part.Resource == nil {
				t.Fatalf("%s refers to nothing", p.Name)
			}
		})
	}
	for _, enum := range pkg.Enums {
		if len(enum.Values) == 0 || slices.ContainsFunc(enum.Values, func(v *schema.EnumValue) bool { return v.Value == nil }) {
			t.Fatalf("%s lacks a value", enum.Token)
		}
	}
}

func TestAMistakeInThePythonOptionsStopsOnlyPython(t *testing.T) {
	text := []byte(`{"name": "p", "language": {"python": {"packageName": 3, "inputTypes": "class", "pyproject": {"enabled": true}}}}`)
	pkg, diagnostics := schema.Read("p.json", text, schema.Options{})
	if len(diagnostics) > 0 || !pkg.Python.PyProject || len(pkg.Python.Problems) != 2 || !pkg.Python.Problems.HasErrors() {
		t.Errorf("reading gives %v and %+v", diagnostics, pkg.Python)
	}
}
