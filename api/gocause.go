package api

import "strings"

var kindNames = [...]string{
	Const: "const", Var: "var", Func: "func", Type: "type", Field: "field", Method: "method", InterfaceMethod: "method", Embedded: "embedded",
}

// goCause groups a symbol where no schema says what it comes from: under its package if that came
// or went, under the family and property that its name shows in a Pulumi SDK, and otherwise alone.
func goCause(symbol *Symbol, pkg, before, after *indexed) Origin {
	if before == nil || after == nil {
		return Origin{Kind: "package", Token: pkg.path}
	}
	prefix := pkg.path + "."
	if pkg.path == "." {
		prefix = ""
	}
	if !pkg.side.isSDK {
		return Origin{Kind: kindNames[symbol.Kind], Token: prefix + symbol.fullName()}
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
