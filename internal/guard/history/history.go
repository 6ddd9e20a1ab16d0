package history

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/internal/guard/report"
)

// History is the life of one package.
type History struct {
	Package    string    `json:"package"`
	ImportPath string    `json:"importPath,omitempty"`
	Language   string    `json:"language,omitempty"` // empty for Go
	Releases   []Release `json:"releases"`           // newest first

	packageName string
	// unrecorded counts the releases that were recorded without the language.
	unrecorded int
}

// Release is what one release changed. A pre-release has no entries and no counts.
type Release struct {
	Version string  `json:"version"`
	Date    string  `json:"date"`
	Symbols int     `json:"symbols"`
	Added   int     `json:"added"`
	Removed int     `json:"removed"`
	Entries []Entry `json:"entries"`

	// preview is what a pre-release changed since the full release before it, if there is one.
	preview *Release
	since   string
}

// Entry is one line.
type Entry struct {
	// Change is "added" or "removed", or empty for an old type whose members changed.
	Change   string  `json:"change,omitempty"`
	Name     string  `json:"name"`
	Synopsis string  `json:"synopsis"`
	Members  []Entry `json:"members,omitempty"`

	kind api.Kind
}

// Read returns the history of a package in one language. The package may be left out if there is only one.
func Read(store *record.Store, language, pkg string) (*History, error) {
	outlines, err := readOutlines(store, language)
	if err != nil {
		return nil, err
	}
	at, err := locate(outlines, pkg)
	if err != nil {
		return nil, err
	}
	history := &History{Package: at.pkg.Path, ImportPath: at.importPath(), Language: language, unrecorded: len(store.Versions()) - len(outlines)}
	before, latest := symbols{}, ""
	for _, outline := range outlines {
		version, wanted := guard.Version("v"+outline.Version), at.pathIn(outline)
		listing, err := store.Read(version, language, func(path string) bool { return path == wanted })
		if err != nil {
			return nil, err
		}
		for _, pkg := range listing.Packages {
			history.packageName = cmp.Or(pkg.Name, history.packageName)
		}
		release, now := Release{Version: string(version), Date: listing.Date, Entries: []Entry{}}, symbolsOf(listing)
		if version.IsFull() {
			release.compare(listing, before, now)
			before, latest = now, release.Version
		} else {
			release.preview, release.since = &Release{Version: release.Version, Date: release.Date}, latest
			release.preview.compare(listing, before, now)
		}
		history.Releases = append(history.Releases, release)
	}
	slices.Reverse(history.Releases)
	return history, nil
}

// symbols holds a release's symbols by owner and name.
type symbols map[guard.SymbolName]*api.Symbol

func nameOf(symbol *api.Symbol) guard.SymbolName {
	return guard.SymbolName{Owner: symbol.Owner, Name: symbol.Name}
}

func symbolsOf(listing *api.Listing) symbols {
	found := symbols{}
	for _, pkg := range report.Documented(listing) {
		for i := range pkg.Symbols {
			if symbol := &pkg.Symbols[i]; symbol.Kind != api.Embedded {
				found[nameOf(symbol)] = symbol
			}
		}
	}
	if listing.Language != guard.Go {
		return found
	}
	// Documentation shows no members under an alias.
	maps.DeleteFunc(found, func(key guard.SymbolName, _ *api.Symbol) bool {
		owner := found[guard.SymbolName{Name: key.Owner}]
		return owner != nil && owner.Value != ""
	})
	return found
}

// compare takes the listing only for its language.
func (r *Release) compare(listing *api.Listing, before, after symbols) {
	layout := layoutOf(listing)
	top := map[string]*Entry{}
	collect := func(change string, from, other symbols) (count int) {
		for key, symbol := range from {
			// A member that is now only promoted still works, so it was not removed.
			counterpart := other[key]
			onBothSides := counterpart != nil && (change == guard.Removed || !counterpart.Implied)
			if symbol.Implied || onBothSides {
				continue
			}
			count++
			entry := Entry{Change: change, Name: key.String(), Synopsis: layout.synopsis(from, symbol), kind: symbol.Kind}
			heading := cmp.Or(layout.parent(from, symbol), symbol.Name)
			if top[heading] == nil {
				top[heading] = layout.heading(from, heading)
			}
			if heading == entry.Name {
				entry.Members = top[heading].Members
				top[heading] = &entry
			} else {
				top[heading].Members = append(top[heading].Members, entry)
			}
		}
		return count
	}
	r.Added, r.Removed = collect(guard.Added, after, before), collect(guard.Removed, before, after)
	for _, symbol := range after {
		if !symbol.Implied {
			r.Symbols++
		}
	}
	for _, entry := range top {
		slices.SortFunc(entry.Members, func(a, b Entry) int {
			return cmp.Or(memberOrder[a.kind]-memberOrder[b.kind], cmp.Compare(a.Synopsis, b.Synopsis), cmp.Compare(a.Name, b.Name))
		})
		r.Entries = append(r.Entries, *entry)
	}
	slices.SortFunc(r.Entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.Name, b.Name)) })
}

var memberOrder = map[api.Kind]int{api.Field: 0, api.InterfaceMethod: 0, api.Const: 1, api.Var: 2, api.Func: 3, api.Method: 4}
