package golang

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/report"
	"github.com/sdkloom/sdkloom/schema"
)

type jsonObject = map[string]any

// growingSchema only ever gains declarations and optional properties. Its names are few, and made to collide.
type growingSchema struct {
	t    *rapid.T
	root jsonObject
	// released holds the tokens of the resources that a release has had.
	released map[string]bool
}

var (
	growingModules = []string{"index", "index", "index", "a", "b", "config", "x"}
	growingNames   = strings.Fields(`Foo Foo Foo foo FooArgs FooArray FooMap FooOutput FooInput FooPtr FooState FooType FooResource FooEnum
		FooResult FooExists FooA FooBar FooBarArgs FooBarResult Foo_ Bar GetFoo GetFooResult GetFooArgs GetFooOutput LookupFoo NewFoo
		GetFooWithArgs ProviderArgs ProviderOutput GetA`)
	growingFunctions  = strings.Fields("getFoo getFoo getFooOutput getFooResult getFooWithArgs getBar lookupFoo newFoo foo fooExists getA")
	growingProperties = strings.Fields("a A bar fooBar foo_bar foo-bar FooBar iD elem elementType getElementType defaults toFooOutput toFooPtrOutput applyT isSecret 1a")
)

func (g growingSchema) pick(label string, from ...string) string {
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
func (g growingSchema) declaration(section string, names []string) (token string, body jsonObject) {
	if tokens := slices.Sorted(maps.Keys(at(g.root, section))); len(tokens) > 0 && rapid.Bool().Draw(g.t, "old") {
		token = g.pick("token", tokens...)
	} else {
		token = "p:" + g.pick("module", growingModules...) + ":" + g.pick("name", names...)
	}
	return token, at(g.root, section, token)
}

func (g growingSchema) someType(depth int) jsonObject {
	switch kind := g.pick("kind", "string", "integer", "types", "types", "resources", "array", "map"); {
	case kind == "array" && depth > 0:
		return jsonObject{"type": "array", "items": g.someType(depth - 1)}
	case kind == "map" && depth > 0:
		return jsonObject{"type": "object", "additionalProperties": g.someType(depth - 1)}
	case (kind == "types" || kind == "resources") && len(at(g.root, kind)) > 0:
		return jsonObject{"$ref": "#/" + kind + "/" + g.pick("target", slices.Sorted(maps.Keys(at(g.root, kind)))...)}
	case kind == "integer":
		return jsonObject{"type": "integer", "default": 1}
	}
	return jsonObject{"type": "string"}
}

func (g growingSchema) addProperty(properties jsonObject, input bool) {
	if name := g.pick("property", growingProperties...); properties[name] == nil {
		property := g.someType(2)
		if properties[name] = property; input && g.pick("plain", "", "", "", "plain") != "" {
			property["plain"] = true
		}
	}
}

func (g growingSchema) growFunction(function jsonObject) {
	if side := g.pick("side", "", "inputs", "outputs"); side != "" {
		g.addProperty(at(function, side, "properties"), side == "inputs")
	}
}

func (g growingSchema) grow() {
	switch g.pick("step", "object", "object", "enum", "resource", "resource", "function", "function", "method", "config", "provider") {
	case "object":
		if _, object := g.declaration("types", growingNames); object["enum"] == nil {
			object["type"] = "object"
			g.addProperty(at(object, "properties"), false)
		}
	case "enum":
		if _, enum := g.declaration("types", growingNames); enum["type"] != "object" {
			values, _ := enum["enum"].([]jsonObject)
			value := g.pick("value", "a", "A", "bar", "output", "args", "ptr", "", "*", "a-")
			if !slices.ContainsFunc(values, func(v jsonObject) bool { return v["value"] == value }) {
				values = slices.Insert(values, rapid.IntRange(0, len(values)).Draw(g.t, "place"), jsonObject{"value": value})
			}
			enum["type"], enum["enum"] = "string", values
		}
	case "resource":
		_, resource := g.declaration("resources", growingNames)
		if list := g.pick("list", "", "inputProperties", "properties", "stateInputs/properties"); list != "" {
			g.addProperty(at(resource, strings.Split(list, "/")...), list == "inputProperties")
		}
	case "function":
		_, function := g.declaration("functions", growingFunctions)
		g.growFunction(function)
	case "method":
		token, resource := g.declaration("resources", growingNames)
		if name := g.pick("method", "bar", "a", "args", "elementType"); at(resource, "properties")[name] == nil {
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

// read returns nil if the additions happen to be invalid, such as a property with a method's name.
func (g growingSchema) read() (*schema.Package, []byte) {
	data, _ := json.Marshal(g.root)
	pkg, _ := schema.Read("schema.json", data, schema.Options{})
	return pkg, data
}

func symbolTexts(listing *api.Listing) map[[3]string]string {
	texts := map[[3]string]string{}
	for _, pkg := range listing.Packages {
		for _, symbol := range pkg.Symbols {
			texts[[3]string{pkg.Path, symbol.Owner, symbol.Name}] = symbol.String()
		}
	}
	return texts
}

func TestNoAdditionLosesOrChangesASymbol(t *testing.T) {
	checkReleases(t, growingSchema.grow)
}

func TestNoCompatibleChangeLosesOrChangesASymbol(t *testing.T) {
	checkReleases(t, func(g growingSchema) {
		g.grow()
		for range 3 {
			g.changeCompatibly()
		}
	})
}

// changeCompatibly makes an output always set, or a resource's input optional. Such an input is
// required from the start, which is no break only for a resource that has not been released.
func (g growingSchema) changeCompatibly() {
	section := g.pick("section", "resources", "functions")
	tokens := slices.Sorted(maps.Keys(at(g.root, section)))
	if len(tokens) == 0 {
		return
	}
	token := g.pick("token", tokens...)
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

// checkReleases changes a schema step by step, and requires that each release keeps all that the one before it had.
func checkReleases(t *testing.T, step func(growingSchema)) {
	rapid.Check(t, func(t *rapid.T) {
		g := growingSchema{t, jsonObject{"name": "p"}, map[string]bool{}}
		options := at(g.root, "language", "go")
		options["generics"] = g.pick("generics", "none", "none", "side-by-side", "generics-only")
		for _, option := range []string{"generateResourceContainerTypes", "generateExtraInputTypes", "liftSingleValueMethodReturns"} {
			options[option] = rapid.Bool().Draw(t, option)
		}
		var flavor Flavor
		var earlier []byte
		released := &api.Listing{}
		for range rapid.IntRange(2, 5).Draw(t, "releases") {
			for range rapid.IntRange(1, 8).Draw(t, "additions") {
				step(g)
			}
			pkg, data := g.read()
			if pkg == nil {
				t.Skip("invalid schema")
			}
			listing := listingOf(t, flavor, pkg, nil)
			now := symbolTexts(listing)
			for name, text := range symbolTexts(released) {
				// The text may differ in the names of imports, which Compare sees past.
				if now[name] == "" {
					t.Fatalf("lost %q: %s\nfrom %s\nto %s", name, text, earlier, data)
				}
			}
			// The rendered source is the proof, in case the listing were wrong in the same way as the plan.
			source := renderedListing(t, flavor, pkg, nil, listing.ImportPath)
			if changes := api.Compare(source, listing); len(changes) > 0 {
				t.Fatalf("the source differs from the plan: %v\nin %s", changes, data)
			}
			if changes := api.Compare(released, listing); report.Breaks(changes) {
				t.Fatalf("%s: %v\nfrom %s\nto %s", report.Line(changes[0]), changes[0].Symbols, earlier, data)
			}
			// A release that is generated again, now with its own record, is the same release.
			flavor.Pins = listing.Pins
			if diff := cmp.Diff(listingText(listing), listingText(listingOf(t, flavor, pkg, nil))); diff != "" {
				t.Fatalf("its own pins change a release:\n%s\nin %s", diff, data)
			}
			released, earlier = listing, data
			for _, r := range pkg.Resources {
				g.released[r.Token] = true
			}
		}
	})
}

// An SDK's structs gain slices and maps all the time, so that is worth a note and is no break.
func TestAStructThatStopsBeingComparableIsNoBreak(t *testing.T) {
	release := func(pins []api.Pin, properties string) *api.Listing {
		text := `{name: p, types: {"p:config:Foo": {type: object, properties: {` + properties + `}}}}`
		pkg, diagnostics := schema.Read("p.yaml", []byte(text), schema.Options{})
		if pkg == nil {
			t.Fatal(diagnostics)
		}
		return listingOf(t, Flavor{Pins: pins}, pkg, nil)
	}
	before := release(nil, `a: {type: integer, default: 1}`)
	after := release(before.Pins, `a: {type: integer, default: 1}, A: {type: array, items: {type: string}}`)

	changes := api.Compare(before, after)
	if len(changes) != 1 || report.Breaks(changes) {
		t.Fatalf("want one change that is no break, got %v", changes)
	}
	if line := report.Line(changes[0]); !strings.Contains(line, "Foo can no longer be compared with ==") {
		t.Errorf("the change lacks its note: %s", line)
	}
}
