package plan

import (
	"go/token"
	"slices"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
)

type symbol struct {
	role Role
	name string
}

// Symbol returns the name that the declaration's module gives to a role.
func (d *Decl) Symbol(r Role) string {
	for i := range d.symbols {
		if d.symbols[i].role == r {
			return d.symbols[i].name
		}
	}
	return r.spell(d.stem)
}

// Declared returns the name of a role in the declaration's home.
func (d *Decl) Declared(r Role) string { return d.Prefixed(d.Symbol(r)) }

// Prefixed returns the name that a symbol of the module has in the declaration's home.
func (d *Decl) Prefixed(symbol string) string {
	if d.Owner != nil {
		d = d.Owner
	}
	if d.Prefix != "" && !token.IsExported(symbol) {
		return "x" + d.Prefix + symbol
	}
	return d.Prefix + symbol
}

// A typical declaration has this many symbols.
const symbolsPerDecl = 8

// nameSymbols gives every package-level symbol a name of its own.
func (p *Plan) nameSymbols() {
	for _, m := range p.Modules {
		p.nameModule(m)
	}
}

func (p *Plan) nameModule(m *Module) {
	m.symbols.Grow(symbolsPerDecl * len(m.decls))
	// Resources choose before types, and types before functions.
	decls := slices.Clone(m.decls)
	rank := [...]int{model.Resource: 0, model.Object: 1, model.Enum: 1, model.Function: 2, model.Variable: 3}
	slices.SortStableFunc(decls, func(a, b *Decl) int { return rank[a.Kind] - rank[b.Kind] })
	var methods []*Decl
	for _, d := range decls {
		methods = append(methods, d.Methods...)
	}
	all := slices.Concat(decls, methods)

	// unnamed holds the roles that are named one by one, once every family has its stem.
	unnamed := make(map[*Decl][]Role, len(all))
	for _, d := range all {
		unnamed[d] = d.keepReleasedSymbols(d.allRoles())
	}
	p.nameFamilies(decls, unnamed)
	for _, d := range methods {
		d.customary = d.Owner.stem + gosyntax.Exported(d.Call.MethodName)
	}
	p.nameFamilies(methods, unnamed)
	for _, d := range all {
		for _, r := range unnamed[d] {
			p.nameRole(d, r)
		}
	}
	for _, d := range decls {
		if d.Kind == model.Enum {
			p.nameConstants(d)
		}
	}
}

// nameFamilies gives its customary stem to each declaration that can have it, and then another to the rest.
func (p *Plan) nameFamilies(decls []*Decl, unnamed map[*Decl][]Role) {
	var names []string
	family := func(d *Decl, stem string) []string {
		names = names[:0]
		for _, r := range unnamed[d] {
			if !d.givesWay(r) {
				names = append(names, r.spell(stem))
			}
		}
		return names
	}
	// keep follows the last call of family, whose names have been taken.
	keep := func(d *Decl, stem string) {
		d.stem, d.symbols = stem, make([]symbol, 0, len(unnamed[d]))
		unnamed[d] = slices.DeleteFunc(unnamed[d], func(r Role) bool {
			if d.givesWay(r) {
				return false
			}
			d.symbols = append(d.symbols, symbol{r, names[len(d.symbols)]})
			return true
		})
	}
	for _, d := range decls {
		if d.stem != "" || !d.module.symbols.TakeAll(family(d, d.customary)) {
			continue
		}
		if keep(d, d.customary); d.Kind != model.Variable && d.Kind != model.Method && !d.hasCustomaryName() {
			p.warnRenamed(d, "Go cannot export its own name")
		}
	}
	for _, d := range decls {
		if d.stem == "" {
			keep(d, d.module.symbols.ClaimFamily(d.customary+kindSuffixes[d.Kind], func(stem string) []string { return family(d, stem) }))
			p.warnRenamed(d, "the name "+d.customary+", or one made from it, is taken")
		}
	}
}

// kindSuffixes follow a customary stem that is taken.
var kindSuffixes = [...]string{
	model.Object: "Type", model.Enum: "Enum", model.Resource: "Resource",
	model.Function: "Function", model.Method: "Method", model.Variable: "Config",
}

// givesWay reports whether a role is named by itself, after every family, and so cannot cost a declaration its stem.
// Older SDKs had no XExists, and in Pulumi's SDK a type named FooArray or FooMap keeps its name.
func (d *Decl) givesWay(r Role) bool {
	return r.Unexported || r == RoleExists || r.ofCollection && d.IsType()
}

func (d *Decl) hasCustomaryName() bool {
	return d.IsProvider() || isCustomary(d.Name())
}

func (p *Plan) warnRenamed(d *Decl, reason string) {
	if d.IsGenerated() {
		p.diagnostics.Warnf(d.Pos, "%s %q is %s in Go, since %s", d.Kind, d.Token, d.stem, reason)
	}
}

func (p *Plan) nameRole(d *Decl, r Role) {
	wanted := r.spell(d.stem)
	name := d.module.symbols.Claim(wanted)
	d.symbols = append(d.symbols, symbol{r, name})
	if name != wanted && token.IsExported(name) && d.IsGenerated() {
		p.diagnostics.Warnf(d.Pos, "%s %q has %s in Go, since the name %s is taken",
			d.Kind, d.Token, name, wanted)
	}
}
