package types

import (
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/folder/takeover"
	"github.com/sdkloom/sdkloom/internal/text/render"
	"github.com/sdkloom/sdkloom/schema"
	"github.com/sdkloom/sdkloom/templates"
)

var templateSet = render.New(templates.FS, "types/*.tmpl")

// Go is the flavor of Go structs and enums.
type Go struct {
	// Lossless gives structs JSON methods that keep what encoding/json would lose: members that the
	// schema does not declare, nulls, and the digits of large numbers in values of any type.
	Lossless bool
}

// Name implements [gen.Flavor].
func (Go) Name() string { return "types-go" }

// Plan implements [gen.Flavor].
func (flavor Go) Plan(pkg *schema.Package, only *gen.Selection) (*gen.Plan, schema.Diagnostics) {
	return &gen.Plan{Review: takeover.SpareSDKs, Files: newGoPackage(pkg, only, flavor.Lossless).files()}, nil
}

// TypeScript is the flavor of TypeScript interfaces and enums.
type TypeScript struct{}

// Name implements [gen.Flavor].
func (TypeScript) Name() string { return "types-typescript" }

// Plan implements [gen.Flavor].
func (TypeScript) Plan(pkg *schema.Package, only *gen.Selection) (*gen.Plan, schema.Diagnostics) {
	return &gen.Plan{Review: takeover.SpareSDKs, Files: []gen.File{{Path: "index.ts", Render: newTypeScriptModule(pkg, only).render}}}, nil
}
