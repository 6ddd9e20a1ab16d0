package record

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
)

// Resolve parses an SDK's version. An SDK without one counts as a local build of the major
// version in its import path or, failing that, of the highest recorded one.
func (s *Store) Resolve(version, importPath string) (guard.Version, error) {
	highest := s.Highest(func(guard.Version) bool { return true })
	return guard.ParseVersion(cmp.Or(version, cmp.Or(guard.MajorIn(importPath), highest.Major(), "v0")+".0.0-alpha.0"))
}

// Pins are the recorded choices that bear on one version.
type Pins struct {
	// Kept are those of the latest full release of its major version, up to the version itself.
	// That release was planned with the pins of those before it, so it stands for them all.
	Kept []api.Pin
	// Spare are for other tokens, should the schema have them: the last choices for tokens that were
	// removed and, for a backport, the first choices of the higher releases. Kept goes before them.
	Spare []api.Pin
	// Warning, if set, says why some released names may not be kept.
	Warning string
}

// Pins reads the choices for a version in one language. Pre-releases promise nothing, so they pin nothing.
func (s *Store) Pins(version guard.Version, language string) (pins Pins, err error) {
	latest := s.Highest(func(v guard.Version) bool { return v.Major() == version.Major() && version.Reaches(v) })
	isBackport := latest != "" && latest != version.Release() && latest.Minor() == version.Minor()

	files, sheets := map[guard.Version]*file{}, map[guard.Version]sheet{}
	kept, spare := sheet{}, sheet{}
	for _, v := range s.versions {
		canPin, isLater := v.IsFull() && v.Major() == version.Major(), !version.Reaches(v)
		if !canPin || isLater && !isBackport {
			continue
		}
		f, err := s.load(v, pinsOnly)
		if err == nil && f.base != "" && !isLater {
			err = f.follows(files[f.base])
		}
		if err != nil {
			return pins, err
		}
		if isLater {
			maps.Copy(f.added, spare)
			spare = f.added
			continue
		}
		files[v], sheets[v] = f, sheet{}
		maps.Copy(sheets[v], sheets[f.base])
		if f.apply(sheets[v]); f.sdks[language].pins > 0 {
			kept = sheets[v]
			maps.Copy(spare, kept)
		}
	}
	maps.DeleteFunc(spare, func(heading string, _ []string) bool { return kept[heading] != nil })
	if latest != "" {
		pins.Warning = files[latest].whyUnpinned(language)
	}
	keptListing, spareListing := api.Listing{Language: language}, api.Listing{Language: language}
	err = cmp.Or(kept.fill(&keptListing, nil), spare.fill(&spareListing, nil))
	pins.Kept, pins.Spare = keptListing.Pins, spareListing.Pins
	return pins, err
}

// whyUnpinned is empty if the record pins names in a language.
func (f *file) whyUnpinned(language string) string {
	const advice = "so it pins no names; record that release again from its schema, with --force"
	switch recorded, ok := f.sdks[language]; {
	case !ok:
		return fmt.Sprintf("%s was recorded without %s, %s", f.path, guard.LanguageName(language), advice)
	case recorded.pins == 0:
		return fmt.Sprintf("%s was recorded from Go source, %s", f.path, advice)
	}
	return ""
}
