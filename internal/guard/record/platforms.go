package record

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
)

// A package that differs on some platforms has a heading for them, "package PATH platforms NAMES",
// under which are the lines that it has besides its usual ones, and those that it lacks.
const (
	platformsKind = "platforms"
	hasPrefix     = "has "
	lacksPrefix   = "lacks "
)

// judgedWord follows the name of each package of a listing that knows its platforms. Releases of
// gen that do not know the word pass over it.
const judgedWord = "judged"

func (h heading) isOfPlatforms() bool {
	return h.isPackage && h.origin != nil && h.origin.Kind == platformsKind
}

// needsNewestFormat reports whether gen 0.1.0 would fail on Go source's lines, or take them for documented symbols.
func (s sheet) needsNewestFormat() bool {
	for _, lines := range s {
		for _, line := range lines {
			declaration, _, _ := strings.Cut(line, "\t")
			isEvaluated := strings.HasPrefix(line, "const ") && strings.Contains(declaration, evaluatedMark)
			isHidden := strings.HasPrefix(line, impliedPrefix+"type ") || strings.HasPrefix(line, impliedPrefix+"const ")
			if isEvaluated || isHidden || strings.HasPrefix(line, hasPrefix) || strings.HasPrefix(line, lacksPrefix) {
				return true
			}
		}
	}
	return false
}

// linesOf returns those of a package of Go source, sorted. One without a name has none.
func linesOf(pkg *api.Package) []string {
	if pkg == nil || pkg.Name == "" {
		return nil
	}
	return newSheet([]*api.Listing{{Packages: []*api.Package{pkg}}})[heading{isPackage: true, path: pkg.Path}.String()]
}

func packageAt(listing *api.Listing, path string) *api.Package {
	if at := slices.IndexFunc(listing.Packages, func(pkg *api.Package) bool { return pkg.Path == path }); at >= 0 {
		return listing.Packages[at]
	}
	return nil
}

func (s sheet) addPlatforms(listing *api.Listing) {
	for platforms, packages := range listing.Platforms {
		for _, pkg := range packages {
			h := heading{isPackage: true, path: pkg.Path, origin: &api.Origin{Kind: platformsKind, Token: platforms}}
			addMissing := func(prefix string, lines, other []string) {
				for _, line := range lines {
					if _, found := slices.BinarySearch(other, line); !found {
						s.add(h, prefix+line)
					}
				}
			}
			usual, there := linesOf(packageAt(listing, pkg.Path)), linesOf(pkg)
			addMissing(hasPrefix, there, usual)
			addMissing(lacksPrefix, usual, there)
		}
	}
}

// fillPlatforms needs the listing's packages.
func (s sheet) fillPlatforms(listing *api.Listing) error {
	for _, text := range s.headings(nil) {
		h := parseHeading(text)
		if !h.isPackage || h.language != listing.Language {
			continue
		}
		isJudged := func(line string) bool {
			return strings.HasPrefix(line, "name ") && strings.HasSuffix(line, " "+judgedWord) && len(split(line, 0)) > 2
		}
		if listing.Platforms == nil && (h.isOfPlatforms() || h.origin == nil && slices.ContainsFunc(s[text], isJudged)) {
			listing.Platforms = map[string][]*api.Package{}
		}
		if !h.isOfPlatforms() {
			continue
		}
		lines := slices.DeleteFunc(linesOf(packageAt(listing, h.path)), func(line string) bool {
			_, lacks := slices.BinarySearch(s[text], lacksPrefix+line)
			return lacks
		})
		for _, line := range s[text] {
			if line, has := strings.CutPrefix(line, hasPrefix); has {
				lines = append(lines, line)
			}
		}
		pkg := &api.Package{Path: h.path, Imports: map[string]string{}}
		if err := fillPackage(pkg, heading{}, lines); err != nil {
			return err
		}
		listing.Platforms[h.origin.Token] = append(listing.Platforms[h.origin.Token], pkg)
	}
	return nil
}
