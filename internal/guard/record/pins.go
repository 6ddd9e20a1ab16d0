package record

import (
	"cmp"
	"fmt"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
)

// Resolve parses an SDK's version. An SDK without one counts as a local build of the major
// version in its import path or, failing that, of the highest recorded one.
func (s *Store) Resolve(version, importPath string) (guard.Version, error) {
	highest := s.Highest(func(guard.Version) bool { return true })
	return guard.ParseVersion(cmp.Or(version, cmp.Or(guard.MajorIn(importPath), highest.Major(), "v0")+".0.0-alpha.0"))
}

// Pins returns the choices that a version must keep, oldest release first.
//
// They are those of every full release of its major version up to itself, so a token that was
// removed gets its name back if it returns. A backport also takes from the higher releases what
// they chose for tokens that are new to it, so that upgrading from it is no break either.
// The warning, if any, says why some released names may not be kept.
func (s *Store) Pins(version guard.Version) (pins []api.Pin, warning string, err error) {
	reached := func(v guard.Version) bool { return version.IsDev() || v.Compare(version.Release()) <= 0 }
	latest := s.Highest(func(v guard.Version) bool { return v.Major() == version.Major() && reached(v) })
	isBackport := latest != "" && latest != version.Release() && latest.Minor() == version.Minor()

	read, known := map[guard.Version]*file{}, map[[2]string]bool{}
	for _, v := range s.versions {
		if !v.IsFull() || v.Major() != version.Major() || !reached(v) && !isBackport {
			continue
		}
		f, err := s.load(v, true)
		if err == nil && f.base != "" && reached(v) {
			err = f.follows(read[f.base])
		}
		var added api.Listing
		if err == nil {
			err = f.added.fill(&added, nil)
		}
		if err != nil {
			return nil, "", err
		}
		read[v] = f
		for _, pin := range added.Pins {
			if token := [2]string{pin.Kind, pin.Token}; reached(v) {
				known[token], pins = true, append(pins, pin)
			} else if !known[token] {
				pins = append(pins, pin)
			}
		}
	}
	if latest != "" && read[latest].pins == 0 {
		warning = fmt.Sprintf("%s was recorded from Go source, so it pins no names; record that release again from its schema, with --force", s.Path(latest))
	}
	return pins, warning, nil
}
