package history

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/internal/guard/report"
)

// History is the life of one package.
type History struct {
	Package    string    `json:"package"`
	ImportPath string    `json:"importPath,omitempty"`
	Releases   []Release `json:"releases"` // newest first
}

// Release is what one release changed. A pre-release has no entries and no counts.
type Release struct {
	Version string  `json:"version"`
	Date    string  `json:"date"`
	Symbols int     `json:"symbols"`
	Added   int     `json:"added"`
	Removed int     `json:"removed"`
	Entries []Entry `json:"entries"`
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

// Read returns the history of a package, which may be left out if there is only one.
func Read(store *record.Store, pkg string) (*History, error) {
	history, paths, err := locate(store, pkg)
	if err != nil {
		return nil, err
	}
	before := symbols{}
	for _, version := range store.Versions() {
		listing, err := store.Read(version, guard.Go, func(path string) bool { return path == paths[version] })
		if err != nil {
			return nil, err
		}
		release := Release{Version: string(version), Date: listing.Date, Entries: []Entry{}}
		if version.IsFull() {
			now := symbolsOf(listing)
			release.compare(before, now)
			before = now
		}
		history.Releases = append(history.Releases, release)
	}
	slices.Reverse(history.Releases)
	return history, nil
}

// locate finds the package's path in each record, as records may have been made from different folders.
func locate(store *record.Store, wanted string) (*History, map[guard.Version]string, error) {
	outlines, importPaths, latestPath := map[guard.Version]*api.Listing{}, map[string]string{}, map[string]string{}
	for _, version := range store.Versions() {
		outline, err := store.Read(version, guard.Go, func(string) bool { return false })
		if err != nil {
			return nil, nil, err
		}
		outlines[version] = outline
		outline.Packages = report.Documented(outline)
		for _, pkg := range outline.Packages {
			importPath := importPathOf(outline, pkg)
			if earlier := latestPath[importPath]; importPath != "" && importPaths[earlier] == importPath {
				delete(importPaths, earlier)
			}
			importPaths[pkg.Path], latestPath[importPath] = importPath, pkg.Path
		}
	}
	if len(outlines) == 0 {
		return nil, nil, fmt.Errorf("%s holds no record", store.Dir())
	}
	chosen, err := choose(importPaths, wanted)
	if err != nil {
		return nil, nil, err
	}
	paths := map[guard.Version]string{}
	for version, outline := range outlines {
		paths[version] = chosen
		for _, pkg := range outline.Packages {
			if importPath := importPathOf(outline, pkg); importPath != "" && guard.WithoutMajor(importPath) == guard.WithoutMajor(importPaths[chosen]) {
				paths[version] = pkg.Path
			}
		}
	}
	return &History{Package: chosen, ImportPath: importPaths[chosen]}, paths, nil
}

func importPathOf(listing *api.Listing, pkg *api.Package) string {
	if listing.ImportPath == "" {
		return ""
	}
	return path.Join(listing.ImportPath, pkg.Path)
}

// choose accepts a package's path, or any end of its import path that no other package has.
func choose(importPaths map[string]string, wanted string) (string, error) {
	all := slices.Sorted(maps.Keys(importPaths))
	if _, ok := importPaths[path.Clean(wanted)]; ok && wanted != "" {
		return path.Clean(wanted), nil
	}
	matches := slices.DeleteFunc(slices.Clone(all), func(p string) bool {
		return wanted != "" && !strings.HasSuffix("/"+cmp.Or(importPaths[p], p), "/"+path.Clean(wanted))
	})
	switch len(matches) {
	case 0:
		return "", fmt.Errorf("no record has a package %q; the packages are: %s", wanted, strings.Join(all, " "))
	case 1:
		return matches[0], nil
	}
	return "", fmt.Errorf("pick one of these packages with --package: %s", strings.Join(matches, " "))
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
	// Documentation shows no members under an alias.
	maps.DeleteFunc(found, func(key guard.SymbolName, _ *api.Symbol) bool {
		owner := found[guard.SymbolName{Name: key.Owner}]
		return owner != nil && owner.Value != ""
	})
	return found
}

func (r *Release) compare(before, after symbols) {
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
			entry := Entry{Change: change, Name: key.String(), Synopsis: synopsis(symbol), kind: symbol.Kind}
			heading := cmp.Or(from.parent(symbol), symbol.Name)
			if top[heading] == nil {
				top[heading] = &Entry{Name: heading, Synopsis: "type " + heading, kind: api.Type}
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
			return cmp.Or(memberOrder[a.kind]-memberOrder[b.kind], cmp.Compare(a.Synopsis, b.Synopsis))
		})
		r.Entries = append(r.Entries, *entry)
	}
	slices.SortFunc(r.Entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.Name, b.Name)) })
}

var memberOrder = map[api.Kind]int{api.Field: 0, api.InterfaceMethod: 0, api.Const: 1, api.Var: 2, api.Func: 3, api.Method: 4}
