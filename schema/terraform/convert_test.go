package terraform_test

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
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom"
	"github.com/sdkloom/sdkloom/internal/testkit/corpus"
	"github.com/sdkloom/sdkloom/internal/testkit/dumptest"
	"github.com/sdkloom/sdkloom/internal/tf/tfview"
	"github.com/sdkloom/sdkloom/schema"
)

// checkExact converts a dump, reads the printed schema back, and rebuilds the dump from that.
func checkExact(t rapid.TB, data []byte, want dumptest.Provider) {
	var converted bytes.Buffer
	if diagnostics := sdkloom.Convert(&converted, "dump.json", data, sdkloom.LoadOptions{}, nil); diagnostics.HasErrors() {
		t.Fatal(diagnostics)
	}
	pkg, diagnostics := schema.Read("schema.json", converted.Bytes(), schema.Options{})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	view, diagnostics := tfview.New(pkg)
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	want, got := want.WithoutIDNotes(), dumptest.FromView(view)
	if !bytes.Equal(want.JSON(), got.JSON()) {
		t.Fatalf("the view differs from the dump (-want +got):\n%.4000s", cmp.Diff(want, got, cmpopts.EquateEmpty()))
	}
}

func TestConversionLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		provider := dumptest.Draw(t)
		checkExact(t, provider.JSON(), provider)
	})
}

func TestRealDumpsLoseNothing(t *testing.T) {
	for _, file := range corpus.Files(t, "corpus/terraform/*.json") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			var dump struct {
				Providers map[string]dumptest.Provider `json:"provider_schemas"`
			}
			if err := json.Unmarshal(data, &dump); err != nil || len(dump.Providers) != 1 {
				t.Fatal(len(dump.Providers), err)
			}
			for _, provider := range dump.Providers {
				checkExact(t, data, provider)
			}
		})
	}
}

func load(t *testing.T, provider dumptest.Provider, overrides string) (*schema.Package, schema.Diagnostics) {
	t.Helper()
	var options sdkloom.LoadOptions
	if overrides != "" {
		t.Chdir(t.TempDir())
		options.Overrides = "overrides.yaml"
		if err := os.WriteFile(options.Overrides, []byte(overrides), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return sdkloom.Load("dump.json", provider.JSON(), options)
}

// withEqualBlocks returns two resources that each have count equal blocks.
func withEqualBlocks(count int) dumptest.Provider {
	blocks := map[string]dumptest.Nesting{}
	for i := range count {
		blocks[fmt.Sprintf("part_%03d", i)] = dumptest.Nesting{Mode: "single", Block: &dumptest.Block{
			Attributes: map[string]dumptest.Attribute{"size": {Type: "number", Optional: true}},
		}}
	}
	body := dumptest.Schema{Block: dumptest.Block{Blocks: blocks}}
	return dumptest.Provider{Resources: map[string]dumptest.Schema{"shop_a": body, "shop_b": body}}
}

func TestSharing(t *testing.T) {
	for name, c := range map[string]struct {
		blocks    int
		overrides string
		types     int
	}{
		"few blocks have a type each":        {250, "", 500},
		"many share, within their resource":  {251, "", 2},
		"an override makes a block its own":  {251, "attributes: {shop_a.part_007.size: {integer: true}}", 3},
		"equal overrides keep a block equal": {251, "attributes: {'**.size': {integer: true}}", 2},
		"sharing can be turned off":          {251, "resources: {shop_a: {shareTypes: false}}", 252},
		"sharing can be turned on":           {3, "resources: {shop_a: {shareTypes: true}}", 4},
	} {
		t.Run(name, func(t *testing.T) {
			pkg, diagnostics := load(t, withEqualBlocks(c.blocks), c.overrides)
			if len(diagnostics) > 0 {
				t.Fatal(diagnostics)
			}
			if len(pkg.Objects) != c.types || pkg.Objects[0].Name() != "APart000" {
				t.Errorf("got %d types, the first %s; want %d, the first APart000", len(pkg.Objects), pkg.Objects[0].Name(), c.types)
			}
		})
	}
}

func TestTheMostSpecificKeyWins(t *testing.T) {
	keys := []string{"  '**.size': {integer: true}", "  shop_a.*.size: {integer: false}", "  shop_a.part_001.size: {integer: true}"}
	for range 2 {
		slices.Reverse(keys)
		pkg, diagnostics := load(t, withEqualBlocks(2), "attributes:\n"+strings.Join(keys, "\n"))
		if len(diagnostics) > 0 {
			t.Fatal(diagnostics)
		}
		var got []schema.Kind
		for _, object := range pkg.Objects {
			got = append(got, object.Properties[0].Type.Kind)
		}
		if want := []schema.Kind{schema.KindNumber, schema.KindInt, schema.KindInt, schema.KindInt}; !slices.Equal(got, want) {
			t.Errorf("got kinds %v, want %v", got, want)
		}
	}
}

func TestModules(t *testing.T) {
	provider := dumptest.Provider{Resources: map[string]dumptest.Schema{"shop_vpc": {}, "shop_vpc_link": {}, "shop_db_user": {}, "shop_db_log_sink": {}, "other_cart": {}}}
	pkg, diagnostics := load(t, provider, "modules: {shop_vpc: net, shop_db_: db, shop_db_log_: db/logs}")
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	var got []string
	for _, r := range pkg.Resources {
		got = append(got, r.Token)
	}
	want := []string{"shop:db/logs/sink:Sink", "shop:db/user:User", "shop:index/cart:Cart", "shop:net/vpc:Vpc", "shop:net/vpcLink:VpcLink"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOverridesDiagnostics(t *testing.T) {
	for overrides, want := range map[string]string{
		"version: 2":                                             "1:10: error: this release reads overrides of version 1, not 2",
		"attrbutes: {}":                                          `1:1: warning: unknown key "attrbutes" is ignored; did you mean "attributes"?`,
		"modules: {cart_: cart}":                                 `1:11: warning: no resource or data source starts with "cart_"`,
		"modules: {shop_: ../up}":                                `1:18: error: expected a module such as "batch" or "apps/v1", found the string "../up"`,
		"resources: {shop_aa: {name: A}}":                        `1:13: warning: "shop_aa" matches nothing; did you mean "shop_a"?`,
		"resources: {data.shop_a: {}}":                           `1:13: warning: "data.shop_a" matches nothing`,
		"resources: {shop_a: {name: 'a b'}}":                     `1:28: error: invalid name "a b"`,
		"resources: {shop_a: {name: B}}":                         `warning: shop_b is B2, as the name B is taken`,
		"resources: {shop_a: {timeouts: {create: 5}}}":           `1:41: error: expected a duration such as "90s" or "1h30m", found the number 5`,
		"attributes: {'shop_[': {}}":                             `1:14: error: "shop_[" is not a valid pattern`,
		"attributes: {shop_a.*.size: {default: big}}":            `1:39: error: expected a finite number, found the string "big"`,
		"attributes: {shop_a.*.size: {secret: 1}}":               `1:38: error: expected a boolean, found the number 1`,
		"attributes: {shop_a.*: {default: 1}}":                   `1:25: warning: "default" has no effect on "shop_a.*": it needs a boolean, a number or a string`,
		"attributes: {shop_a.part_000: {conflictsWith: [size]}}": `1:32: warning: "conflictsWith" has no effect on "shop_a.part_000": there is no attribute "size"`,
		"language: {go: {importBasePath: [a]}}":                  `1:33: error: expected a string, found a list`,
	} {
		_, diagnostics := load(t, withEqualBlocks(1), overrides)
		if len(diagnostics) != 1 || !strings.Contains(diagnostics[0].String(), want) {
			t.Errorf("%s\n got %v\nwant %s", overrides, diagnostics, want)
		}
	}
}

func TestMalformedDumps(t *testing.T) {
	inBlock := func(block string) string {
		return `{"provider_schemas": {"shop": {"resource_schemas": {"shop_a": {"block": ` + block + `}}}}}`
	}
	for dump, want := range map[string]string{
		`{"format_version": "1.0"}`:                                                                       `1:1: error: the file holds no provider's schema`,
		`{"format_version": "2.0", "provider_schemas": {}}`:                                               `1:20: error: this release reads Terraform's format_version 0 and 1`,
		`{"provider_schemas": []}`:                                                                        `1:22: error: expected an object, found a list`,
		`{"provider_schemas": {"a/b": {}, "a/c": {}}}`:                                                    `1:2: error: the dump holds several providers; pick one with --provider: a/b, a/c`,
		inBlock(`{"attributes": {"x": {}}}`):                                                              `1:89: error: attribute "x" has neither a "type" nor a "nested_type"`,
		inBlock(`{"attributes": {"x": {"type": ["list"]}}}`):                                              `1:103: error: expected a Terraform type such as`,
		inBlock(`{"attributes": {"x": {"type": "text"}}}`):                                                `1:103: error: expected a Terraform type such as`,
		inBlock(`{"attributes": {"x": {"type": ["Set", 1]}}}`):                                            `1:104: error: expected list, set, map, tuple or object, found the string "Set"`,
		inBlock(`{"attributes": {"": {"type": "bool"}}}`):                                                 `1:89: error: a name must not be empty`,
		inBlock(`{"block_types": {"x": {"nesting_mode": 1}}}`):                                            `1:112: error: the "nesting_mode" of "x" must be single, group, list, set or map`,
		inBlock(`{"attributes": {"x": {"type": "bool"}}, "block_types": {"x": {"nesting_mode": "set"}}}`): `error: "x" is both an attribute and a block`,
	} {
		pkg, diagnostics := sdkloom.Load("dump.json", []byte(dump), sdkloom.LoadOptions{})
		if pkg != nil || len(diagnostics) != 1 || !strings.Contains(diagnostics[0].String(), want) {
			t.Errorf("%s\n got %v\nwant %s", dump, diagnostics, want)
		}
	}
}
