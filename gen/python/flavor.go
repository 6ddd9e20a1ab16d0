package python

import (
	"io/fs"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/python/internal/plan"
	"github.com/sdkloom/sdkloom/gen/python/internal/render"
	"github.com/sdkloom/sdkloom/internal/folder/overlays"
	"github.com/sdkloom/sdkloom/internal/folder/takeover"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// Flavor is the Pulumi SDK for Python. The zero value is ready to use.
type Flavor struct {
	// Overlays is a folder of hand-written files that are laid over the SDK, and exported with it.
	Overlays string
	// Runtime is the oldest version of Pulumi's runtime that the SDK must work with, from 3.142.0 up.
	// If it is empty, the SDK has all that Pulumi's generator gives it.
	Runtime string
}

// Name implements [gen.Flavor].
func (Flavor) Name() string { return "python" }

// Plan implements [gen.Flavor].
func (f Flavor) Plan(pkg *schema.Package, only *gen.Selection) (*gen.Plan, schema.Diagnostics) {
	handWritten, diagnostics := overlays.Read(f.Overlays)
	if diagnostics.HasErrors() {
		return nil, diagnostics
	}
	s, diagnostics := plan.New(pkg, model.Options{Runtime: f.Runtime, Only: only, HasOverlays: f.Overlays != ""}, handWritten)
	if diagnostics.HasErrors() {
		return nil, diagnostics.Sorted()
	}
	planned := takeover.SDK{
		Language: takeover.Python, Package: pkg, Root: s.Root.Dir, Planned: render.Files(s), Overlays: s.Overlays,
		Review: func(existing fs.FS) schema.Diagnostics { return review(s, existing) },
	}
	return planned.Plan(), diagnostics.Sorted()
}
