package golang

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/golang/internal/list"
	"github.com/sdkloom/sdkloom/internal/guard/report"
	"github.com/sdkloom/sdkloom/schema"
)

// failer is what tests and property tests have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func listingOf(t failer, flavor Flavor, pkg *schema.Package, only *gen.Selection) *api.Listing {
	t.Helper()
	listing, diagnostics := flavor.List(pkg, only)
	if listing == nil {
		t.Fatalf("%v", diagnostics)
	}
	return listing
}

func listingText(listing *api.Listing) string {
	var text bytes.Buffer
	report.Listing(&text, listing)
	return text.String()
}

// renderedListing lists the text that the flavor writes.
func renderedListing(t failer, flavor Flavor, pkg *schema.Package, only *gen.Selection, importPath string) *api.Listing {
	t.Helper()
	plan, diagnostics := flavor.Plan(pkg, only)
	if diagnostics.HasErrors() {
		t.Fatalf("%v", diagnostics)
	}
	packages, err := list.Files(plan.Files, importPath)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return &api.Listing{ImportPath: importPath, Packages: packages}
}

func TestListingThePlanEqualsListingTheSource(t *testing.T) {
	var paths []string
	for _, pattern := range []string{"go/*/schema.*", "go/*/*/schema.*"} {
		found, _ := filepath.Glob("../../testdata/golden/" + pattern)
		paths = append(paths, found...)
	}
	listed := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pkg, _ := schema.Read(path, data, schema.Options{SchemasDir: filepath.Join(filepath.Dir(path), "schemas")})
		if pkg == nil {
			continue // a case for an error
		}
		if plan, _ := (Flavor{}).Plan(pkg, nil); plan == nil {
			continue
		}
		listed++
		selections := []*gen.Selection{nil}
		if len(pkg.Resources) > 0 {
			only, _ := gen.Select(pkg, []string{pkg.Resources[0].Token})
			selections = append(selections, only)
		}
		for _, only := range selections {
			planned := listingOf(t, Flavor{}, pkg, only)
			if diff := cmp.Diff(listingText(renderedListing(t, Flavor{}, pkg, only, planned.ImportPath)), listingText(planned)); diff != "" {
				t.Errorf("%s (-source +plan):\n%s", path, diff)
			}
		}
	}
	if listed < 5 {
		t.Errorf("found only %d golden schemas", listed)
	}
}

func TestOverlaysAreListedWithTheSDK(t *testing.T) {
	pkg, diagnostics := schema.Read("s.yaml", []byte("name: p\nresources: {'p:index:Server': {}}"), schema.Options{})
	if pkg == nil {
		t.Fatal(diagnostics)
	}
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "p"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "p", "extra.go"), []byte("package p\nfunc (s *Server) Wait(d time.Duration) {}"), 0o600); err != nil {
		t.Fatal(err)
	}
	plain, overlaid := listingOf(t, Flavor{}, pkg, nil), listingOf(t, Flavor{Overlays: dir}, pkg, nil)
	if changes := api.Compare(plain, overlaid); len(changes) != 1 || changes[0].Symbols[0].New != "func (s *Server) Wait(d time.Duration)" {
		t.Errorf("the overlay's method is not the one change: %v", changes)
	}
	for _, symbol := range overlaid.Packages[0].Symbols {
		if strings.HasPrefix(symbol.Name, "NewServer") && symbol.Origin.Token != "p:index:Server" {
			t.Errorf("%s comes from %v", symbol.Name, symbol.Origin)
		}
	}
}
