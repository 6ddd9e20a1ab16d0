package randschema

import (
	"maps"
	"slices"
	"strings"
)

// scope says what the properties of one declaration may refer to.
type scope struct {
	module int
	// mayRequire counts the objects that a required property may hold, which rules out required cycles.
	mayRequire int
}

func (g *generator) within(module int) scope {
	return scope{module: module, mayRequire: len(g.objects)}
}

func sortedKeys(o Object) []string { return slices.Sorted(maps.Keys(o)) }

func (g *generator) object(in scope) Object {
	properties, required := g.properties(in)
	return Object{"type": "object", "properties": properties, "required": required}
}

func (g *generator) filledObject(in scope) Object {
	for {
		if object := g.object(in); len(object["properties"].(Object)) > 0 {
			return object
		}
	}
}

func (g *generator) properties(in scope) (properties Object, required []any) {
	properties, required = Object{}, []any{}
	for range g.IntN(4) {
		name := g.propertyName()
		if properties[name] != nil {
			continue
		}
		property := g.documented(g.typeOf(in, 0))
		g.addValues(property)
		for _, flag := range []string{"secret", "replaceOnChanges"} {
			if g.uses(flag, 4) {
				property[flag] = true
			}
		}
		properties[name] = property
		later := slices.ContainsFunc(g.objects[in.mayRequire:], func(d declaration) bool { return refersTo(property, d) })
		if !later && g.oneIn(3) {
			required = append(required, name)
		}
	}
	return properties, required
}

func refersTo(t Object, d declaration) bool {
	members, _ := t["oneOf"].([]any)
	return t["$ref"] == reference("types", d.token)["$ref"] ||
		slices.ContainsFunc(members, func(member any) bool { return refersTo(member.(Object), d) })
}

var primitives = []string{"string", "string", "integer", "number", "boolean"}

var externalReferences = []string{
	"/random/v4.11.2/schema.json#/resources/random:index%2FrandomPet:RandomPet",
	"/tls/v4.10.0/schema.json#/provider",
	"/tls/v4.10.0/schema.json#/types/tls:index%2FCertRequestSubject:CertRequestSubject",
	"/tls/v4.10.0/schema.json#/types/tls:index%2FgetCertificateCertificate:getCertificateCertificate",
}

func (g *generator) typeOf(in scope, depth int) Object {
	t := g.shape(in, depth)
	if g.uses("plain", 4) {
		t["plain"] = true
	}
	return t
}

func (g *generator) shape(in scope, depth int) Object {
	limit := 1
	if g.uses("nesting", 1) {
		limit = 2
	}
	if g.attacks("deep nesting", 1) {
		limit = 5
	}
	switch {
	case depth < limit && g.IntN(6) < min(2+depth, 4):
		if g.oneIn(2) {
			return Object{"type": "array", "items": g.typeOf(in, depth+1)}
		}
		return Object{"type": "object", "additionalProperties": g.typeOf(in, depth+1)}
	case depth < limit && g.uses("unions", 6):
		union := Object{"oneOf": []any{g.typeOf(in, depth+1), g.typeOf(in, depth+1)}}
		if g.oneIn(3) {
			union["type"] = "string"
		}
		return union
	case g.uses("built-in types", 6):
		return Object{"$ref": "pulumi.json#/" + pick(g, "Any", "Json", "Asset", "Archive")}
	case g.uses("external types", 12):
		return Object{"$ref": pick(g, externalReferences...)}
	case g.uses("provider references", 16) && (g.hostile || g.modules[0] == "index"):
		return Object{"$ref": pick(g, "#/provider", "#/resources/pulumi:providers:"+g.pkg)}
	}
	section, candidates := "types", pick(g, g.objects, g.objects, g.enums, nil, nil)
	if g.uses("resource references", 6) {
		section, candidates = "resources", g.resources
	}
	if len(candidates) > 0 {
		if target := pick(g, candidates...); target.module <= in.module || g.attacks("module cycles", 1) {
			return reference(section, target.token)
		}
	}
	return Object{"type": pick(g, primitives...)}
}

// addValues gives a primitive or enum property a constant or defaults.
func (g *generator) addValues(property Object) {
	var value any
	if kind, _ := property["type"].(string); slices.Contains(primitives, kind) && property["oneOf"] == nil {
		value = g.value(kind)
		if g.uses("constants", 5) {
			property["const"] = value
			return
		}
	}
	for _, enum := range g.enums {
		if property["$ref"] != nil && refersTo(property, enum) {
			value = pick(g, enum.enum["enum"].([]any)...).(Object)["value"]
		}
	}
	if value != nil && g.uses("defaults", 2) {
		property["default"] = value
	}
	if value != nil && g.uses("environment defaults", 4) {
		property["defaultInfo"] = Object{"environment": []any{"SOME_" + strings.ToUpper(g.stringValue())}}
	}
}

func (g *generator) value(kind string) any {
	switch {
	case kind == "boolean":
		return g.oneIn(2)
	case kind == "string":
		return g.stringValue()
	case kind == "integer" && g.hostile:
		return pick(g, 0, 1, -1, 2147483647, -2147483648)
	case kind == "number" && g.hostile:
		return pick(g, 0, 1, -1, 0.5, -0.5, 1e21, 1e-7, 1.7976931348623157e308, 5e-324)
	case kind == "number":
		return pick(g, 0.5, 1, 2.25)
	}
	return g.IntN(5)
}

func (g *generator) enum() Object {
	kind := pick(g, primitives...)
	var members []any
	seen := map[any]bool{}
	for range 1 + g.IntN(4) {
		member := g.documented(Object{"value": g.value(kind)})
		if g.oneIn(2) || kind != "string" && !g.hostile {
			member["name"] = g.memberName()
		}
		if !seen[member["value"]] && !seen[member["name"]] {
			members = append(members, member)
			seen[member["value"]], seen[member["name"]] = true, member["name"] != nil
		}
	}
	return g.documented(Object{"type": kind, "enum": members})
}
