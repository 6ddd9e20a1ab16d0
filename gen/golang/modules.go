package golang

import (
	"path"
	"strings"

	"github.com/sdkloom/sdkloom/internal/naming"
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
	plan          *plan
	byName, byDir map[string]*module
}

func (x moduleIndex) find(name string, pos schema.Pos) *module {
	if m := x.byName[name]; m != nil {
		return m
	}
	p := x.plan
	dir, packageName := p.moduleDir(name, pos)
	m := x.byDir[dir]
	if m == nil {
		m = &module{symbols: naming.NewScope()}
		m.front = &goPackage{dir: dir, name: packageName, symbols: m.symbols}
		x.byDir[dir] = m
		p.modules = append(p.modules, m)
	}
	x.byName[name] = m
	return m
}

func (p *plan) moduleDir(name string, pos schema.Pos) (dir, packageName string) {
	customary, mapped := p.options.ModuleToPackage[name]
	if !mapped {
		customary = name
	}
	customary = strings.ToLower(customary)
	if customary == "" || name == "" {
		return "", p.paths.rootName
	}
	elements := strings.Split(customary, "/")
	for i, element := range elements {
		elements[i] = naming.GoFolder(element)
	}
	if p.isReservedDir(elements[0]) || strings.EqualFold(elements[0], p.paths.utilitiesDir) {
		elements[0] += "_"
	}
	dir = path.Join(elements...)
	packageName = naming.GoPackage(path.Base(dir))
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
