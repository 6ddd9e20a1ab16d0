package history

import (
	"cmp"
	"errors"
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

// ErrNotRecorded means that all releases were recorded in other languages only.
var ErrNotRecorded = errors.New("no record holds an API in the language")

// readOutlines returns the paths of each release's packages, oldest first. It leaves out those recorded without the language.
func readOutlines(store *record.Store, language string) (outlines []*api.Listing, err error) {
	if len(store.Versions()) == 0 {
		return nil, fmt.Errorf("%s holds no record", store.Dir())
	}
	for _, version := range store.Versions() {
		outline, err := store.Read(version, language, func(string) bool { return false })
		if errors.Is(err, record.ErrNoLanguage) {
			continue
		} else if err != nil {
			return nil, err
		}
		outline.Packages = report.Documented(outline)
		outlines = append(outlines, outline)
	}
	if len(outlines) == 0 {
		return nil, fmt.Errorf("%s: %w %s", store.Dir(), ErrNotRecorded, guard.LanguageName(language))
	}
	return outlines, nil
}

// location is a package in the latest release that has it.
type location struct {
	listing *api.Listing
	pkg     *api.Package
}

func (l location) importPath() string { return importPathOf(l.listing, l.pkg) }

// withoutMajor drops only the module's major version. A folder such as "api/v2" is a package of its own.
func (l location) withoutMajor() string {
	return path.Join(guard.WithoutMajor(l.listing.ImportPath), l.pkg.Path)
}

func locate(outlines []*api.Listing, wanted string) (location, error) {
	locations, importPaths, latestPath := map[string]location{}, map[string]string{}, map[string]string{}
	for _, outline := range outlines {
		for _, pkg := range outline.Packages {
			importPath := importPathOf(outline, pkg)
			if earlier := latestPath[importPath]; importPath != "" && importPaths[earlier] == importPath {
				delete(importPaths, earlier)
			}
			locations[pkg.Path], importPaths[pkg.Path], latestPath[importPath] = location{outline, pkg}, importPath, pkg.Path
		}
	}
	chosen, err := choose(importPaths, wanted)
	return locations[chosen], err
}

// pathIn finds the package in another release, whose record may have been made from another folder.
func (l location) pathIn(outline *api.Listing) string {
	if l.listing.ImportPath != "" && outline.ImportPath != "" {
		for _, identity := range []func(location) string{location.importPath, location.withoutMajor} {
			for _, pkg := range outline.Packages {
				if identity(location{outline, pkg}) == identity(l) {
					return pkg.Path
				}
			}
		}
	}
	return l.pkg.Path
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
