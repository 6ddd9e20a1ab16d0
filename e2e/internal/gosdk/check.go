package gosdk

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/module"
)

// Checked is a type-checked SDK.
type Checked struct {
	*Tree
	// Errors holds the reasons why the SDK does not build on every platform.
	Errors []string

	fset      *token.FileSet
	packages  map[string]*goPackage // by import path
	externals []*Checked
	bodies    bool
}

type goPackage struct {
	dir      string
	files    []*ast.File
	types    *types.Package
	checking bool
}

// Check finds what would stop the go command from building the SDK, which may import externals.
func (t *Tree) Check(externals ...*Checked) *Checked { return t.check(true, externals) }

// Declarations is a quicker [Tree.Check] that skips function bodies. It is enough for the API.
func (t *Tree) Declarations(externals ...*Checked) *Checked { return t.check(false, externals) }

func (t *Tree) check(bodies bool, externals []*Checked) *Checked {
	c := &Checked{Tree: t, fset: token.NewFileSet(), packages: map[string]*goPackage{}, externals: externals, bodies: bodies}
	c.checkLayout()
	for _, name := range t.goFiles() {
		c.parse(name)
	}
	for _, importPath := range slices.Sorted(maps.Keys(c.packages)) {
		c.typeCheck(importPath)
	}
	return c
}

func (c *Checked) errorf(format string, args ...any) {
	c.Errors = append(c.Errors, fmt.Sprintf(format, args...))
}

func (c *Checked) parse(name string) {
	file, err := parser.ParseFile(c.fset, name, c.Files[name], parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		c.errorf("%v", err)
		return
	}
	if reason, ok := unusablePackageNames[file.Name.Name]; ok {
		c.errorf("%s: package %s %s", name, file.Name.Name, reason)
	}
	dir := path.Dir(name)
	importPath := c.ImportPathOf(dir)
	if c.packages[importPath] == nil {
		c.packages[importPath] = &goPackage{dir: dir}
	}
	c.packages[importPath].files = append(c.packages[importPath].files, file)
}

var unusablePackageNames = map[string]string{
	"main":          "is a program, which cannot be imported",
	"documentation": "is ignored by the go command",
}

func (c *Checked) typeCheck(importPath string) *types.Package {
	pkg := c.packages[importPath]
	if pkg.types != nil {
		return pkg.types
	}
	config := types.Config{
		Importer:         importerFunc(func(imported string) (*types.Package, error) { return c.resolve(importPath, imported) }),
		Error:            func(err error) { c.errorf("%v", err) },
		IgnoreFuncBodies: !c.bodies,
		Sizes:            types.SizesFor("gc", "amd64"),
	}
	pkg.checking = true
	pkg.types, _ = config.Check(importPath, c.fset, pkg.files, nil) // config.Error has seen every error
	pkg.checking = false
	return pkg.types
}

func (c *Checked) resolve(from, imported string) (*types.Package, error) {
	if err := module.CheckImportPath(imported); err != nil {
		return nil, err
	}
	if at := strings.LastIndex("/"+imported+"/", "/internal/"); at >= 0 && !strings.HasPrefix(from+"/", imported[:at]) || at == 0 {
		return nil, errors.New("use of an internal package is not allowed")
	}
	if pkg, ok := c.packages[imported]; ok {
		if pkg.checking {
			return nil, errors.New("import cycle")
		}
		return c.typeCheck(imported), nil
	}
	for _, external := range c.externals {
		if pkg, ok := external.packages[imported]; ok {
			return pkg.types, nil
		}
	}
	own := strings.HasPrefix(imported+"/", c.ImportPath+"/")
	if isRuntime(imported) || !own && mayBeStandard(imported) {
		return compiled.Import(imported)
	}
	return nil, errors.New("not in the SDK, an external SDK, the Pulumi runtime or the standard library")
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }
