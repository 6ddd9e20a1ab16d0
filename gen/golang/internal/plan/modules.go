package plan

import (
	"path"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// Module is the public Go package of one or more of the schema's modules.
// All of its declarations are exported from it, wherever the layout puts them.
type Module struct {
	Front *Package
	decls []*Decl
	// symbols holds the package-level names.
	symbols *naming.Scope
	split   bool
}

// Package is a folder of Go files.
type Package struct {
	Dir  string // relative to the root package
	Name string
	// decls are declared here. aliases are declared elsewhere and exported from here too.
	decls, aliases []*Decl
	aliased        map[*Decl]bool
	symbols        *naming.Scope
	// summary is the package's doc comment, for one that is not a module's front.
	summary string
}

// findModules returns the Go module of each of the schema's. Several may share a folder.
func (p *Plan) findModules() map[*model.Module]*Module {
	found, byDir := map[*model.Module]*Module{}, map[string]*Module{}
	for _, declared := range p.SDK.Modules {
		dir, packageName := p.moduleDir(declared.Name, declared.Path, declared.Decls[0].Pos)
		if byDir[dir] == nil {
			m := &Module{symbols: naming.NewScope()}
			m.Front = &Package{Dir: dir, Name: packageName, symbols: m.symbols}
			byDir[dir], p.Modules = m, append(p.Modules, m)
		}
		found[declared] = byDir[dir]
	}
	return found
}

func (p *Plan) moduleDir(name, customary string, pos schema.Pos) (dir, packageName string) {
	customary = strings.ToLower(customary)
	if customary == "" || name == "" {
		return "", p.Paths.RootName
	}
	elements := strings.Split(customary, "/")
	for i, element := range elements {
		elements[i] = gosyntax.Folder(element)
	}
	if p.isReservedDir(elements[0]) || strings.EqualFold(elements[0], p.Paths.UtilitiesDir) {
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
func (p *Plan) isReservedDir(name string) bool {
	name = strings.ToLower(name)
	return name == PluginFile || name == "go.mod" ||
		name == genericAlongside.Dir && p.Options.Generics == schema.GenericsSideBySide
}
