package model

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/schema"
)

const shop = `
name: shop
version: 1.2.3
config: {variables: {zone: {$ref: "#/types/shop:index:Zone"}}}
types:
  shop:index:Zone: {type: object}
  shop:index:Unused: {type: object}
  shop:index:Filter: {type: object}
  shop:config:Label: {type: object, isOverlay: true}
  shop:index:Spare: {type: object, isOverlay: true, overlaySupportedLanguages: [nodejs]}
resources:
  shop:store:Shelf:
    inputProperties: {label: {$ref: "#/types/shop:config:Label"}}
    methods: {count: "shop:store:Shelf/count", name: "shop:store:Shelf/name"}
  shop:store:Till: {isOverlay: true}
functions:
  shop:index:ring: {inputs: {properties: {filter: {$ref: "#/types/shop:index:Filter"}}}}
  shop:store:Shelf/count:
    inputs: {properties: {__self__: {$ref: "#/resources/shop:store:Shelf"}}}
    outputs: {type: integer, plain: true}
  shop:store:Shelf/name:
    inputs: {properties: {__self__: {$ref: "#/resources/shop:store:Shelf"}, short: {type: boolean}}}
    outputs: {properties: {name: {type: string}}}
`

func read(t *testing.T, text string) *schema.Package {
	t.Helper()
	pkg, diagnostics := schema.Read("shop.yaml", []byte(text), schema.Options{})
	if pkg == nil {
		t.Fatal(diagnostics)
	}
	return pkg
}

func modelOf(t *testing.T, pkg *schema.Package, options Options) (*SDK, map[string]*Decl) {
	t.Helper()
	var diagnostics schema.Diagnostics
	sdk := New(pkg, options, &diagnostics)
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	byName := map[string]*Decl{}
	for _, d := range sdk.Decls {
		byName[d.Name()] = d
	}
	return sdk, byName
}

func TestModulesAreMappedButTheConfigurationStays(t *testing.T) {
	sdk, _ := modelOf(t, read(t, shop), Options{ModuleToPackage: map[string]string{"store": "depot", "config": "moved"}})
	var got []string
	for _, m := range sdk.Modules {
		got = append(got, fmt.Sprintf("%s in %s: %d", m.Name, m.Path, len(m.Decls)))
	}
	if diff := cmp.Diff([]string{" in : 6", "store in depot: 2", "config in moved: 1", "config in config: 1"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestCalls(t *testing.T) {
	_, decls := modelOf(t, read(t, shop), Options{LiftSingleValueMethodReturns: true})
	count, name, ring := decls["Shelf/count"], decls["Shelf/name"], decls["ring"]
	if count.Inputs != nil || !count.ReturnsPlainValue() || count.Outputs.Properties[0].Name != PlainValue || count.Call.Lifted != nil {
		t.Errorf("count: %+v", count.Call)
	}
	if len(name.Inputs.Properties) != 1 || name.Call.Lifted == nil || name.Owner != decls["Shelf"] {
		t.Errorf("name: %+v", name.Call)
	}
	if !ring.Call.DirectForm || ring.Call.OutputForm {
		t.Errorf("ring: %+v", ring.Call)
	}
}

func TestUsage(t *testing.T) {
	sdk, decls := modelOf(t, read(t, shop), Options{})
	sdk.FindUsage()
	for name, want := range map[string]Usage{"Zone": AsOutput, "Unused": 0, "Filter": AsPlainInput, "Label": AsInput} {
		if got := decls[name].Usage; got != want {
			t.Errorf("%s has the usage %b, want %b", name, got, want)
		}
	}
	if !decls["Label"].IsGenerated() || decls["Spare"].IsGenerated() {
		t.Error("only the overlay that is used should stand in")
	}
}

func TestAnOverlayStandsInUnlessItsAuthorMayHaveWrittenIt(t *testing.T) {
	for _, c := range []struct {
		name     string
		options  Options
		standsIn bool
	}{
		{"Label", Options{Language: Go}, true},
		{"Label", Options{Language: Go, HasOverlays: true}, false},
		{"Label", Options{Language: TypeScript, HasOverlays: true, TypesShareFiles: true}, true},
		{"Till", Options{Language: TypeScript, HasOverlays: true, TypesShareFiles: true}, false},
		{"Spare", Options{Language: Go, HasOverlays: true}, true},
		{"Spare", Options{Language: TypeScript, HasOverlays: true}, false},
	} {
		sdk, decls := modelOf(t, read(t, shop), c.options)
		if d := decls[c.name]; d.IsGenerated() || sdk.Need(d) != c.standsIn || d.IsGenerated() != c.standsIn {
			t.Errorf("%+v", c)
		}
	}
}

func TestProviderAndPlugin(t *testing.T) {
	const base = `{baseProvider: {name: b, version: 2.0.0}, parameter: YQ==}`
	for _, c := range []struct {
		text, plugin string
		hasProvider  bool
	}{
		{"", `{"resource":true,"name":"p"}`, true},
		{"provider: {isOverlay: true}", `{"resource":true,"name":"p"}`, false},
		{"meta: {supportPack: true}", `{"resource":true,"name":"p","version":"1.0.0"}`, true},
		{"parameterization: " + base, `{"resource":true,"name":"b","version":"2.0.0","parameterization":{"name":"p","version":"1.0.0","value":"YQ=="}}`, true},
		{"extensionParameterization: " + base, `{"resource":true,"name":"b","version":"2.0.0","extensionParameterization":{"name":"p","version":"1.0.0","value":"YQ=="}}`, false},
	} {
		sdk, _ := modelOf(t, read(t, "name: p\nversion: 1.0.0\n"+c.text), Options{})
		if got, err := json.Marshal(sdk.Plugin); err != nil || string(got) != c.plugin || sdk.Decls[0].IsGenerated() != c.hasProvider {
			t.Errorf("%q gives %s, %v", c.text, got, err)
		}
	}
}

func TestSelectionOnlyMarks(t *testing.T) {
	pkg := read(t, shop)
	only, err := gen.Select(pkg, []string{"shop:index:ring"})
	if err != nil {
		t.Fatal(err)
	}
	sdk, _ := modelOf(t, pkg, Options{Only: only})
	var written []string
	for _, d := range sdk.Decls {
		if d.IsWritten() {
			written = append(written, d.Name())
		}
	}
	if diff := cmp.Diff([]string{"shop", "ring", "Filter", "Zone", "zone"}, written); diff != "" || len(sdk.Decls) != 12 {
		t.Error(len(sdk.Decls), diff)
	}
}

func TestPinsComeBackToTheirOwnLanguage(t *testing.T) {
	pkg := read(t, shop)
	var pins []api.Pin
	for _, language := range []Language{Go, TypeScript} {
		sdk, decls := modelOf(t, pkg, Options{Language: language})
		pins = append(pins, sdk.Pin(decls["Shelf"], "name", string(language)), sdk.PinModule("store", "split", string(language)))
	}
	for _, language := range []Language{Go, TypeScript} {
		sdk, decls := modelOf(t, pkg, Options{Language: language, Pins: pins})
		if got := decls["Shelf"].Pins["name"] + sdk.ModulePins("store")["split"]; got != string(language+language) {
			t.Errorf("%s finds %q", language, got)
		}
	}
}
