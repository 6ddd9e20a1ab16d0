package api_test

import (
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
