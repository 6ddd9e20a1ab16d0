package schema_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"

	"github.com/sdkloom/sdkloom/schema"
)

const everything = "testdata/everything.json"

var ignorePositions = cmpopts.IgnoreTypes(schema.Pos{})

func mustRead(t *testing.T, name string, data []byte, options schema.Options) *schema.Package {
	t.Helper()
	pkg, diagnostics := schema.Validate(name, data, options)
	// These tests use some of what only Pulumi's generator refuses.
	if slices.ContainsFunc(diagnostics, func(d schema.Diagnostic) bool { return !strings.Contains(d.Message, "generator refuses") }) {
		t.Fatal(lines(diagnostics))
	}
	return pkg
}

// wantEverything is the model of testdata/everything.json.
func wantEverything() *schema.Package {
	type (
		T = schema.Type
		P = schema.Property
	)
	text, whole := &T{Kind: schema.KindString}, &T{Kind: schema.KindInt}
	pkg := &schema.Package{
		Name: "p", DisplayName: "P", Namespace: "acme", Version: "2.1.0", Keywords: []string{"kind/native"},
		Description: "Uses each part of the format once.\nIt has two lines, and a \"naïve\" 😀.\n",
		Homepage:    "https://example.com", License: "Apache-2.0", Attribution: "None.", Repository: "https://example.com/p",
		LogoURL: "https://example.com/p.svg", Publisher: "Acme", PluginDownloadURL: "https://example.com/plugins", SupportPack: true,
		Parameterization: &schema.Parameterization{BaseName: "base", BaseVersion: "1.0.0", Parameter: []byte("hi")},
		Config:           []*P{{Name: "region", Type: text, Default: "north", DefaultEnv: []string{"P_REGION"}, Required: true}},
		Go: schema.GoOptions{
			ImportBasePath: "example.com/p/sdk/v2/go/p", Generics: schema.GenericsSideBySide, PulumiSDKVersion: 3,
			ModuleToPackage: map[string]string{"net": "network"}, InternalDependencies: []string{"example.com/extra"}, RespectSchemaVersion: true,
		},
		Requirements: []schema.Requirement{{Name: "random", Version: "4.11.2"}},
		NodeJS:       schema.NodeJSOptions{PackageName: "@acme/p", Dependencies: map[string]string{"left-pad": "^1.0.0"}},
	}
	decl := func(token, module string) schema.Decl { return schema.Decl{Package: pkg, Token: token, Module: module} }

	pkg.Provider = &schema.Resource{
		Decl: decl("pulumi:providers:p", ""), IsProvider: true,
		Inputs: []*P{{Name: "retries", Type: whole, Default: int64(3)}}, Outputs: []*P{{Name: "region", Type: text}},
		WithheldOutputs: []*P{{Name: "retries", Type: whole}},
	}
	pkg.Provider.Description = "The provider."
	pkg.Languages = []string{"go", "nodejs", "python"}
	pkg.Python.PackageName = "acme_p"

	mode := &schema.Enum{Decl: decl("p:net/Mode:Mode", "net"), Kind: schema.KindInt, Values: []*schema.EnumValue{
		{Name: "Fast", Value: int64(2), Description: "Quick."}, {Value: int64(1), Deprecation: "Slow."},
	}}
	route := &schema.Object{Decl: decl("p:net/Route:Route", "net"), NodeJS: schema.NodeJSObjectOptions{RequiredOutputs: []string{"kind", "weight"}}}
	routeType := &T{Kind: schema.KindObject, Object: route}
	route.Properties = []*P{
		{Name: "kind", Type: text, Const: "route", Required: true},
		{Name: "mode", Type: &T{Kind: schema.KindEnum, Enum: mode}, Default: int64(2)},
		{Name: "next", Type: routeType, Deprecation: "Gone."},
		{Name: "weight", Type: &T{Kind: schema.KindNumber}, Default: 0.5},
	}
	extra := &schema.Object{Decl: decl("q:index/Extra:Extra", "")}
	extra.IsOverlay, extra.OverlayLanguages = true, []string{"go"}
	pkg.Enums, pkg.Objects = []*schema.Enum{mode}, []*schema.Object{route, extra}

	vpcDecl := decl("p:net/vpc:Vpc", "net")
	vpc := &schema.Resource{
		Decl: vpcDecl, IsComponent: true, Aliases: []string{"p:index:Old", "p:index:Older"},
		Inputs: []*P{
			{Name: "files", Type: &T{Kind: schema.KindMap, Elem: &T{Kind: schema.KindAsset}}, WillReplaceOnChanges: true},
			{Name: "owner", Type: &T{Kind: schema.KindResource, Resource: pkg.Provider}},
			{Name: "routes", Type: &T{Kind: schema.KindArray, Elem: &T{Kind: schema.KindObject, Object: route, Plain: true}}, Required: true},
			{Name: "size", Default: int64(4), Type: &T{Kind: schema.KindUnion, Union: &schema.Union{
				Members: []*T{whole, routeType}, Default: whole, Discriminator: "kind", Mapping: map[string]string{"route": "#/types/p:net/Route:Route"},
			}}},
			{Name: "tags", Type: &T{Kind: schema.KindMap, Elem: text, Plain: true}, ReplaceOnChanges: true},
		},
		Outputs: []*P{{Name: "key", Type: text, Description: "The key.", Secret: true, Required: true}},
		State:   &schema.Object{Decl: vpcDecl, Properties: []*P{{Name: "key", Type: text}}},
		List:    &schema.Object{Decl: vpcDecl, Properties: []*P{{Name: "all", Type: &T{Kind: schema.KindBool}, Default: false}}},
	}
	vpc.Description, vpc.Deprecation = "A network.", "Use another."

	peerDecl, joinDecl := decl("p:net/vpc:Vpc/peer", "net"), decl("p:index/join:join", "")
	peer := &schema.Function{
		Decl: peerDecl, IsMethod: true, PlainResult: true, Returns: &T{Kind: schema.KindResource, Resource: vpc, Plain: true},
		Inputs: &schema.Object{Decl: peerDecl, Properties: []*P{{Name: "__self__", Type: &T{Kind: schema.KindResource, Resource: vpc}, Required: true}}},
	}
	a, b := &P{Name: "a", Type: &T{Kind: schema.KindJSON}}, &P{Name: "b", Type: &T{Kind: schema.KindAny}}
	join := &schema.Function{
		Decl: joinDecl, OutputOnly: true, Inputs: &schema.Object{Decl: joinDecl, Properties: []*P{a, b}}, Positional: []*P{b, a},
		Outputs: &schema.Object{Decl: joinDecl, Properties: []*P{{Name: "result", Type: &T{Kind: schema.KindArchive}}}},
	}
	vpc.Methods = []*schema.Method{{Name: "peer", Function: peer}}
	pkg.Resources, pkg.Functions = []*schema.Resource{vpc}, []*schema.Function{join, peer}
	return pkg
}

func TestEveryWayToSaveAFileGivesTheSameModel(t *testing.T) {
	original := readFile(t, everything)
	var tree any
	check(t, json.Unmarshal(original, &tree))
	sorted, err := json.Marshal(tree)
	check(t, err)
	asYAML, err := yaml.Marshal(tree)
	check(t, err)
	for syntax, clean := range map[string][]byte{"JSON": original, "JSON with sorted keys": sorted, "YAML": asYAML} {
		crlf := bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))
		little, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
		check(t, err)
		big, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
		check(t, err)
		for form, data := range map[string][]byte{
			"clean": clean, "CRLF": crlf, "BOM": append([]byte("\ufeff"), clean...), "UTF-16LE": little, "UTF-16BE": big,
		} {
			if diff := cmp.Diff(wantEverything(), mustRead(t, "schema", data, schema.Options{}), ignorePositions); diff != "" {
				t.Fatalf("%s, %s (-want +got):\n%s", syntax, form, diff)
			}
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The modules are those that Pulumi's binder gives.
func TestModules(t *testing.T) {
	const bridged = "(.*)(?:/[^/]*)"
	for _, c := range []struct{ format, part, want string }{
		{"", "index", ""}, {"", "", ""}, {"", "Index", "Index"}, {"", "indexer", "indexer"}, {"", "providers", "providers"},
		{"", "foo/index", "foo/index"}, {"(.*)", "foo.bar/v1", "foo.bar/v1"},
		{bridged, "index/foo", ""}, {bridged, "foo/bar/baz", "foo/bar"}, {bridged, "foo", ""}, {bridged, "foo/", "foo"},
		{"x(.*)", "indexer", "er"}, {"x(.*)", "foo", ""}, {"foo", "foo", ""},
	} {
		// The second spelling takes no shortcut.
		for _, format := range []string{c.format, strings.ReplaceAll(c.format, "(.*)", "(.{0,})")} {
			text := fmt.Sprintf(`{"name": "p", "meta": {"moduleFormat": %q}, "resources": {"p:%s:R": {}}}`, format, c.part)
			if got := mustRead(t, "p.json", []byte(text), schema.Options{}).Resources[0].Module; got != c.want {
				t.Errorf("%q in %q: got %q, want %q", c.part, format, got, c.want)
			}
		}
	}
}

func TestDefaultsTakeTheKindOfTheirType(t *testing.T) {
	for spec, want := range map[string]any{
		`{type: integer, default: 9007199254740993}`:                       int64(9007199254740993),
		`{type: integer, default: 1e3}`:                                    int64(1000),
		`{type: number, default: 1}`:                                       1.0,
		`{type: string, default: 1.10}`:                                    "1.10",
		`{type: string, default: ""}`:                                      "",
		`{type: boolean, default: yes}`:                                    true,
		`{type: boolean, default: null}`:                                   nil,
		`{oneOf: [type: string, type: integer], default: 1}`:               int64(1),
		`{oneOf: [type: integer, type: number], default: 1.5}`:             1.5,
		`{oneOf: [type: boolean, type: string], default: "true"}`:          "true",
		`{type: number, oneOf: [type: integer, type: number], default: 1}`: 1.0,
	} {
		pkg := mustRead(t, "p.yaml", []byte("{name: p, config: {variables: {v: "+spec+"}}}"), schema.Options{})
		if got := pkg.Config[0].Default; got != want {
			t.Errorf("%s: got %#v, want %#v", spec, got, want)
		}
	}
}

func TestOptionsReplaceTheSchemasOwn(t *testing.T) {
	pkg := mustRead(t, "p.json", readFile(t, everything), schema.Options{Version: "v3.0.0-alpha.1+abc", ImportPath: "example.com/v3/p"})
	if pkg.Version != "3.0.0-alpha.1+abc" || pkg.Go.ImportBasePath != "example.com/v3/p" {
		t.Errorf("got %s at %s", pkg.Version, pkg.Go.ImportBasePath)
	}
	if _, got := schema.Read("p.json", readFile(t, everything), schema.Options{Version: "3.0"}); !strings.HasPrefix(lines(got), `error: invalid version "3.0"`) {
		t.Error(lines(got))
	}
}

func referring(name, ref string) []byte {
	return fmt.Appendf(nil, `{"name": %q, "types": {"%[1]s:a/b:T": {"type": "object", "properties": {"v": {"$ref": %q}}}}}`, name, ref)
}

func TestPackagesMayReferToEachOther(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "q-2.0.0.json"), referring("q", "https://example.com/r/v3.0.0/schema.json#/provider"), 0o600))
	check(t, os.WriteFile(filepath.Join(dir, "q.json"), []byte("the versioned file comes first"), 0o600))
	check(t, os.WriteFile(filepath.Join(dir, "r.json"), referring("r", "/p/v1.0.0/schema.json#/types/p:a/b:T"), 0o600))
	p := mustRead(t, "p.json", referring("p", "/q/v2.0.0/schema.json#/types/q:a%2Fb:T"), schema.Options{SchemasDir: dir})
	target := func(pkg *schema.Package) *schema.Type { return pkg.Objects[0].Properties[0].Type }
	q := target(p).Object.Package
	r := target(q).Resource.Package
	if q.Version != "2.0.0" || r.Version != "3.0.0" || target(r).Object != p.Objects[0] || len(p.Dependencies) != 1 || p.Dependencies[0] != q {
		t.Errorf("got q %s and r %s, and %d dependencies", q.Version, r.Version, len(p.Dependencies))
	}
}

func TestAReferenceMayHaveAShortVersion(t *testing.T) {
	dir := t.TempDir()
	for _, version := range []string{"1.0.0", "1.2.0", "1.2.0-rc.1+build"} {
		check(t, os.WriteFile(filepath.Join(dir, "q-"+version+".json"), []byte(`{"name": "q"}`), 0o600))
	}
	for written, want := range map[string]string{
		"v1": "1.0.0", "v1.2": "1.2.0", "v1.2.0": "1.2.0", "v1.2%20": "1.2.0", "v1.2.0-rc.1+build": "1.2.0-rc.1+build",
		"1.2.0": "", "v01.2": "", "v1.2-rc.1": "", "v1.2+build": "", "v1.": "", "vv1": "", "v": "",
	} {
		pkg, got := schema.Read("p.json", referring("p", "/q/"+written+"/schema.json#/provider"), schema.Options{SchemasDir: dir})
		if want == "" && !strings.Contains(lines(got), "error: invalid reference") {
			t.Errorf("%s: want a refusal, got %s", written, lines(got))
		}
		if want != "" && (len(got) > 0 || pkg.Dependencies[0].Version != want) {
			t.Errorf("%s: want version %s, got %s", written, want, lines(got))
		}
	}
}

func TestThePackagePulumiIsBuiltIn(t *testing.T) {
	for ref, token := range map[string]string{
		"/pulumi/v3.0.0/schema.json#/resources/pulumi:pulumi:StackReference": "pulumi:pulumi:StackReference",
		"/pulumi/v3.250.0/schema.json#/resources/pulumi:index:Stash":         "pulumi:index:Stash",
		"/pulumi/v1/schema.json#/provider":                                   "pulumi:providers:pulumi",
	} {
		pkg, got := schema.Read("p.json", referring("p", ref), schema.Options{})
		if len(got) > 0 {
			t.Fatalf("%s: %s", ref, lines(got))
		}
		r := pkg.Objects[0].Properties[0].Type.Resource
		if r.Token != token || r.Module != "" || r.Package.Name != "pulumi" || len(pkg.Dependencies) != 1 || pkg.Dependencies[0] != r.Package {
			t.Errorf("%s leads to %s in module %q of package %q", ref, r.Token, r.Module, r.Package.Name)
		}
	}
}

func TestListedDependenciesNeedNoSchema(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "q-2.0.0.json"), []byte(`{"name": "q", "namespace": "acme", "types": "never bound"}`), 0o600))
	pkg, got := schema.Read("p.json", []byte(`{"name": "p", "dependencies": [
		{"name": "r"}, {"name": "q", "version": "2.0.0"}, {"name": "q", "version": "v2.0.0"}, {"name": "p"}, {"name": "../q"}, 7,
		{"name": "plugin", "version": "9.0.0", "parameterization": {"name": "s", "version": "1.0.0", "value": ""}}
	]}`), schema.Options{SchemasDir: dir})
	if len(got) > 0 {
		t.Fatal(lines(got))
	}
	want := []schema.Requirement{{Name: "q", Version: "2.0.0", Namespace: "acme"}, {Name: "r"}, {Name: "s", Version: "1.0.0"}}
	if diff := cmp.Diff(want, pkg.Requirements); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestReferencesStayInsideTheFolder(t *testing.T) {
	outside := t.TempDir()
	dir := filepath.Join(outside, "schemas")
	check(t, os.Mkdir(dir, 0o700))
	check(t, os.WriteFile(filepath.Join(outside, "q.json"), []byte(`{"name": "q"}`), 0o600))
	for _, path := range []string{
		"../q/v1.0.0/schema.json", "/..%2Fq/v1.0.0/schema.json", `/..\q/v1.0.0/schema.json`, "/q/v1.0.0-..%2F..%2F..%2Fq/schema.json",
		"../q.json", filepath.Join(outside, "q.json"), "file://" + filepath.ToSlash(outside) + "/q/v1.0.0/schema.json",
	} {
		_, got := schema.Read("p.json", referring("p", path+"#/provider"), schema.Options{SchemasDir: dir})
		if len(got) != 1 || !strings.HasPrefix(got[0].Message, "invalid reference") {
			t.Errorf("%s: got %s", path, lines(got))
		}
	}
}

func TestALongChainOfRequiredObjects(t *testing.T) {
	const length = 20_000
	var text bytes.Buffer
	text.WriteString(`{"name": "p", "types": {"p::End": {"type": "object"}`)
	for i := range length {
		fmt.Fprintf(&text, `,"p::T%d": {"type": "object", "required": ["v"], "properties": {"v": {"$ref": "#/types/p::T%d"}}}`, i, (i+1)%length)
	}
	_, got := schema.Read("p.json", append(text.Bytes(), "}}"...), schema.Options{})
	if len(got) != 1 || !strings.Contains(got[0].Message, "T7.v -> ... -> T0;") {
		t.Errorf("%.500s", lines(got))
	}
}
