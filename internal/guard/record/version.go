package record

import (
	"cmp"
	"fmt"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// The versions of local builds. Providers say the second all through 0.x, too.
const (
	devOfV0 guard.Version = "v0.0.0-alpha.0"
	devOfV1 guard.Version = "v1.0.0-alpha.0"
)

// Latest returns the highest full release, or "".
func (s *Store) Latest() guard.Version { return s.Highest(func(guard.Version) bool { return true }) }

// Resolve parses an SDK's version. An SDK without one counts as a local build of the major
// version in its import path or, failing that, of the highest recorded one.
// 1.0.0-alpha.0 is a local build of 0.x for as long as nothing higher is released.
func (s *Store) Resolve(version, importPath string) (guard.Version, error) {
	latest := s.Latest()
	resolved, err := guard.ParseVersion(cmp.Or(version, cmp.Or(guard.MajorIn(importPath), latest.Major(), "v0")+".0.0-alpha.0"))
	if resolved == devOfV1 && latest.Major() == "v0" {
		return devOfV0, nil
	}
	return resolved, err
}

// Unused says which records a resolved version leaves unused. It is empty if the version goes on from the latest release.
func (s *Store) Unused(version guard.Version) string {
	name := string(version)
	if version.IsDev() {
		name = "a local build of " + version.Major()
	}
	switch latest, reached := s.Latest(), s.Highest(version.Reaches); {
	case len(s.versions) == 0:
		return ""
	case latest == "":
		return fmt.Sprintf("the records in %s are unused: all are of pre-releases, which promise nothing", s.dir)
	case reached == "":
		return fmt.Sprintf("%s leaves the records in %s unused: it is below them all, and the latest is %s", name, s.dir, latest)
	case reached.Major() != version.Major():
		return fmt.Sprintf("%s starts a new major version, so it leaves the names in %s unused; the latest record is %s", name, s.dir, latest)
	case reached != latest:
		return fmt.Sprintf("%s goes on from %s, so it leaves the later records in %s unused; the latest is %s", name, reached, s.dir, latest)
	}
	return ""
}
