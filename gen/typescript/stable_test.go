package typescript

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/testkit/growing"
	"github.com/sdkloom/sdkloom/schema"
)

func TestNoAdditionLosesOrChangesASymbol(t *testing.T) {
	configure := func(t *rapid.T, g growing.Schema) {
		options := g.Options("nodejs")
		options["compatibility"] = g.Pick("compatibility", "", "", "tfbridge20", "kubernetes20")
		options["liftSingleValueMethodReturns"] = rapid.Bool().Draw(t, "lift")
	}
	growing.CheckAdditions(t, configure, func(pkg *schema.Package, pins []api.Pin) (*api.Listing, schema.Diagnostics) {
		return Flavor{Pins: &pins}.List(pkg, nil)
	})
}
