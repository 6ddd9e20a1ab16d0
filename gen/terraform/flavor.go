package terraform

import (
	"path"
	"strings"

	"golang.org/x/mod/module"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/terraform/internal/support"
	"github.com/sdkloom/sdkloom/internal/folder/takeover"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/internal/tf/tfview"
	"github.com/sdkloom/sdkloom/schema"
)

// Flavor is a Terraform provider on helper/schema. ImportPath is required.
type Flavor struct {
	// ImportPath is the import path of the output folder.
	ImportPath string
}

// Name returns "terraform".
func (Flavor) Name() string { return "terraform" }

// Plan lays out one Go package for the provider, and its support package.
func (f Flavor) Plan(pkg *schema.Package, only *gen.Selection) (*gen.Plan, schema.Diagnostics) {
	view, diagnostics := tfview.New(pkg)
	if err := module.CheckImportPath(f.ImportPath); err != nil {
		diagnostics.Errorf(schema.Pos{}, "--import-path: %v", err)
	}
	if diagnostics.HasErrors() {
		return nil, diagnostics
	}
	p := planProvider(pkg, view)
	diagnostics = append(diagnostics, p.keep(only)...)

	prefix, _, _ := module.SplitPathVersion(f.ImportPath)
	r := renderer{name: gosyntax.Package(strings.ToLower(path.Base(prefix))), support: f.ImportPath + "/support"}
	plan := &gen.Plan{Review: takeover.SpareSDKs, Files: []gen.File{r.file("provider.go", r.provider(p))}}
	for _, e := range p.entities {
		plan.Files = append(plan.Files, r.file(e.file, r.entity(e)))
	}
	plan.Files = append(plan.Files, support.Files("support")...)
	return plan, diagnostics.Sorted()
}
