package golang

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
	"github.com/sdkloom/sdkloom/e2e/internal/peer"
	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
)

// must stops the test on an error: must(f())(t).
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// generate runs `gen go`. An error holds all that it printed.
func generate(t testing.TB, schema, out string, flags ...string) (*gosdk.Tree, error) {
	t.Helper()
	args := append([]string{"go", schema, "--out", out, "--schemas", locate.External()}, flags...)
	if output, err := exec.CommandContext(t.Context(), must(locate.Gen())(t), args...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	return gosdk.Read(out)
}

// check type-checks an SDK, and returns it with all that is wrong with it.
func check(t testing.TB, tree *gosdk.Tree) (*gosdk.Checked, []string) {
	t.Helper()
	checked := tree.Check(must(peer.Externals())(t)...)
	return checked, slices.Concat(checked.Errors, checked.Lint())
}

// report fails the test if there are problems, and shows the first few.
func report(t testing.TB, kind string, problems []string) {
	t.Helper()
	if len(problems) > 0 {
		t.Errorf("%d %s:\n%s", len(problems), kind, strings.Join(problems[:min(len(problems), 10)], "\n"))
	}
}

// eachShared runs a parallel subtest for each shared schema that matches a pattern.
func eachShared(t *testing.T, pattern string, test func(t *testing.T, schema string)) {
	t.Helper()
	for _, schema := range shared(t, pattern) {
		t.Run(filepath.Base(filepath.Dir(schema))+"/"+filepath.Base(schema), func(t *testing.T) {
			t.Parallel()
			test(t, schema)
		})
	}
}

func shared(t testing.TB, pattern string) []string {
	t.Helper()
	schemas := must(filepath.Glob(locate.Shared(pattern)))(t)
	if len(schemas) == 0 {
		t.Fatalf("nothing matches %s; set SDKLOOM_SHARED", locate.Shared(pattern))
	}
	return schemas
}

// frontDifferences compares a split SDK with the API of a whole one, leaving out the packages that it adds.
func frontDifferences(whole gosdk.API, split *gosdk.Checked) []string {
	addedPackage := regexp.MustCompile(`^extra +\S+: package `)
	return slices.DeleteFunc(gosdk.Diff(whole, split.API()), addedPackage.MatchString)
}

func isSplit(tree *gosdk.Tree) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(tree.Files)), func(name string) bool { return strings.Contains(name, "/parts/") })
}

// readSchema decodes JSON or YAML.
func readSchema(t testing.TB, file string) randschema.Object {
	t.Helper()
	var schema randschema.Object
	must(0, yaml.Unmarshal(must(os.ReadFile(file))(t), &schema))(t)
	return schema
}

func writeSchema(t testing.TB, schema randschema.Object) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "schema.json")
	must(0, os.WriteFile(file, randschema.JSON(schema), 0o644))(t)
	return file
}
