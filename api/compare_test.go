package api_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/gosource"
	"github.com/sdkloom/sdkloom/internal/guard/report"
)

func list(t *testing.T, importPath string, files map[string]string) *api.Listing {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	listing, err := gosource.Tree{Files: tree, ImportPath: importPath}.List()
	if err != nil {
		t.Fatal(err)
	}
	return listing
}

func expectChanges(t *testing.T, before, after *api.Listing, want string) {
	t.Helper()
	var got strings.Builder
	for _, change := range api.Compare(before, after) {
		if change.Breaking {
			got.WriteString("! ")
		}
		got.WriteString(report.Line(change) + "\n")
	}
	if diff := cmp.Diff(strings.TrimSpace(want), strings.TrimSpace(got.String())); diff != "" {
		t.Errorf("changes (-want +got):\n%s\nall:\n%s", diff, &got)
	}
}

func eachPair(t *testing.T, path string, check func(t *testing.T, before, after, want string)) {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		parts := strings.Split(string(file.Data), "===\n")
		t.Run(file.Name, func(t *testing.T) { check(t, parts[0], parts[1], parts[2]) })
	}
}

func TestCompareGoSource(t *testing.T) {
	eachPair(t, "testdata/pairs.txtar", func(t *testing.T, before, after, want string) {
		expectChanges(t, list(t, "", map[string]string{"p.go": "package p\n" + before}), list(t, "", map[string]string{"p.go": "package p\n" + after}), want)
	})
}

func TestComparePackages(t *testing.T) {
	tree := func(root string) map[string]string {
		return map[string]string{
			"a/a.go": "package a\ntype T struct{ N int }\nfunc (T) Next() T",
			"b/b.go": "package b\nimport \"" + root + "/a\"\nfunc F(a.T) {}",
		}
	}
	before := list(t, "example.com/m/go", tree("example.com/m/go"))

	t.Run("a new import path is one change", func(t *testing.T) {
		expectChanges(t, before, list(t, "example.com/m/v2/go", tree("example.com/m/v2/go")),
			"! changed import path: was example.com/m/go, is now example.com/m/v2/go")
	})
	t.Run("a module meets one of its folders", func(t *testing.T) {
		files := map[string]string{}
		for name, text := range tree("example.com/m/go") {
			files["go/"+name] = text
		}
		whole := list(t, "example.com/m", files)
		expectChanges(t, before, whole, "")
		expectChanges(t, whole, before, "")
	})
	t.Run("a type moves and leaves an alias", func(t *testing.T) {
		files := tree("example.com/m/go")
		files["a/a.go"] = "package a\nimport \"example.com/m/go/c\"\ntype T = c.T"
		files["c/c.go"] = "package c\ntype T struct{ N int }\nfunc (T) Next() T"
		expectChanges(t, before, list(t, "example.com/m/go", files), "added package c (3 symbols)")
	})
	t.Run("an alias of an internal type keeps its members", func(t *testing.T) {
		files := tree("example.com/m/go")
		files["a/a.go"] = "package a\nimport \"example.com/m/go/internal/c\"\ntype T = c.T"
		files["internal/c/c.go"] = "package c\ntype T struct{ N int }\nfunc (T) Next() T"
		moved := list(t, "example.com/m/go", files)
		expectChanges(t, before, moved, "")
		files["internal/c/c.go"] = "package c\ntype T struct{ N string }\nfunc (T) Next() T"
		expectChanges(t, moved, list(t, "example.com/m/go", files), "! changed field a.T.N")
	})
	t.Run("a package goes, or takes another name", func(t *testing.T) {
		expectChanges(t, before, list(t, "example.com/m/go", map[string]string{"a/a.go": "package aa\ntype T struct{ N int }\nfunc (T) Next() T"}),
			"! changed package a: name was a, is now aa\n! removed package b")
	})
}
