package golang

import (
	"path"
	"slices"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
)

// layout gives each declaration a home. That is its module's own package, unless the module
// is split or is part of an import cycle; the module then exports it through aliases.
type layout struct {
	*plan
	dirs *naming.Scope
}

func (p *plan) layOut(split bool) {
	l := layout{p, naming.NewFoldedScope()}
	for _, m := range p.modules {
		l.dirs.Take(m.front.dir)
		p.packages = append(p.packages, m.front)
		for _, d := range m.decls {
			d.home = m.front
		}
	}
	if split {
		for _, m := range p.modules {
			l.divide(m)
		}
	}
	l.gather()
	l.breakCycles()
	if split {
		l.limitWeights()
	}
	for _, m := range p.modules {
		for _, d := range m.decls {
			m.front.export(d)
		}
	}
	for _, pkg := range p.packages {
		pkg.aliases = slices.DeleteFunc(pkg.aliases, func(d *decl) bool { return d.home == pkg })
	}
}

func (l layout) newPackage(dir, summary string, symbols *naming.Scope) *goPackage {
	dir = l.dirs.Claim(dir)
	pkg := &goPackage{dir: dir, name: gosyntax.Package(path.Base(dir)), summary: summary, symbols: symbols}
	l.packages = append(l.packages, pkg)
	return pkg
}

// export makes the declaration's symbols available from the package, wherever its home turns out to be.
func (pkg *goPackage) export(d *decl) {
	if pkg.aliased[d] {
		return
	}
	if pkg.aliased == nil {
		pkg.aliased = map[*decl]bool{}
	}
	pkg.aliased[d] = true
	pkg.aliases = append(pkg.aliases, d)
}

// gather lists in each package the declarations whose home it is.
func (l layout) gather() {
	for _, pkg := range l.packages {
		pkg.decls = nil
	}
	for _, d := range l.decls {
		if d.owner == nil {
			d.home.decls = append(d.home.decls, d)
		}
	}
}

// breakCycles finds packages that would import each other, and moves what they need
// of each other into a package of its own.
func (l layout) breakCycles() {
	imports := func(pkg *goPackage) []*goPackage {
		var imported []*goPackage
		for _, d := range pkg.decls {
			for _, dep := range d.deps {
				if dep.home != pkg {
					imported = append(imported, dep.home)
				}
			}
		}
		return imported
	}
	for _, cycle := range components(slices.Clone(l.packages), imports) {
		if len(cycle) > 1 {
			l.share(cycle)
		}
	}
	l.gather()
}

func (l layout) share(cycle []*goPackage) {
	shared := l.newPackage("internal/shared", "holds what packages of the SDK need of each other. They export it.", naming.NewScope())
	inCycle := map[*goPackage]bool{}
	for _, pkg := range cycle {
		inCycle[pkg] = true
	}
	var moved []*decl
	move := func(d *decl) bool {
		if !inCycle[d.home] || !d.isWritten() {
			return false
		}
		d.home = shared
		moved = append(moved, d)
		return true
	}
	for _, pkg := range cycle {
		for _, d := range pkg.decls {
			for _, dep := range d.deps {
				if dep.home != pkg {
					move(dep)
				}
			}
		}
	}
	reach(moved, move)
	for _, d := range moved {
		d.takeSharedNames(shared.symbols)
	}
}

// takeSharedNames finds a prefix, none if it can, with which the declaration's symbols are free in scope.
func (d *decl) takeSharedNames(scope *naming.Scope) {
	for n := 0; ; n++ {
		var names []string
		for _, member := range slices.Concat([]*decl{d}, d.methods) {
			for _, role := range member.allRoles() {
				names = append(names, member.declared(role))
			}
		}
		for _, c := range d.constants {
			names = append(names, d.prefixed(c.name))
			if c.genericName != "" {
				names = append(names, d.prefixed(c.genericName))
			}
		}
		if !slices.ContainsFunc(names, scope.Has) {
			for _, name := range names {
				scope.Take(name)
			}
			return
		}
		d.prefix = naming.Alternative(gosyntax.Exported(d.module.front.name), n)
	}
}
