package golang

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/schema"
)

func TestAnImportPathBelowVendorIsRefused(t *testing.T) {
	pkg, _ := schema.Read("p.yaml", []byte("name: p"), schema.Options{})
	for _, importPath := range []string{"example.com/vendor", "example.com/vendor/p"} {
		plan, diagnostics := Flavor{ImportPath: importPath}.Plan(pkg, nil)
		if plan != nil || !strings.Contains(fmt.Sprint(diagnostics), "below a vendor folder") {
			t.Errorf("%s: got %v", importPath, diagnostics)
		}
	}
}
