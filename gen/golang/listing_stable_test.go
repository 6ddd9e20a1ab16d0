package golang

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/report"
	"github.com/sdkloom/sdkloom/internal/testkit/growing"
	"github.com/sdkloom/sdkloom/schema"
)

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
	checkReleases(t, growing.Schema.Grow)
}

func TestNoCompatibleChangeLosesOrChangesASymbol(t *testing.T) {
	checkReleases(t, func(g growing.Schema) {
		g.Grow()
		for range 3 {
			g.ChangeCompatibly()
		}
	})
}

// checkReleases changes a schema step by step, and requires that each release keeps all that the one before it had.
func checkReleases(t *testing.T, step func(growing.Schema)) {
	rapid.Check(t, func(t *rapid.T) {
		g := growing.New(t)
		options := g.Options("go")
		options["generics"] = g.Pick("generics", "none", "none", "side-by-side", "generics-only")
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
			pkg, data := g.Read()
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
			g.Release()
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
