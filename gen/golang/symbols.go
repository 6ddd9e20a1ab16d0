package golang

import (
	"go/token"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
)

// A role tells apart the package-level symbols of a declaration. Most are the suffix that follows
// its stem, such as "Args" or "PtrOutput"; the empty role is the type or function itself.
const (
	roleNew    = "New"
	roleGet    = "Get"
	roleExists = "Exists"
	// private starts the role of an unexported symbol.
	private = "-"
)

type symbol struct{ role, name string }

func spellRole(stem, role string) string {
	switch {
	case role == roleNew || role == roleGet:
		return role + stem
	case strings.HasPrefix(role, private):
		if stem = naming.LowerFirstWord(stem); token.IsExported(stem) {
			stem = "x" + stem
		}
		return stem + role[len(private):]
	default:
		return stem + role
	}
}

// symbol returns the name that the declaration's module gives to a role.
func (d *decl) symbol(role string) string {
	for i := range d.symbols {
		if d.symbols[i].role == role {
			return d.symbols[i].name
		}
	}
	return spellRole(d.stem, role)
}

// declared returns the name of a role in the declaration's home.
func (d *decl) declared(role string) string { return d.prefixed(d.symbol(role)) }

func (d *decl) prefixed(symbol string) string {
	if d.owner != nil {
		d = d.owner
	}
	if d.prefix != "" && !token.IsExported(symbol) {
		return "x" + d.prefix + symbol
	}
	return d.prefix + symbol
}

// rolesIn lists the types and the functions that the declaration has in an edition.
func (d *decl) rolesIn(e *edition) (types, functions []string) {
	switch d.kind {
	case objectDecl:
		types = append(make([]string, 0, 2*symbolsPerDecl), "")
		if d.has("", true) {
			types = append(types, "Args")
		}
	case enumDecl:
		types = []string{""}
	case resourceDecl:
		types, functions = []string{"", "Args", private + "Args"}, []string{roleNew}
		if d.isCustomResource() {
			types, functions = append(types, "State", private+"State"), append(functions, roleGet)
		}
		if d.hasExists() {
			functions = append(functions, roleExists)
		}
	case functionDecl, methodDecl:
		types, functions = d.functionRoles()
	case configDecl:
		functions = []string{""}
	}
	for _, v := range d.variants {
		if e.generic {
			if e.declares(d, v) {
				types = append(types, d.outputRole(""))
			}
			continue
		}
		types = append(types, d.outputRole(v.shape))
		switch {
		case !v.input:
			continue
		case v.shape == pointerShape && d.kind != resourceDecl:
			types, functions = append(types, private+"PtrType"), append(functions, pointerShape)
		case v.shape != pointerShape && v.shape != "":
			types = append(types, v.shape)
		}
		types = append(types, v.shape+"Input")
	}
	return types, functions
}

// allRoles lists the roles of every edition. The generic edition has none that the classic one lacks.
func (d *decl) allRoles() []string {
	types, functions := d.rolesIn(d.plan.editions[0])
	return append(types, functions...)
}

// valueRole is the role of the type whose variants the declaration has.
func (d *decl) valueRole() string {
	switch {
	case d.function == nil:
		return ""
	case d.hidesResult():
		return private + "Result"
	default:
		return "Result"
	}
}

func (d *decl) outputRole(shape string) string { return d.valueRole() + shape + "Output" }

// A typical declaration has this many symbols.
const symbolsPerDecl = 8

// nameSymbols gives every package-level symbol a name of its own.
func (p *plan) nameSymbols() {
	for _, m := range p.modules {
		p.nameModule(m)
	}
}

func (p *plan) nameModule(m *module) {
	m.symbols.Grow(symbolsPerDecl * len(m.decls))
	// Resources choose before types, and types before functions.
	decls := slices.Clone(m.decls)
	rank := [...]int{resourceDecl: 0, objectDecl: 1, enumDecl: 1, functionDecl: 2, configDecl: 3}
	slices.SortStableFunc(decls, func(a, b *decl) int { return rank[a.kind] - rank[b.kind] })
	var methods []*decl
	for _, d := range decls {
		methods = append(methods, d.methods...)
	}
	all := slices.Concat(decls, methods)

	// unnamed holds the roles that are named one by one, once every family has its stem.
	unnamed := make(map[*decl][]string, len(all))
	for _, d := range all {
		unnamed[d] = d.takePinnedSymbols(d.allRoles())
	}
	p.nameFamilies(decls, unnamed)
	for _, d := range methods {
		d.customary = d.owner.stem + gosyntax.Exported(d.methodName())
	}
	p.nameFamilies(methods, unnamed)
	for _, d := range all {
		for _, role := range unnamed[d] {
			p.nameRole(d, role)
		}
	}
	for _, d := range decls {
		if d.kind == enumDecl {
			p.nameConstants(d)
		}
	}
}

// nameFamilies gives its customary stem to each declaration that can have it, and then another to the rest.
func (p *plan) nameFamilies(decls []*decl, unnamed map[*decl][]string) {
	take := func(d *decl, stem string) bool {
		var later []string
		family := make([]symbol, 0, len(unnamed[d]))
		for _, role := range unnamed[d] {
			// Older SDKs had no XExists, so whatever had that name there keeps it.
			if role == roleExists || strings.HasPrefix(role, private) || d.isCollectionRole(role) {
				later = append(later, role)
			} else if name := spellRole(stem, role); d.module.symbols.Take(name) {
				family = append(family, symbol{role, name})
			} else {
				for _, taken := range family {
					d.module.symbols.Release(taken.name)
				}
				return false
			}
		}
		d.stem, d.symbols, unnamed[d] = stem, family, later
		return true
	}
	for _, d := range decls {
		if d.stem == "" && take(d, d.customary) && d.kind != configDecl && d.kind != methodDecl && !d.hasCustomaryName() {
			p.warnRenamed(d, "Go cannot export its own name")
		}
	}
	suffixes := [...]string{objectDecl: "Type", enumDecl: "Enum", resourceDecl: "Resource",
		functionDecl: "Function", methodDecl: "Method", configDecl: "Config"}
	tried := map[string]int{}
	for _, d := range decls {
		if d.stem != "" {
			continue
		}
		stem := d.customary + suffixes[d.kind]
		for !take(d, naming.Alternative(stem, tried[stem])) {
			tried[stem]++
		}
		p.warnRenamed(d, "the name "+d.customary+", or one made from it, is taken")
	}
}

// isCollectionRole reports whether a role belongs to an Array or Map variant of a type. Those give way
// to a type named FooArray or FooMap, which keeps its name in Pulumi's SDK.
func (d *decl) isCollectionRole(role string) bool {
	return (d.kind == objectDecl || d.kind == enumDecl) && (strings.HasPrefix(role, "Array") || strings.HasPrefix(role, "Map"))
}

func (d *decl) hasCustomaryName() bool {
	return d.kind == resourceDecl && d.resource.IsProvider || isCustomary(d.source.Name())
}

func (p *plan) warnRenamed(d *decl, reason string) {
	if d.isWritten() {
		p.diagnostics.Warnf(d.source.Pos, "%s %q is %s in Go, since %s", d.kind.origin(), d.source.Token, d.stem, reason)
	}
}

func (p *plan) nameRole(d *decl, role string) {
	wanted := spellRole(d.stem, role)
	name := d.module.symbols.Claim(wanted)
	d.symbols = append(d.symbols, symbol{role, name})
	if name != wanted && token.IsExported(name) && d.isWritten() {
		p.diagnostics.Warnf(d.source.Pos, "%s %q has %s in Go, since the name %s is taken",
			d.kind.origin(), d.source.Token, name, wanted)
	}
}

// methodName returns the name that a method has in its resource.
func (d *decl) methodName() string {
	return d.owner.resource.Methods[slices.Index(d.owner.methods, d)].Name
}
