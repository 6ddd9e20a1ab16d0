package plan

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
)

// findCustomaryStems finds the name that Pulumi's generator gives each declaration.
// The names may clash, as they do there; nameSymbols settles that.
func (p *Plan) findCustomaryStems() {
	for _, m := range p.Modules {
		m.findCustomaryStems()
	}
}

func (m *Module) findCustomaryStems() {
	c := customs{
		taken:       naming.NewScope(),
		renames:     map[string]rename{},
		sharesToken: sharedTokens(m.decls),
	}
	c.taken.Grow(3 * len(m.decls))
	var types []*Decl
	for _, d := range m.decls {
		switch d.Kind {
		case model.Resource:
			c.addResource(d)
		case model.Object, model.Enum:
			types = append(types, d)
		default:
		}
	}
	// Objects come before enums.
	slices.SortFunc(types, func(a, b *Decl) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Token, b.Token))
	})
	for _, d := range types {
		c.addType(d)
	}
	for _, d := range m.decls {
		switch d.Kind {
		case model.Function:
			d.customary = c.addFunction(d)
		case model.Variable:
			d.customary = "Get" + customaryTitle(d.Variable.Name)
		default:
			d.customary = c.stem(d)
		}
	}
}

// customs mirrors how Pulumi's generator avoids clashes: it looks at only some of a
// declaration's symbols, and a rename applies to whatever else has the old name.
type customs struct {
	taken       *naming.Scope
	renames     map[string]rename
	sharesToken map[*Decl]bool
}

type rename struct {
	to    string
	cause *Decl
}

// sharedTokens finds the objects that have a resource's token, whatever its case.
func sharedTokens(decls []*Decl) map[*Decl]bool {
	resources := naming.NewFoldedScope()
	shared := map[*Decl]bool{}
	for _, d := range decls {
		if d.Kind == model.Resource {
			resources.Take(d.Token)
		} else if d.Kind == model.Object && resources.Has(d.Token) {
			shared[d] = true
		}
	}
	return shared
}

func (d *Decl) ownName() string {
	if d.IsProvider() {
		return "Provider"
	}
	return gosyntax.Exported(d.Name())
}

func (c customs) stem(d *Decl) string {
	name := d.ownName()
	// Where a rename would hit both sides of a clash, Pulumi's SDK does not compile. Spare the one that came first.
	if r, ok := c.renames[name]; ok && (r.cause == d || r.cause.ownName() != name) {
		return r.to
	}
	if c.sharesToken[d] {
		return name + "Type"
	}
	return name
}

// settle takes the symbols of the first suffix for which all are free.
func (c customs) settle(d *Decl, name string, symbols func(string) []string, suffixes ...string) {
	for _, suffix := range suffixes {
		wanted := symbols(name + suffix)
		if slices.ContainsFunc(wanted, c.taken.Has) {
			continue
		}
		for _, symbol := range wanted {
			c.taken.Take(symbol)
		}
		if suffix != "" {
			for i, old := range symbols(name) {
				c.renames[old] = rename{wanted[i], d}
			}
		}
		return
	}
}

func (c customs) addResource(d *Decl) {
	name := d.ownName()
	c.settle(d, name, func(stem string) []string {
		symbols := []string{stem, stem + "Input", stem + "Output", stem + "Args", "New" + stem}
		if d.IsCustomResource() {
			symbols = append(symbols, stem+"State", "Get"+stem)
		}
		if d.plan.Options.GenerateResourceContainerTypes && !d.Resource.IsProvider {
			symbols = append(symbols, stem+"Array", stem+"Map")
		}
		return symbols
	}, "", "Resource", "Res")
	for i, m := range d.Methods {
		method := name + gosyntax.Exported(d.Resource.Methods[i].Name)
		if m.Call.Function.Inputs != nil {
			c.taken.Take(method + "Args")
		}
		if m.Outputs != nil {
			c.taken.Take(method + "Result")
		}
	}
}

func (c customs) addType(d *Decl) {
	symbols := func(stem string) []string { return []string{stem, stem + "Input", stem + "Output"} }
	if d.Kind == model.Enum {
		c.settle(d, c.stem(d), symbols, "", "Enum")
	} else {
		c.settle(d, c.stem(d), symbols, "", "Type", "Typ")
	}
}

func (c customs) addFunction(d *Decl) string {
	name := d.ownName()
	if c.taken.Has(name) || c.taken.Has(name+"Args") || c.taken.Has(name+"Result") {
		if rest, ok := strings.CutPrefix(name, "Get"); ok {
			name = "Lookup" + rest
		} else if rest, ok := strings.CutPrefix(name, "New"); ok {
			name = "Create" + rest
		}
	}
	c.taken.Take(name)
	if d.Inputs != nil && d.Call.Function.Positional == nil {
		c.taken.Take(name + "Args")
	}
	if d.Outputs != nil {
		c.taken.Take(name + "Result")
	}
	return name
}

// customaryTitle spells a name that follows a prefix, where a leading digit or underscore does no harm.
func customaryTitle(name string) string {
	name = strings.TrimPrefix(name, "$")
	switch {
	case strings.HasPrefix(name, "_"):
		return strings.TrimPrefix(gosyntax.Exported("X"+name), "X")
	case name != "" && name[0] >= '0' && name[0] <= '9':
		return "_" + strings.TrimPrefix(gosyntax.Exported(name), "X")
	default:
		return gosyntax.Exported(name)
	}
}

// isCustomary reports whether Pulumi's generator can make an exported name of name too.
func isCustomary(name string) bool {
	name = strings.TrimLeft(strings.TrimPrefix(name, "$"), "-")
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(unicode.ToUpper(first)) &&
		!strings.ContainsFunc(name, func(r rune) bool { return r != '-' && !gosyntax.IsIdentifierRune(r) })
}
