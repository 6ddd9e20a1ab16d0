package golang

import (
	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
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
	// Pins are the choices of earlier releases, which the plan keeps.
	Pins []api.Pin
}

// Name implements [gen.Flavor].
func (Flavor) Name() string { return "go" }

// Plan implements [gen.Flavor].
func (f Flavor) Plan(pkg *schema.Package, only *gen.Selection) (*gen.Plan, schema.Diagnostics) {
	return &gen.Plan{}, nil
}
