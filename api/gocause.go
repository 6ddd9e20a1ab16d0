package api

import (
	"path"
	"strings"
)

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
		kinds := [...]string{Const: "const", Var: "var", Func: "func", Type: "type", Field: "field", Method: "method", InterfaceMethod: "method", Embedded: "embedded"}
		return Origin{Kind: kinds[symbol.Kind], Token: prefix + strings.ReplaceAll(path.Join(symbol.Owner, symbol.Name), "/", ".")}
	}
	name, member := symbol.Name, ""
	if symbol.Owner != "" {
		name, member = symbol.Owner, symbol.Name
	}
	if member == "ElementType" || symbol.Kind != Field && strings.HasPrefix(member, "To") && strings.Contains(member, "Output") {
		member = ""
	}
	declared := func(name string) *Symbol {
		if symbol := after.top[name]; symbol != nil {
			return symbol
		}
		return before.top[name]
	}
	for _, verb := range []string{"New", "Get"} {
		if noun, ok := strings.CutPrefix(name, verb); ok && symbol.Kind == Func && strings.HasSuffix(symbol.Type, "(*"+noun+", error)") {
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
	kind := "type"
	if family := declared(name); family != nil && family.Kind != Type {
		kind = map[Kind]string{Const: "const", Var: "var", Func: "func"}[family.Kind]
	}
	return Origin{Kind: kind, Token: prefix + name, Property: member}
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
