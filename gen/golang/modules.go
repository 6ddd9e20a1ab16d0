package golang

import (
	"path"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// module is the public Go package of one or more of the schema's modules.
// All of its declarations are exported from it, wherever the layout puts them.
type module struct {
	front *goPackage
	decls []*decl
	// symbols holds the package-level names.
	symbols *naming.Scope
	split   bool
}

// goPackage is a folder of Go files.
type goPackage struct {
	dir  string // relative to the root package
	name string
	// decls are declared here. aliases are declared elsewhere and exported from here too.
	decls, aliases []*decl
	aliased        map[*decl]bool
	symbols        *naming.Scope
	// summary is the package's doc comment, for one that is not a module's front.
	summary string
}

// moduleIndex finds a declaration's module while the plan is being made.
type moduleIndex struct {
	plan   *plan
	byName map[moduleKey]*module
	byDir  map[string]*module
}

// moduleKey is a module's name in the schema, and the folder that is asked for it.
type moduleKey struct{ name, folder string }

func (x moduleIndex) find(name string, kind declKind, pos schema.Pos) *module {
	p := x.plan
	customary, mapped := p.options.ModuleToPackage[name]
	// The configuration stays where it is, even if the declarations of a module "config" move.
	if !mapped || kind == configDecl {
		customary = name
	}
	key := moduleKey{name, customary}
	if m := x.byName[key]; m != nil {
		return m
	}
	dir, packageName := p.moduleDir(name, customary, pos)
	m := x.byDir[dir]
	if m == nil {
		m = &module{symbols: naming.NewScope()}
		m.front = &goPackage{dir: dir, name: packageName, symbols: m.symbols}
		x.byDir[dir] = m
		p.modules = append(p.modules, m)
	}
	x.byName[key] = m
	return m
}

func (p *plan) moduleDir(name, customary string, pos schema.Pos) (dir, packageName string) {
	customary = strings.ToLower(customary)
	if customary == "" || name == "" {
		return "", p.paths.rootName
	}
	elements := strings.Split(customary, "/")
	for i, element := range elements {
		elements[i] = gosyntax.Folder(element)
	}
	if p.isReservedDir(elements[0]) || strings.EqualFold(elements[0], p.paths.utilitiesDir) {
		elements[0] += "_"
	}
	dir = path.Join(elements...)
	packageName = gosyntax.Package(path.Base(dir))
	if dir != customary || packageName != strings.ReplaceAll(path.Base(customary), "-", "") {
		p.diagnostics.Warnf(pos, "module %q is package %s in the folder %s, since Go cannot use its own name",
			name, packageName, dir)
	}
	return dir, packageName
}

// isReservedDir reports whether the root folder has another use for a name.
func (p *plan) isReservedDir(name string) bool {
	name = strings.ToLower(name)
	return name == pluginFile || name == "go.mod" ||
		name == genericAlongside.dir && p.options.Generics == schema.GenericsSideBySide
}
