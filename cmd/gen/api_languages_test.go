package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/api"
)

// Each file in testdata/releases follows 1.0.0.json. Its name says whether it breaks the users of any language.
func TestReleasesAreJudgedInEveryLanguage(t *testing.T) {
	broken := map[string][]string{
		"breaks-npm-name":       {"typescript"},
		"breaks-optional-array": {"typescript", "python"},
		"breaks-property-case":  {"typescript"},
	}
	records := t.TempDir()
	gen := func(args ...string) (stdout string, code int) {
		var out, stderr strings.Builder
		if code = run(append(args, "--api", records), strings.NewReader(""), &out, &stderr); code > 1 {
			t.Fatalf("%v: %s", args, &stderr)
		}
		return out.String(), code
	}
	gen("api", "record", "testdata/releases/1.0.0.json")
	paths, _ := filepath.Glob("testdata/releases/*-*.json")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		if out, code := gen("api", "check", path); (code == 1) != strings.HasPrefix(name, "breaks-") {
			t.Errorf("%s: exit %d:\n%s", name, code, out)
		}
		var result struct{ Changes []api.Change }
		out, _ := gen("api", "diff", "latest", path, "--format", "json")
		if err := json.Unmarshal([]byte(out), &result); err != nil || len(result.Changes) == 0 {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		if got := result.Changes[0].Languages; !slices.Equal(got, broken[name]) {
			t.Errorf("%s breaks %v, want %v", name, got, broken[name])
		}
	}
}
