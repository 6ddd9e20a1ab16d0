package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
)

// requirements reads "dependencies". It skips what it cannot read, since an SDK's code does not
// depend on the list; the metaschema reports that.
func (b *binder) requirements(list document.Value) {
	for entry := range list.Elements() {
		// The outer name and version of a parameterized package are those of its plugin.
		if parameterized := field(entry, "parameterization"); parameterized.Kind() == document.Object {
			entry = parameterized
		}
		name := field(entry, "name").Text()
		version, _ := parseVersion(field(entry, "version").Text())
		if isPackageName(name) && name != b.pkg.Name {
			b.pkg.Requirements = append(b.pkg.Requirements, Requirement{name, version, b.library.namespace(name, version)})
		}
	}
	slices.SortFunc(b.pkg.Requirements, func(p, q Requirement) int {
		return cmp.Or(strings.Compare(p.Name, q.Name), strings.Compare(p.Version, q.Version))
	})
	b.pkg.Requirements = slices.Compact(b.pkg.Requirements)
}
