package source

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/schema"
)

// publishedMark is the pin of a record whose symbols come from Go source, and the rest from a schema.
var publishedMark = api.Pin{Kind: "record", Token: "symbols", Key: "from", Value: "source"}

// isPublished reports whether a record's symbols are those of the release's own source.
func isPublished(recorded *api.Listing) bool {
	return len(recorded.Pins) == 0 || slices.Contains(recorded.Pins, publishedMark)
}

// lister lists one source again, with other settings.
type lister func(Reader) ([]*api.Listing, error)

// pinPublished returns a release's published symbols with the pins and facts of its schema.
// Today's generator may give that schema other symbols, but those are not what users have.
func (r Recorder) pinPublished(published, planned *api.Listing, list lister) *api.Listing {
	found := match(published, planned)
	// A release that was generated without records may not have kept the names of those before it.
	if len(found.lost) > 0 {
		unpinned := r.Reader
		unpinned.Records, unpinned.Report, unpinned.Settings.Runtime = nil, func(schema.Diagnostics) {}, planned.Runtime
		unpinned.Languages = []string{guard.Go}
		if other, err := list(unpinned); err == nil {
			if otherFound := match(published, other[0]); len(otherFound.lost) < len(found.lost) {
				planned, found = other[0], otherFound
			}
		}
	}

	pinned := *published
	// A schema's SDK is the same on every platform, so later comparisons have no use for those.
	pinned.Facts, pinned.Runtime, pinned.Platforms = planned.Facts, planned.Runtime, nil
	pinned.Pins = slices.Concat(planned.Pins, []api.Pin{publishedMark})
	var gained []string
	for _, symbol := range found.unpublished {
		gained = append(gained, guard.SymbolName{Owner: symbol.Owner, Name: symbol.Name}.String())
		if symbol.Owner == "" && symbol.Origin != nil {
			pinned.Pins = append(pinned.Pins, api.Pin{Kind: symbol.Origin.Kind, Token: symbol.Origin.Token, Key: guard.UnpublishedPin + symbol.Name, Value: "true"})
		}
	}
	for _, pkg := range pinned.Packages {
		for i := range pkg.Symbols {
			pkg.Symbols[i].Origin = found.origins[&pkg.Symbols[i]]
		}
	}
	if len(gained) > 0 {
		r.warnf("the record keeps what v%s published, and its schema now gives more, such as %s; "+
			"the next release adds that, unless an older --runtime leaves it out", published.Version, slices.Min(gained))
	}
	if len(found.lost) > 0 {
		r.warnf("the record keeps what v%s published, and its schema now gives less, such as no %s; "+
			"a check reports that as a break, unless --overlays or a newer --runtime brings it", published.Version, slices.Min(found.lost))
	}
	return &pinned
}

// matching is how the symbols of a release's source and of its schema correspond.
type matching struct {
	origins map[*api.Symbol]*api.Origin // of the published symbols
	// unpublished are only in the schema's SDK, and lost only in the source.
	unpublished []*api.Symbol
	lost        []string
}

func match(published, planned *api.Listing) matching {
	found := matching{origins: map[*api.Symbol]*api.Origin{}}
	for _, pkg := range published.Packages {
		unmatched, top := map[guard.SymbolName]*api.Symbol{}, map[string]*api.Origin{}
		if counterpart := samePackage(planned, published, pkg); counterpart != nil {
			for i := range counterpart.Symbols {
				symbol := &counterpart.Symbols[i]
				if unmatched[guard.SymbolName{Owner: symbol.Owner, Name: symbol.Name}] = symbol; symbol.Owner == "" {
					top[symbol.Name] = symbol.Origin
				}
			}
		}
		for i := range pkg.Symbols {
			symbol := &pkg.Symbols[i]
			name := guard.SymbolName{Owner: symbol.Owner, Name: symbol.Name}
			if counterpart := unmatched[name]; counterpart != nil {
				found.origins[symbol] = counterpart.Origin
				delete(unmatched, name)
			} else {
				found.origins[symbol], found.lost = top[symbol.Owner], append(found.lost, name.String())
			}
		}
		for _, symbol := range unmatched {
			found.unpublished = append(found.unpublished, symbol)
		}
	}
	return found
}

// samePackage finds a package of other in a listing, which may start at another folder of the module.
func samePackage(listing, other *api.Listing, wanted *api.Package) *api.Package {
	importPath := func(l *api.Listing, pkg *api.Package) string {
		return guard.WithoutMajor(path.Join(l.ImportPath, pkg.Path))
	}
	for _, isSame := range []func(*api.Package) bool{
		func(pkg *api.Package) bool {
			return strings.EqualFold(importPath(listing, pkg), importPath(other, wanted))
		},
		func(pkg *api.Package) bool { return pkg.Path == wanted.Path },
	} {
		if at := slices.IndexFunc(listing.Packages, isSame); at >= 0 {
			return listing.Packages[at]
		}
	}
	return nil
}
