package source

import (
	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/schema"
)

// Flavor is all that the guard knows of a kind of SDK.
type Flavor interface {
	// Language is that of the flavor's listings and pins.
	Language() string
	// List returns the API of the SDK that the flavor would write.
	// The listing is nil if, and only if, the diagnostics hold an error.
	List(pkg *schema.Package, only *gen.Selection, settings Settings) (*api.Listing, schema.Diagnostics)
}

// Settings are what decides an SDK's API, beside its schema. Each may be empty.
type Settings struct {
	// ImportPath replaces the one that the schema gives the Go SDK.
	ImportPath string
	// Overlays is a folder of hand-written files that are laid over the SDK.
	Overlays string
	// Runtime is the oldest version of Pulumi's runtime that the SDK must work with.
	Runtime string
	// Pins are the released choices that the SDK keeps, all in the flavor's language.
	Pins []api.Pin
}
