package growing

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/report"
	"github.com/sdkloom/sdkloom/schema"
)

// Lister lists a package in one language, with the pins of its last release.
type Lister func(pkg *schema.Package, pins []api.Pin) (*api.Listing, schema.Diagnostics)

// CheckAdditions requires that no addition to a schema loses a symbol or breaks a program.
// Configure draws the language's options.
func CheckAdditions(t *testing.T, configure func(*rapid.T, Schema), list Lister) {
	rapid.Check(t, func(t *rapid.T) {
		g := New(t)
		configure(t, g)
		var released *api.Listing
		var pins []api.Pin
		var earlier []byte
		for range rapid.IntRange(2, 5).Draw(t, "releases") {
			for range rapid.IntRange(1, 8).Draw(t, "additions") {
				g.Grow()
			}
			pkg, data := g.Read()
			if pkg == nil {
				t.Skip("invalid schema")
			}
			listing, diagnostics := list(pkg, pins)
			if listing == nil {
				t.Fatalf("%v\nin %s", diagnostics, data)
			}
			now := declarations(t, listing, data)
			if released != nil {
				for name, text := range declarations(t, released, earlier) {
					if now[name] == "" {
						t.Fatalf("lost %q: %s\nfrom %s\nto %s", name, text, earlier, data)
					}
				}
				changes := api.Compare(released, listing)
				if at := slices.IndexFunc(changes, func(c api.Change) bool { return c.Breaking }); at >= 0 {
					t.Fatalf("%s: %v\nfrom %s\nto %s", report.Line(changes[at]), changes[at].Symbols, earlier, data)
				}
			}
			// A release that is generated again, now with its own record, is the same release.
			again, _ := list(pkg, listing.Pins)
			if diff := cmp.Diff(inAnyOrder(listing), inAnyOrder(again)); diff != "" {
				t.Fatalf("its own pins change a release:\n%s\nin %s", diff, data)
			}
			released, pins, earlier = listing, listing.Pins, data
		}
	})
}

// inAnyOrder returns a listing's pins and symbols as sorted lines.
func inAnyOrder(listing *api.Listing) (lines []string) {
	for _, pin := range listing.Pins {
		lines = append(lines, fmt.Sprint(pin))
	}
	for _, pkg := range listing.Packages {
		for _, s := range pkg.Symbols {
			lines = append(lines, fmt.Sprintln(pkg.Path, pkg.Name, s.Owner, s.Name, s.Type, s.Binding, s.Value, *s.Origin))
		}
	}
	slices.Sort(lines)
	return lines
}

// declarations requires that no two symbols have one name.
func declarations(t *rapid.T, listing *api.Listing, data []byte) map[[3]string]string {
	texts := map[[3]string]string{}
	for _, pkg := range listing.Packages {
		for i, symbol := range pkg.Symbols {
			name := [3]string{pkg.Path, symbol.Owner, symbol.Name}
			if texts[name] != "" {
				t.Fatalf("%q is declared twice in %s", name, data)
			}
			texts[name] = listing.Declaration(&pkg.Symbols[i])
		}
	}
	return texts
}
