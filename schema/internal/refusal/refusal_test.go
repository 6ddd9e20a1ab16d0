package refusal_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/internal/testkit/refusals"
	"github.com/sdkloom/sdkloom/schema"
)

// refusalsIn returns the warnings that only validation gives of what Pulumi's generator refuses.
func refusalsIn(t *testing.T, file string, data []byte, options schema.Options) []string {
	t.Helper()
	pkg, diagnostics := schema.Validate(file, data, options)
	if pkg == nil {
		t.Fatalf("want no error, got %v", diagnostics)
	}
	_, ofGeneration := schema.Read(file, data, options)
	var found []string
	for _, d := range diagnostics {
		if strings.Contains(d.Message, "generator refuses") {
			found = append(found, d.String())
			if slices.ContainsFunc(ofGeneration, func(other schema.Diagnostic) bool { return other.Message == d.Message }) {
				t.Errorf("generation warns too: %s", d)
			}
		}
	}
	return found
}

func TestEachRuleWarnsAtItsPlace(t *testing.T) {
	for _, c := range refusals.Refused() {
		t.Run(c.Title, func(t *testing.T) {
			got := refusalsIn(t, c.File, []byte(c.Schema), schema.Options{SchemasDir: refusals.SchemasDir()})
			if len(got) != 1 || !strings.HasPrefix(got[0], c.File+":"+c.Place+": warning: ") || !strings.Contains(got[0], c.Title) {
				t.Errorf("want one warning at %s, got %q", c.Place, got)
			}
		})
	}
}

func TestNearMissesGiveNoWarning(t *testing.T) {
	for _, c := range refusals.Accepted() {
		t.Run(c.Title, func(t *testing.T) {
			if got := refusalsIn(t, c.File, []byte(c.Schema), schema.Options{SchemasDir: refusals.SchemasDir()}); len(got) > 0 {
				t.Error(got)
			}
		})
	}
}

func TestReportedFaults(t *testing.T) {
	for file, want := range map[string]string{
		"default-beyond-int32.json":          `:9:17: warning: Pulumi's generator refuses an integer beyond 32 bits`,
		"extension-with-provider.json":       `:11:2: warning: Pulumi's generator refuses a "provider" beside`,
		"parameterized-without-version.json": `:3:2: warning: Pulumi's generator refuses a parameterized package without a "version"`,
		"token-like-a-module.json":           `:5:3: warning: Pulumi's generator refuses token "p:index:Foo", which collides`,
		"tokens-equal-by-module-format.json": `:9:3: warning: Pulumi's generator refuses token "p:m/b:Foo", which has the same`,
	} {
		data, err := os.ReadFile(filepath.Join("testdata", file))
		if err != nil {
			t.Fatal(err)
		}
		if got := refusalsIn(t, file, data, schema.Options{}); len(got) != 1 || !strings.HasPrefix(got[0], file+want) {
			t.Errorf("want %s%s, got %q", file, want, got)
		}
	}
}

func TestAVersionFromOutsideCounts(t *testing.T) {
	data := []byte(`{"name": "p", "meta": {"supportPack": true}}`)
	if got := refusalsIn(t, "p.json", data, schema.Options{Version: "1.0.0"}); len(got) > 0 {
		t.Error(got)
	}
}

func TestWhatTheBinderWarnsOfIsNotRepeated(t *testing.T) {
	data := []byte(`{"name": "p", "resources": {"p:m:A": {}, "p:m:a": {}, "p:m:1 b": {}}}`)
	if _, got := schema.Validate("p.json", data, schema.Options{}); len(got) != 2 {
		t.Errorf("want a warning for each of two tokens, got %v", got)
	}
}
