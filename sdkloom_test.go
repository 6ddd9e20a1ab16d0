package sdkloom_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/schema"
)

// bulk is a flavor of files that hold a mebibyte each.
type bulk struct {
	extension string
	files     int
}

func (bulk) Name() string { return "bulk" }

func (b bulk) Plan(*schema.Package, *gen.Selection) (*gen.Plan, schema.Diagnostics) {
	plan, content := &gen.Plan{}, strings.Repeat("x", 1<<20)
	for i := range b.files {
		plan.Files = append(plan.Files, gen.Text(fmt.Sprint(i, b.extension), content))
	}
	return plan, nil
}

func TestModuleSizeWarning(t *testing.T) {
	for flavor, want := range map[bulk]string{
		{".go", 399}: "[]",
		{".go", 400}: "[warning: the generated code is 400 MiB, and Go refuses a module of more than 500 MiB; ",
		{".ts", 400}: "[]",
	} {
		report, diagnostics := sdkloom.Generate(t.Context(), &schema.Package{Name: "p"}, flavor, sdkloom.GenerateOptions{Out: t.TempDir(), Check: true})
		if got := fmt.Sprint(diagnostics); report == nil || !strings.HasPrefix(got, want) {
			t.Errorf("%v: got %s, want %s", flavor, got, want)
		}
	}
}
