package api

import (
	"strings"

	"github.com/sdkloom/sdkloom/internal/guard"
)

var kindNames = [...]string{
	Const: "const", Var: "var", Func: "func", Type: "type", Field: "field", Method: "method", InterfaceMethod: "method", Embedded: "embedded",
}

// goCause groups a symbol where no schema says what it comes from: under its package if that came
// or went, under the family and property that its name shows in a Pulumi SDK, and otherwise alone.
func goCause(symbol *Symbol, pkg, before, after *indexed) Origin {
	if pkg.isInternal() {
		return Origin{Kind: kindNames[symbol.Kind], Token: goName(pkg, symbol)}
	}
	if before == nil || after == nil {
		return Origin{Kind: "package", Token: pkg.path}
	}
	prefix := pkg.path + "."
	if pkg.path == "." {
		prefix = ""
	}
	if !pkg.side.isSDK {
		return Origin{Kind: kindNames[symbol.Kind], Token: goName(pkg, symbol)}
	}
	name, member := symbol.Name, ""
	if symbol.Owner != "" {
		name, member = symbol.Owner, symbol.Name
	}
	isConversion := symbol.Kind != Field && strings.HasPrefix(member, "To") && strings.Contains(member, "Output")
	if isConversion || member == "ElementType" {
		member = ""
	}
	declared := func(name string) *Symbol {
		if symbol := after.top[name]; symbol != nil {
			return symbol
		}
		return before.top[name]
	}
	for _, verb := range []string{"New", "Get"} {
		noun, hasVerb := strings.CutPrefix(name, verb)
		returnsNoun := symbol.Kind == Func && strings.HasSuffix(symbol.Type, "(*"+noun+", error)")
		if hasVerb && returnsNoun {
			name = noun
		}
	}
	for stem := name; ; {
		if stem = trimVariant(stem); stem == "" {
			break
		}
		if declared(stem) != nil {
			name = stem
		}
	}
	kind := Type
	if family := declared(name); family != nil {
		kind = family.Kind
	}
	return Origin{Kind: kindNames[kind], Token: prefix + name, Property: member}
}

// trimVariant returns "" for a name that ends in no variant.
func trimVariant(name string) string {
	for _, suffix := range []string{"Input", "Output", "Args", "State", "Result", "Ptr", "Array", "Map", "Exists"} {
		if stem, ok := strings.CutSuffix(name, suffix); ok {
			return stem
		}
	}
	return ""
}

// narrow corrects a group of a Pulumi SDK's source in which symbols only came or only went, while
// the type or property that heads it did not. One such symbol heads the group itself.
func (c *comparison) narrow(g *group) {
	isFamily := g.origin.Kind == kindNames[Type] || g.origin.Kind == kindNames[Func]
	isInSchema := c.before[g.origin.declaration()] != nil || c.after[g.origin.declaration()] != nil
	if isInSchema || !isFamily || g.Action == guard.Changed {
		return
	}
	var tops []*difference
	for _, d := range g.differences {
		symbol := d.symbol()
		isHeading := g.origin.Property == "" && goName(d.pkg, symbol) == g.origin.Token
		if isHeading || g.origin.Property != "" && (symbol.Kind == Field || symbol.Kind == Embedded) {
			return
		}
		if d.whole == nil {
			tops = append(tops, d)
		}
	}
	if len(tops) == 1 {
		g.Subject = c.subject(Origin{Kind: kindNames[tops[0].symbol().Kind], Token: goName(tops[0].pkg, tops[0].symbol())})
		return
	}
	g.Action = guard.Changed
	g.saySome("loses", (*difference).isRemoval)
	g.saySome("gains", (*difference).isAddition)
}

func goName(pkg *indexed, symbol *Symbol) string {
	if pkg.path == "." {
		return symbol.fullName()
	}
	return pkg.path + "." + symbol.fullName()
}
