package apiguard

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/exp/apidiff"
)

// compiled imports the standard library and Pulumi's runtime from the build cache, once for all releases.
var compiled = sync.OnceValue(func() types.Importer {
	const runtime = "github.com/pulumi/pulumi/sdk/v3/go/"
	list := exec.Command("go", "-C", "..", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}",
		runtime+"pulumi", runtime+"pulumi/config", runtime+"pulumi/internals", runtime+"pulumix")
	list.Stderr = os.Stderr
	files := map[string]string{}
	for line := range strings.Lines(string(must(list.Output()))) {
		importPath, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[importPath] = file
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(importPath string) (io.ReadCloser, error) { return os.Open(files[importPath]) })
})

// checker type-checks the declarations of a tree of packages.
type checker struct {
	t        *testing.T
	root     string // the import path of the tree
	fileSet  *token.FileSet
	files    map[string][]*ast.File
	packages map[string]*types.Package
}

func typeCheck(t *testing.T, dir, root string) *apidiff.Module {
	t.Helper()
	c := checker{t, root, token.NewFileSet(), map[string][]*ast.File{}, map[string]*types.Package{}}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".go") {
			importPath := path.Join(root, path.Dir(name))
			c.files[importPath] = append(c.files[importPath], must(parser.ParseFile(c.fileSet, filepath.Join(dir, name), nil, parser.SkipObjectResolution)))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	module := &apidiff.Module{Path: root}
	for importPath := range c.files {
		if !strings.Contains(importPath+"/", "/internal/") {
			module.Packages = append(module.Packages, must(c.Import(importPath)))
		}
	}
	return module
}

func (c checker) Import(importPath string) (*types.Package, error) {
	if c.files[importPath] == nil {
		return compiled().Import(importPath)
	}
	if c.packages[importPath] == nil {
		config := types.Config{Importer: c, IgnoreFuncBodies: true}
		pkg, err := config.Check(importPath, c.fileSet, c.files[importPath], nil)
		if err != nil {
			c.t.Fatal(err)
		}
		c.packages[importPath] = pkg
	}
	return c.packages[importPath], nil
}
