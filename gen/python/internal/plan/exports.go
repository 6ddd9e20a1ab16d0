package plan

import (
	"slices"

	"github.com/sdkloom/sdkloom/internal/model"
)

// Symbol is a class or a function that a module declares and its package exports.
type Symbol struct {
	Name string
	// Exported is the name in the package. It is Name, unless something else there has a better claim to that.
	Exported string
	// decl and role tell the symbol from all others, from release to release.
	decl *model.Decl
	role string
}

func newSymbol(d *model.Decl, role, name string) Symbol {
	return Symbol{Name: name, decl: d, role: role}
}

// Source is a module, with those of its symbols that the package exports.
type Source struct {
	Module  string
	Symbols []*Symbol
	// IsFacade marks a module of types.
	IsFacade bool
}

// Renames reports whether the package has another name for one of the symbols.
func (s Source) Renames() bool {
	return slices.ContainsFunc(s.Symbols, func(symbol *Symbol) bool { return symbol.Exported != symbol.Name })
}

// planExports settles the package's names. Every symbol gets its own if it can, before any gets an alternative.
func (s *SDK) planExports(p *Package) {
	scope := p.exports
	if len(p.Outputs.all) > 0 {
		scope.Take(OutputsModule)
	}
	for wanted, child := range p.byName {
		scope.Take(child.Name)
		if slices.Contains(p.Aliases, Alias{wanted, child.Name}) {
			scope.Take(wanted)
		}
	}
	p.Variables = nameFields(p.variables, scope, fieldList(s.ModulePins(p.key)[pinVariables]))

	symbols := p.symbolsByClaim()
	scope.Grow(len(symbols))
	for _, symbol := range symbols {
		if symbol.decl.Pins != nil {
			symbol.Exported = s.Reserved(scope, symbol.decl, pinExported+symbol.role)
		}
		if symbol.Exported == "" && scope.Take(symbol.Name) {
			symbol.Exported = symbol.Name
		}
	}
	for _, symbol := range symbols {
		if symbol.Exported == "" {
			symbol.Exported = scope.Claim(symbol.Name)
		}
		s.Note(symbol.decl, pinExported+symbol.role, symbol.Exported)
	}
	p.listSources()
}

// symbolsByClaim puts resources and functions first, so that no type hides one.
// The rest are in the order in which they hide each other in the SDKs of Pulumi's generator.
func (p *Package) symbolsByClaim() []*Symbol {
	var first, derived []*Symbol
	for _, r := range p.allResources {
		first = append(first, &r.Class)
		if r.IsGenerated() {
			derived = append(derived, &r.Args)
		}
	}
	for _, f := range p.allFunctions {
		symbols := f.Symbols()
		first, derived = append(first, symbols[0]), append(derived, symbols[1:]...)
	}
	slices.Reverse(derived)
	var inputs, yielding []*Class
	for _, c := range p.Inputs.all {
		if c.yields {
			yielding = append(yielding, c)
		} else {
			inputs = append(inputs, c)
		}
	}
	return slices.Concat(first, SymbolsOf(inputs), derived, SymbolsOf(yielding), SymbolsOf(p.Enums.all))
}

func (p *Package) listSources() {
	for _, r := range p.Resources {
		p.Sources = append(p.Sources, Source{Module: r.File, Symbols: r.Symbols()})
	}
	for _, f := range p.Functions {
		p.Sources = append(p.Sources, Source{Module: f.File, Symbols: f.Symbols()})
	}
	for _, facade := range []*Facade{&p.Inputs, &p.Enums} {
		if facade.IsWritten() {
			p.Sources = append(p.Sources, Source{Module: facade.Name, Symbols: SymbolsOf(facade.Classes), IsFacade: true})
		}
	}
	p.Aliases = slices.DeleteFunc(p.Aliases, func(alias Alias) bool {
		return !slices.Contains(p.Submodules(), alias.Actual) && !p.hasSource(alias.Actual)
	})
	// An overlay that replaces a generated module is loaded as that would be.
	p.Overlays = slices.DeleteFunc(p.Overlays, p.files.Has)
}

func (p *Package) hasSource(module string) bool {
	return slices.ContainsFunc(p.Sources, func(source Source) bool { return source.Module == module })
}

// SymbolsOf returns classes, each with its dict.
func SymbolsOf(classes []*Class) []*Symbol {
	symbols := make([]*Symbol, 0, 2*len(classes))
	for _, c := range classes {
		if symbols = append(symbols, &c.Symbol); c.Dict.Name != "" {
			symbols = append(symbols, &c.Dict)
		}
	}
	return symbols
}
