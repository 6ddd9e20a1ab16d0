package api

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// groupOf returns the key in Platforms that names a platform, or "" if the API is the usual one there.
func (s *side) groupOf(platform string) string {
	for group := range s.Platforms {
		if slices.Contains(strings.Fields(group), platform) {
			return group
		}
	}
	return ""
}

// on returns the side as a group of platforms has it.
func (s *side) on(group string) *side {
	listing := *s.Listing
	listing.Packages = slices.Clone(listing.Packages)
	for _, pkg := range s.Platforms[group] {
		listing.Packages = slices.DeleteFunc(listing.Packages, func(usual *Package) bool { return usual.Path == pkg.Path })
		if pkg.Name != "" {
			listing.Packages = append(listing.Packages, pkg)
		}
	}
	return newSide(&listing, s.below)
}

// compareOnPlatforms compares what each platform builds, if both sides know that. A difference that
// not all platforms have says where it is.
func compareOnPlatforms(before, after *side) []*difference {
	if before.Platforms == nil || after.Platforms == nil || len(before.Platforms)+len(after.Platforms) == 0 {
		return compareSymbols(before, after)
	}
	type groups struct{ before, after string }
	type identity struct{ path, name, before, after, note string }
	compared, first, where := map[groups][]*difference{}, map[identity]*difference{}, map[*difference][]string{}
	var found []*difference
	for _, platform := range guard.Platforms {
		key := groups{before.groupOf(platform), after.groupOf(platform)}
		if _, done := compared[key]; !done {
			earlier, later := before.on(key.before), after.on(key.after)
			earlier.later = later
			compared[key] = compareSymbols(earlier, later)
		}
		for _, d := range compared[key] {
			id := identity{d.pkg.path, d.symbol().fullName(), declarationOf(d.before), declarationOf(d.after), d.note}
			if first[id] == nil {
				first[id], found = d, append(found, d)
			}
			where[first[id]] = append(where[first[id]], platform)
		}
	}
	for _, d := range found {
		if platforms := slices.Compact(where[d]); len(platforms) < len(guard.Platforms) {
			d.platforms = describePlatforms(platforms)
		}
	}
	return found
}

func declarationOf(s *Symbol) string {
	if s == nil {
		return ""
	}
	return s.String()
}

// describePlatforms names some platforms, or the others if that is shorter.
func describePlatforms(some []string) string {
	others := slices.DeleteFunc(slices.Clone(guard.Platforms), func(platform string) bool { return slices.Contains(some, platform) })
	named, spared := platformNames(some, others), platformNames(others, some)
	if len(spared) < len(named) {
		return "on every platform but " + strings.Join(spared, ", ")
	}
	return "on " + strings.Join(named, ", ")
}

// platformNames names a system alone where none of its platforms is among the others.
func platformNames(platforms, others []string) (names []string) {
	for _, platform := range platforms {
		system, _, _ := strings.Cut(platform, "/")
		if slices.ContainsFunc(others, func(other string) bool { return strings.HasPrefix(other, system+"/") }) {
			system = ""
		}
		names = append(names, cmp.Or(system, platform))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
