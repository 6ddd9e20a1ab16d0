package gosource

import (
	"cmp"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/sdkloom/sdkloom/api"
)

// view is the tree as some platforms build it.
type view struct {
	platforms platformSet
	// listers has one for each folder that programs can import, and internal for each other that they reach.
	listers, internal []*lister
}

func (v *view) packages() (packages []*api.Package) {
	for _, l := range v.listers {
		if l.out != nil {
			packages = append(packages, l.out)
		}
	}
	for _, l := range v.internal {
		if l.out != nil && len(l.out.Symbols) > 0 {
			packages = append(packages, l.out)
		}
	}
	slices.SortFunc(packages, func(a, b *api.Package) int { return cmp.Compare(a.Path, b.Path) })
	return packages
}

// list takes the packages that are the same on all platforms from main, which may be nil.
func (f *forest) list(platforms platformSet, main *view) (*view, error) {
	reusable := map[string]*lister{}
	if main != nil {
		for _, l := range main.listers {
			if len(l.constrained) == 0 {
				reusable[l.dir] = l
			}
		}
	}
	// Whether a folder under "parts" is listed depends on the package above it, so those come second.
	var ordinary, parts []string
	for _, dir := range slices.DeleteFunc(slices.Sorted(maps.Keys(f.goFiles)), isInternal) {
		if _, isPart := frontOf(dir); isPart {
			parts = append(parts, dir)
		} else {
			ordinary = append(ordinary, dir)
		}
	}
	v := &view{platforms: platforms}
	fronts, public := map[string]bool{}, map[hiddenType]publicName{}
	for _, dirs := range [][]string{ordinary, parts} {
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for _, dir := range dirs {
			if front, _ := frontOf(dir); fronts[front] {
				continue
			}
			l := reusable[dir]
			if l == nil {
				l = f.newLister(dir, platforms)
				group.Go(l.list)
			}
			v.listers = append(v.listers, l)
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		for _, l := range v.listers {
			fronts[l.dir] = l.isFront
			for hidden, name := range l.public {
				public[hidden] = publicName{l.out, name}
			}
		}
	}
	for _, l := range v.listers {
		if l.out != nil && reusable[l.dir] == nil {
			l.requalify(public)
		}
	}
	return v, f.listInternal(v, public)
}
