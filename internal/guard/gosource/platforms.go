package gosource

import (
	"bytes"
	"go/build"
	"io"
	"maps"
	"math/bits"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
)

// platformSet has a bit for each of [guard.Platforms].
type platformSet uint64

var everywhere = platformSet(1)<<len(guard.Platforms) - 1

// documented are the platforms of pkg.go.dev. Where they disagree on a symbol, the first wins.
const documented = platformSet(1)<<guard.DocumentedPlatforms - 1

func (s platformSet) first() int { return bits.TrailingZeros64(uint64(s)) }

func (s platformSet) String() string {
	var names []string
	for i, name := range guard.Platforms {
		if s&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func buildContext(platform string) build.Context {
	parts := strings.Split(platform, "/")
	return build.Context{
		GOOS: parts[0], GOARCH: parts[1], CgoEnabled: !slices.Contains(parts, "nocgo"),
		Compiler: "gc", ReleaseTags: build.Default.ReleaseTags,
	}
}

// platformsOf returns those that build a file.
func platformsOf(name string, data []byte) (set platformSet) {
	name = path.Base(name)
	mayBeConstrained := strings.Contains(name, "_") || bytes.Contains(data, []byte("go:build")) || bytes.Contains(data, []byte("+build"))
	usesC := bytes.Contains(data, []byte("\nimport \"C\""))
	if !mayBeConstrained && !usesC {
		return everywhere
	}
	for i, platform := range guard.Platforms {
		context := buildContext(platform)
		if usesC && !context.CgoEnabled {
			continue
		}
		context.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
		// The parser gives the better message for a file that cannot be matched.
		if match, err := context.MatchFile("", name); match || err != nil {
			set |= 1 << i
		}
	}
	return set
}

// listPlatforms lists the tree again for each group of platforms that build the same files, and keeps
// the packages that differ from those of the main listing. Most trees have one group, and cost nothing.
func (f *forest) listPlatforms(main *view) map[string][]*api.Package {
	groups := []platformSet{everywhere}
	for _, l := range slices.Concat(main.listers, main.internal) {
		for _, set := range l.constrained {
			groups = split(groups, set)
		}
	}
	found := map[string][]*api.Package{}
	if !slices.ContainsFunc(slices.Concat(main.listers, main.internal), func(l *lister) bool { return len(l.constrained) > 0 }) {
		return found
	}
	for _, group := range groups {
		// A file that only an undocumented platform builds may be broken. That platform is then not judged.
		if other, err := f.list(group, main); err == nil {
			if differing := differingPackages(main.packages(), other.packages()); differing != nil {
				found[group.String()] = differing
			}
		}
	}
	return found
}

// split divides each group into the platforms that are in set and the rest.
func split(groups []platformSet, set platformSet) (finer []platformSet) {
	for _, group := range groups {
		finer = append(finer, group&set, group&^set)
	}
	return slices.DeleteFunc(finer, func(group platformSet) bool { return group == 0 })
}

func differingPackages(main, other []*api.Package) (differing []*api.Package) {
	rest := map[string]*api.Package{}
	for _, pkg := range main {
		rest[pkg.Path] = pkg
	}
	for _, pkg := range other {
		if !reflect.DeepEqual(pkg, rest[pkg.Path]) {
			differing = append(differing, pkg)
		}
		delete(rest, pkg.Path)
	}
	for _, dir := range slices.Sorted(maps.Keys(rest)) {
		differing = append(differing, &api.Package{Path: dir})
	}
	return differing
}
