package record

import (
	"fmt"
	"maps"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
)

// Pins are the recorded choices that bear on one version.
type Pins struct {
	// Kept are those of From, the latest full release of its major version that has any, up to the version itself.
	// That release was planned with the pins of those before it, so it stands for them all.
	Kept []api.Pin
	From guard.Version
	// Absent holds the declarations that only other releases have, each with the release to ask should it return:
	// for a backport the first higher one that has it, and otherwise the last before it was removed.
	Absent map[api.Origin]guard.Version
	// Warning, if set, says why some released names may not be kept.
	Warning string
	// LacksLanguage is set if the reason is that the latest release was recorded in other languages.
	LacksLanguage bool
}

// Pins reads the choices for a version in one language. Pre-releases promise nothing, so they pin nothing.
func (s *Store) Pins(version guard.Version, language string) (pins Pins, err error) {
	latest := s.Highest(func(v guard.Version) bool { return v.Major() == version.Major() && version.Reaches(v) })
	isBackport := latest != "" && latest != version.Release() && latest.Minor() == version.Minor()

	files, sheets := map[guard.Version]*file{}, map[guard.Version]sheet{}
	releaseOf := map[string]guard.Version{} // by heading
	for _, v := range s.versions {
		canPin, isLater := v.IsFull() && v.Major() == version.Major(), !version.Reaches(v)
		if !canPin || isLater && !isBackport {
			continue
		}
		f, err := s.pinsOf(v)
		if err == nil && f.base != "" {
			err = f.follows(files[f.base])
		}
		if err != nil {
			return pins, err
		}
		files[v], sheets[v] = f, sheet{}
		maps.Copy(sheets[v], sheets[f.base])
		if f.apply(sheets[v]); f.sdks[language].pins > 0 && !isLater {
			pins.From = v
		}
		for text := range sheets[v] {
			if known := releaseOf[text]; !isLater || known.Compare(latest) <= 0 {
				releaseOf[text] = v
			}
		}
	}
	pins.Absent = map[api.Origin]guard.Version{}
	for text, v := range releaseOf {
		if sheets[pins.From][text] != nil {
			continue
		}
		if h := parseHeading(text); h.language == language {
			pins.Absent[*h.origin] = v
		}
	}
	if latest != "" {
		_, hasLanguage := files[latest].sdks[language]
		pins.Warning, pins.LacksLanguage = files[latest].whyUnpinned(language), !hasLanguage
	}
	kept := api.Listing{Language: language}
	err = sheets[pins.From].fill([]*api.Listing{&kept}, nil)
	pins.Kept = kept.Pins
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
