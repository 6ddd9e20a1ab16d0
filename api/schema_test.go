package api_test

import (
	"slices"
	"testing"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen/golang"
	"github.com/sdkloom/sdkloom/schema"
)

func TestCompareSchemas(t *testing.T) {
	eachPair(t, "testdata/schemas.txtar", func(t *testing.T, before, after, want string) {
		var listings []*api.Listing
		for _, text := range []string{before, after} {
			pkg, diagnostics := schema.Read("schema.yaml", []byte("name: p\n"+text), schema.Options{})
			if pkg == nil {
				t.Fatal(diagnostics)
			}
			listing, diagnostics := golang.Flavor{}.List(pkg, nil)
			if listing == nil {
				t.Fatal(diagnostics)
			}
			listings = append(listings, listing)
		}
		expectChanges(t, listings[0], listings[1], want)
	})
}

func TestAFlavorKeepsOnlyThePinsOfItsLanguage(t *testing.T) {
	pkg, _ := schema.Read("schema.yaml", []byte(`{name: p, resources: {"p:index:Server": {}}}`), schema.Options{})
	for language, wantKept := range map[string]bool{"": true, "typescript": false} {
		pin := api.Pin{Kind: "resource", Token: "p:index:Server", Key: "name", Value: "Host", Language: language}
		listing, _ := golang.Flavor{Pins: []api.Pin{pin}}.List(pkg, nil)
		if kept := slices.ContainsFunc(listing.Pins, func(p api.Pin) bool { return p.Value == "Host" }); kept != wantKept {
			t.Errorf("a pin of %q: kept is %t", language, kept)
		}
	}
}
