package gosource

import (
	"slices"

	"github.com/sdkloom/sdkloom/api"
)

// markSplit notes which packages stand in front of generated parts. Those are not listed, but programs can import them.
func (f *forest) markSplit(packages []*api.Package) {
	listed := map[string]*api.Package{}
	for _, pkg := range packages {
		listed[pkg.Path] = pkg
	}
	isGenerated := func(name string) bool {
		data, err := f.read(name)
		return err == nil && generatedLine.Match(data)
	}
	for dir, files := range f.goFiles {
		if front, isPart := frontOf(dir); isPart && listed[dir] == nil && listed[front] != nil && !listed[front].Split && !isInternal(dir) {
			listed[front].Split = slices.ContainsFunc(files, isGenerated)
		}
	}
}
