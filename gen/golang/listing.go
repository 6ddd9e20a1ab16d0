package golang

import (
	"strings"
	"testing/fstest"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/guard/gosource"
	"github.com/sdkloom/sdkloom/schema"
)

// List returns the API of the SDK that [Flavor.Plan] would write.
// The listing is nil if, and only if, the diagnostics hold an error.
func (f Flavor) List(pkg *schema.Package, only *gen.Selection) (*api.Listing, schema.Diagnostics) {
	plan, diagnostics := f.Plan(pkg, only)
	if plan == nil {
		return nil, diagnostics
	}
	files := fstest.MapFS{}
	for _, file := range plan.Files {
		if strings.HasSuffix(file.Path, ".go") {
			data, _ := file.Render(nil)
			files[file.Path] = &fstest.MapFile{Data: data}
		}
	}
	listing, err := gosource.Tree{Files: files}.List()
	if err != nil {
		diagnostics.Errorf(pkg.Pos, "%v", err)
		return nil, diagnostics
	}
	listing.Version = pkg.Version
	return listing, diagnostics
}
