package golang

import (
	"sync"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// plan holds every decision about one SDK. It is read-only once it is made.
type plan struct {
	pkg      *schema.Package
	options  schema.GoOptions
	target   model.Target
	paths    sdkPaths
	editions []*edition

	// decls holds the provider, then resources, functions and their methods, types and variables.
	decls    []*decl
	bySchema map[*schema.Decl]*decl
	modules  []*module    // by folder; the root is first
	packages []*goPackage // those of the modules, then parts and hidden packages

	// plans holds this plan and those of the packages that it refers to.
	plans       map[*schema.Package]*plan
	pinned      pinSet
	comments    comments
	diagnostics schema.Diagnostics
}

// edition is one of the two ways to spell an SDK: with a type for each variant, or with generics.
type edition struct {
	generic bool
	// dir is "x" for generics beside the classic edition, and otherwise empty.
	dir string
}

var (
	classic          = &edition{}
	genericOnly      = &edition{generic: true}
	genericAlongside = &edition{generic: true, dir: "x"}
)

func (f Flavor) plan(pkg *schema.Package) *plan {
	return f.planAmong(pkg, map[*schema.Package]*plan{})
}

func (f Flavor) planAmong(pkg *schema.Package, plans map[*schema.Package]*plan) *plan {
	p := &plan{pkg: pkg, options: pkg.Go, plans: plans, pinned: newPinSet(f.Pins)}
	plans[pkg] = p
	p.target = model.NewTarget(pkg, model.Go, f.Runtime, &p.diagnostics)
	switch p.options.Generics {
	case schema.GenericsNone:
		p.editions = []*edition{classic}
	case schema.GenericsSideBySide:
		p.editions = []*edition{classic, genericAlongside}
	case schema.GenericsOnly:
		p.editions = []*edition{genericOnly}
	}
	p.choosePaths(f.ImportPath)
	p.declare()
	for _, dependency := range pkg.Dependencies {
		if plans[dependency] == nil {
			p.checkDependency(Flavor{}.planAmong(dependency, plans))
		}
	}
	p.link(f.Overlays != "")
	p.findDefaults()
	p.chooseForms()
	// The customary names and those of most fields depend on no variant, and take about as long to find.
	var names sync.WaitGroup
	names.Go(p.nameRegularFields)
	names.Go(p.findCustomaryStems)
	p.chooseVariants()
	names.Wait()
	p.nameSymbols()
	p.nameMembers()
	p.layOut(f.Split)
	return p
}

// checkDependency keeps the errors of another package's plan. Its warnings are its own author's affair.
func (p *plan) checkDependency(other *plan) {
	for _, d := range other.diagnostics {
		if d.Severity == schema.Error {
			p.diagnostics = append(p.diagnostics, d)
		}
	}
}

func (p *plan) hasClassic() bool  { return p.options.Generics != schema.GenericsOnly }
func (p *plan) hasGenerics() bool { return p.options.Generics != schema.GenericsNone }

// named returns the declaration of an object, an enum or a resource, and nil for other types.
func (p *plan) named(t *schema.Type) *decl {
	var source *schema.Decl
	switch t.Kind {
	case schema.KindObject:
		source = &t.Object.Decl
	case schema.KindEnum:
		source = &t.Enum.Decl
	case schema.KindResource:
		source = &t.Resource.Decl
	default:
		return nil
	}
	if source.Package != p.pkg {
		return p.plans[source.Package].bySchema[source]
	}
	return p.bySchema[source]
}
