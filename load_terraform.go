package sdkloom

import "github.com/sdkloom/sdkloom/schema"

// loadTerraform handles a Terraform dump, and the options that only a dump can use.
func loadTerraform(_ string, _ []byte, _ LoadOptions) (pkg *schema.Package, diagnostics schema.Diagnostics, handled bool) {
	return nil, nil, false
}
