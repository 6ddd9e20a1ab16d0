package golang

import (
	"cmp"
	"io/fs"
	"path"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/folder/takeover"
	"github.com/sdkloom/sdkloom/schema"
)

// Flavor is the Pulumi Go SDK. The zero value is ready to use.
type Flavor struct {
	// ImportPath replaces language.go.importBasePath.
	ImportPath string
	// Overlays is a folder of hand-written files that are laid over the SDK.
	Overlays string
	// Split divides each large package into parts, behind a package of aliases.
	Split bool
	// Pins are the choices of the latest release, which the plan keeps.
	Pins []api.Pin
	// Runtime is the oldest version of Pulumi's runtime that the SDK must work with, from 3.142.0 up.
	// If it is empty, the SDK has all that Pulumi's generator gives it.
	Runtime string
}

// Name implements [gen.Flavor].
func (Flavor) Name() string { return "go" }

// Plan implements [gen.Flavor].
func (f Flavor) Plan(pkg *schema.Package, only *gen.Selection) (*gen.Plan, schema.Diagnostics) {
	p := f.plan(pkg)
	p.checkRuntime(only)
	overlays, diagnostics := readOverlays(f.Overlays, p.overlayHosts())
	if diagnostics = append(diagnostics, p.diagnostics...); diagnostics.HasErrors() {
		return nil, diagnostics.Sorted()
	}
	files := layOver(p.files(only), overlays, &diagnostics)
	if diagnostics.HasErrors() {
		return nil, diagnostics.Sorted()
	}
	sdk := takeover.SDK{Language: takeover.Go, Package: pkg, Root: cmp.Or(p.paths.rootDir, "."), Planned: files, Overlays: originals(overlays)}
	sdk.Review = func(existing fs.FS) schema.Diagnostics { return p.reviewExists(existing, p.goFiles(only)) }
	return sdk.Plan(), diagnostics.Sorted()
}

// overlayHosts lists the packages that an overlay may join or import, the root first.
func (p *plan) overlayHosts() []overlayHost {
	var hosts []overlayHost
	add := func(dir, name string, implicit bool) {
		hosts = append(hosts, overlayHost{path.Join(".", p.paths.rootDir, dir), name, p.importPath(dir, p), implicit})
	}
	for _, e := range p.editions {
		for _, m := range p.modules {
			add(path.Join(e.dir, m.front.dir), m.front.name, false)
		}
	}
	add(p.paths.utilitiesDir, p.paths.utilitiesName(), true)
	return hosts
}
