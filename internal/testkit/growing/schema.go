// Package growing draws schemas that change from release to release in ways that should break no program.
package growing

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/schema"
)

type jsonObject = map[string]any

// Schema only ever gains declarations and optional properties. Its names are few, and made to collide.
type Schema struct {
	t    *rapid.T
	root jsonObject
	// released holds the tokens of the resources that a release has had.
	released map[string]bool
}

var (
	growingModules = []string{"index", "index", "index", "a", "b", "config", "x", "foo", "foo/bar", "getFoo"}
	growingNames   = strings.Fields(`Foo Foo Foo foo FooArgs FooArray FooMap FooOutput FooInput FooPtr FooState FooType FooResource FooEnum
		FooResult FooExists FooA FooBar FooBarArgs FooBarResult Foo_ Bar GetFoo GetFooResult GetFooArgs GetFooOutput LookupFoo NewFoo
		GetFooWithArgs ProviderArgs ProviderOutput GetA Types FooArgsDict AwaitableGetFooResult`)
	growingFunctions  = strings.Fields("getFoo getFoo getFooOutput getFooResult getFooWithArgs getBar lookupFoo newFoo foo fooExists getA get_foo types config")
	growingProperties = strings.Fields("a A bar fooBar foo_bar foo-bar FooBar iD elem elementType getElementType defaults toFooOutput toFooPtrOutput applyT isSecret 1a opts")
)

// New returns an empty schema.
func New(t *rapid.T) Schema { return Schema{t, jsonObject{"name": "p"}, map[string]bool{}} }

// Options returns a language's section, for the caller to fill.
func (g Schema) Options(language string) map[string]any { return at(g.root, "language", language) }

// Release notes that the schema has been released as it is.
func (g Schema) Release() {
	for token := range at(g.root, "resources") {
		g.released[token] = true
	}
}

// Pick draws one of some words.
func (g Schema) Pick(label string, from ...string) string {
	return rapid.SampledFrom(from).Draw(g.t, label)
}

// at returns the object at a path, which it makes if need be.
func at(object jsonObject, path ...string) jsonObject {
	for _, key := range path {
		if object[key] == nil {
			object[key] = jsonObject{}
		}
		object = object[key].(jsonObject)
	}
	return object
}

// declaration returns an old one half of the time, and otherwise one that may be new.
func (g Schema) declaration(section string, names []string) (token string, body jsonObject) {
	if tokens := slices.Sorted(maps.Keys(at(g.root, section))); len(tokens) > 0 && rapid.Bool().Draw(g.t, "old") {
		token = g.Pick("token", tokens...)
	} else {
		token = "p:" + g.Pick("module", growingModules...) + ":" + g.Pick("name", names...)
	}
	return token, at(g.root, section, token)
}

func (g Schema) someType(depth int) jsonObject {
	switch kind := g.Pick("kind", "string", "integer", "types", "types", "resources", "array", "map"); {
	case kind == "array" && depth > 0:
		return jsonObject{"type": "array", "items": g.someType(depth - 1)}
	case kind == "map" && depth > 0:
		return jsonObject{"type": "object", "additionalProperties": g.someType(depth - 1)}
	case (kind == "types" || kind == "resources") && len(at(g.root, kind)) > 0:
		return jsonObject{"$ref": "#/" + kind + "/" + g.Pick("target", slices.Sorted(maps.Keys(at(g.root, kind)))...)}
	case kind == "integer":
		return jsonObject{"type": "integer", "default": 1}
	}
	return jsonObject{"type": "string"}
}

func (g Schema) addProperty(properties jsonObject, input bool) {
	if name := g.Pick("property", growingProperties...); properties[name] == nil {
		property := g.someType(2)
		if properties[name] = property; input && g.Pick("plain", "", "", "", "plain") != "" {
			property["plain"] = true
		}
	}
}

func (g Schema) growFunction(function jsonObject) {
	if side := g.Pick("side", "", "inputs", "outputs"); side != "" {
		g.addProperty(at(function, side, "properties"), side == "inputs")
	}
}

// Grow makes one addition.
func (g Schema) Grow() {
	switch g.Pick("step", "object", "object", "enum", "resource", "resource", "function", "function", "method", "config", "provider") {
	case "object":
		if _, object := g.declaration("types", growingNames); object["enum"] == nil {
			object["type"] = "object"
			g.addProperty(at(object, "properties"), false)
		}
	case "enum":
		if _, enum := g.declaration("types", growingNames); enum["type"] != "object" {
			values, _ := enum["enum"].([]jsonObject)
			value := g.Pick("value", "a", "A", "bar", "output", "args", "ptr", "", "*", "a-")
			if !slices.ContainsFunc(values, func(v jsonObject) bool { return v["value"] == value }) {
				values = slices.Insert(values, rapid.IntRange(0, len(values)).Draw(g.t, "place"), jsonObject{"value": value})
			}
			enum["type"], enum["enum"] = "string", values
		}
	case "resource":
		_, resource := g.declaration("resources", growingNames)
		if list := g.Pick("list", "", "inputProperties", "properties", "stateInputs/properties"); list != "" {
			g.addProperty(at(resource, strings.Split(list, "/")...), list == "inputProperties")
		}
	case "function":
		_, function := g.declaration("functions", growingFunctions)
		g.growFunction(function)
	case "method":
		token, resource := g.declaration("resources", growingNames)
		if name := g.Pick("method", "bar", "a", "args", "elementType"); at(resource, "properties")[name] == nil {
			at(resource, "methods")[name] = token + "/" + name
			function := at(g.root, "functions", token+"/"+name)
			at(function, "inputs", "properties")["__self__"] = jsonObject{"$ref": "#/resources/" + token}
			g.growFunction(function)
		}
	case "config":
		g.addProperty(at(g.root, "config", "variables"), false)
	case "provider":
		g.addProperty(at(g.root, "provider", "inputProperties"), true)
	}
}

// Read returns nil if the additions happen to be invalid, such as a property with a method's name.
func (g Schema) Read() (*schema.Package, []byte) {
	data, _ := json.Marshal(g.root)
	pkg, _ := schema.Read("schema.json", data, schema.Options{})
	return pkg, data
}

// ChangeCompatibly makes an output always set, or a resource's input optional. Such an input is
// required from the start, which is no break only for a resource that has not been released.
func (g Schema) ChangeCompatibly() {
	section := g.Pick("section", "resources", "functions")
	tokens := slices.Sorted(maps.Keys(at(g.root, section)))
	if len(tokens) == 0 {
		return
	}
	token := g.Pick("token", tokens...)
	holder, properties, required := at(g.root, section, token), "properties", "required"
	isInput := section == "resources" && rapid.Bool().Draw(g.t, "input")
	switch {
	case isInput:
		properties, required = "inputProperties", "requiredInputs"
	case section == "functions" && holder["outputs"] == nil:
		return
	case section == "functions":
		holder = at(holder, "outputs")
	}
	if isInput && g.released[token] {
		delete(holder, required)
		return
	}
	if isInput {
		g.addProperty(at(holder, properties), false)
	}
	var names []string
	for name, property := range at(holder, properties) {
		if property.(jsonObject)["plain"] == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	holder[required] = append([]string{}, names...)
}
