package api_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen/golang"
	"github.com/sdkloom/sdkloom/gen/python"
	"github.com/sdkloom/sdkloom/gen/typescript"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/outline"
	"github.com/sdkloom/sdkloom/internal/guard/report"
	"github.com/sdkloom/sdkloom/internal/guard/source"
	"github.com/sdkloom/sdkloom/internal/testkit/growing"
	"github.com/sdkloom/sdkloom/schema"
)

// listAll lists a schema in every language, with the pins of a release if there is one.
func listAll(t *testing.T, text string, released []*api.Listing) []*api.Listing {
	t.Helper()
	pkg, diagnostics := schema.Read("schema.yaml", []byte("name: p\n"+text), schema.Options{})
	if pkg == nil {
		t.Fatal(diagnostics)
	}
	return listPackage(t, pkg, released)
}

func listPackage(t rapid.TB, pkg *schema.Package, released []*api.Listing) (listings []*api.Listing) {
	var pins []api.Pin
	for _, listing := range released {
		pins = append(pins, listing.Pins...)
	}
	add := func(listing *api.Listing, diagnostics schema.Diagnostics) {
		if listings = append(listings, listing); listing == nil {
			t.Fatal(diagnostics)
		}
	}
	add(golang.Flavor{Pins: pins}.List(pkg, nil))
	add(typescript.Flavor{Pins: &pins}.List(pkg, nil))
	add(python.Flavor{Pins: pins}.List(pkg, nil))
	add(outline.DotNet.List(pkg, nil, source.Settings{}))
	add(outline.Java.List(pkg, nil, source.Settings{}))
	return listings
}

func breaksOf(changes []api.Change) (lines []string) {
	for _, change := range changes {
		if change.Symbols = nil; change.Breaking {
			lines = append(lines, report.LineIn(change, guard.Languages))
		}
	}
	return lines
}

func TestEachBreakNamesItsLanguages(t *testing.T) {
	eachPair(t, "testdata/languages.txtar", func(t *testing.T, before, after, want string) {
		earlier := listAll(t, before, nil)
		unpinned, pinned := breaksOf(api.CompareAll(earlier, listAll(t, after, nil))), breaksOf(api.CompareAll(earlier, listAll(t, after, earlier)))
		got := slices.Clone(pinned)
		for _, line := range unpinned {
			if !slices.Contains(pinned, line) {
				got = append(got, "without pins: "+line)
			}
		}
		if diff := cmp.Diff(strings.TrimSpace(want), strings.Join(got, "\n")); diff != "" {
			t.Errorf("breaks (-want +got):\n%s\nall:\n%s", diff, strings.Join(got, "\n"))
		}
	})
}

// Waivers name a break by its heading, and those of earlier releases of gen knew only Go's.
func TestOtherLanguagesChangeNothingThatIsSaidOfGo(t *testing.T) {
	for _, path := range []string{"testdata/schemas.txtar", "testdata/languages.txtar"} {
		eachPair(t, path, func(t *testing.T, before, after, _ string) {
			earlier, later := listAll(t, before, nil), listAll(t, after, nil)
			all := api.CompareAll(earlier, later)
			for _, inGo := range api.Compare(earlier[0], later[0]) {
				at := slices.IndexFunc(all, func(c api.Change) bool { return c.Subject == inGo.Subject })
				if at < 0 || inGo.Breaking && report.Heading(all[at]) != report.Heading(inGo) {
					t.Fatalf("lost %s", report.Line(inGo))
				}
				if !slices.Equal(all[at].Symbols, inGo.Symbols) || slices.Contains(all[at].Languages, "go") != inGo.Breaking {
					t.Errorf("%s became %v", report.Line(inGo), all[at])
				}
			}
		})
	}
}

// A waiver that was written for Go alone must accept a removal in every language.
func TestARemovalHasGosHeadingInEveryLanguage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := growing.New(t)
		var packages [2]*schema.Package
		var texts [2][]byte
		for i := range packages {
			for range rapid.IntRange(1, 6).Draw(t, "additions") {
				g.Grow()
			}
			if packages[i], texts[i] = g.Read(); packages[i] == nil {
				t.Skip("invalid schema")
			}
		}
		// The larger schema is released first, with the pins of the smaller, so that no name has to pass to another.
		released := listPackage(t, packages[1], listPackage(t, packages[0], nil))
		pinned := released[:3] // Names pass all the same in .NET and Java.
		for _, change := range api.CompareAll(pinned, listPackage(t, packages[0], released)) {
			if change.Breaking && change.Languages[0] != "go" {
				t.Fatalf("%s\nfrom %s\nto %s", report.LineIn(change, guard.Languages), texts[1], texts[0])
			}
		}
	})
}
