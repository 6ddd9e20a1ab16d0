package gosource

import (
	"errors"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// importer type-checks the declarations of the tree's packages and of the standard library, from
// source. Every other package is missing, and what depends on it stays unknown.
type importer struct {
	sync.Mutex
	forest   *forest
	fileSet  *token.FileSet
	packages map[string]*types.Package // nil for one that is missing or being checked
}

var errMissing = errors.New("the package is missing")

type importerFunc func(importPath string) (*types.Package, error)

func (f importerFunc) Import(importPath string) (*types.Package, error) { return f(importPath) }

func noImports(string) (*types.Package, error) { return nil, errMissing }

// checkFiles passes over all errors.
func checkFiles(importPath string, fileSet *token.FileSet, files []*ast.File, imports importerFunc) *types.Package {
	config := types.Config{IgnoreFuncBodies: true, Importer: imports, Sizes: types.SizesFor("gc", "amd64"), Error: func(error) {}}
	checked, _ := config.Check(importPath, fileSet, files, nil)
	return checked
}

func (s *source) check(importPath string, imports importerFunc) *types.Package {
	files := make([]*ast.File, len(s.files))
	for i, file := range s.files {
		files[i] = file.File
	}
	return checkFiles(importPath, s.fileSet, files, imports)
}

// check is safe for concurrent use.
func (im *importer) check(s *source) *types.Package {
	im.Lock()
	defer im.Unlock()
	return s.check(im.forest.importPathOf(s.dir), im.load)
}

func (im *importer) load(importPath string) (*types.Package, error) {
	if importPath == "unsafe" {
		return types.Unsafe, nil
	}
	if _, seen := im.packages[importPath]; !seen {
		im.packages[importPath] = nil
		if dir, ok := im.forest.dirOf(importPath); ok {
			if s, err := im.forest.parse(dir, documented); err == nil && len(s.files) > 0 {
				im.packages[importPath] = s.check(importPath, im.load)
			}
		} else if isStandard(importPath) {
			im.packages[importPath] = im.loadStandard(importPath)
		}
	}
	if im.packages[importPath] == nil {
		return nil, errMissing
	}
	return im.packages[importPath], nil
}

func isStandard(importPath string) bool {
	first, _, _ := strings.Cut(importPath, "/")
	return !strings.Contains(first, ".")
}

// standardLibrary returns the folder of its source, or "" on a machine without Go.
var standardLibrary = sync.OnceValue(func() string {
	root := build.Default.GOROOT
	if _, err := os.Stat(root); err != nil {
		command := exec.Command("go", "env", "GOROOT")
		command.Env = append(os.Environ(), "GOTOOLCHAIN=local") // Another toolchain would be downloaded.
		out, err := command.Output()
		if err != nil {
			return ""
		}
		root = strings.TrimSpace(string(out))
	}
	return filepath.Join(root, "src")
})

// loadStandard reads a package for one platform, so that every machine gets the same values.
// It follows only the imports that values need, which spares most of the library.
func (im *importer) loadStandard(importPath string) *types.Package {
	if standardLibrary() == "" {
		return nil
	}
	context := buildContext(guard.Platforms[0])
	context.CgoEnabled = false
	found, err := context.ImportDir(filepath.Join(standardLibrary(), importPath), 0)
	if err != nil {
		return nil
	}
	var files []*ast.File
	needed := map[string]bool{}
	for _, name := range found.GoFiles {
		if file, err := parser.ParseFile(im.fileSet, filepath.Join(found.Dir, name), nil, parser.SkipObjectResolution); err == nil {
			files = append(files, file)
			noteValueQualifiers(file, needed)
		}
	}
	return checkFiles(importPath, im.fileSet, files, func(imported string) (*types.Package, error) {
		if !needed[path.Base(imported)] {
			return nil, errMissing
		}
		return im.load(imported)
	})
}

// noteValueQualifiers finds those that the file's constants and exported variables use. It drops the bodies of functions.
func noteValueQualifiers(file *ast.File, found map[string]bool) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			decl.Body = nil
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.ValueSpec); ok && (decl.Tok == token.CONST || slices.ContainsFunc(spec.Names, (*ast.Ident).IsExported)) {
					noteQualifiers(spec, found)
				}
			}
		}
	}
}

func noteQualifiers(root ast.Node, found map[string]bool) {
	for node := range ast.Preorder(root) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok {
				found[qualifier.Name] = true
			}
		}
	}
}
