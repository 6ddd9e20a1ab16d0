package plan_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/gen/golang"
	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/schema"
)

// web returns a schema whose types and resources refer to each other at random.
// With the same seed, a larger one only adds to a smaller one.
func web(t *testing.T, seed uint64, size int) *schema.Package {
	t.Helper()
	type object = map[string]any
	words := []string{"Apple", "Birch", "Cedar", "Damson", "Elm"}
	module := func(i int) string { return []string{"index", "index", "index", "yard"}[i%4] }
	typeToken := func(i int) string { return fmt.Sprintf("web:%s:T%d", module(i), i) }
	resourceToken := func(i int) string { return fmt.Sprintf("web:%s:%s%d", module(i/10), words[i/10%len(words)], i) }
	types, resources := object{}, object{}
	for i := range size {
		random := rand.New(rand.NewPCG(seed, uint64(i)))
		properties := object{"text": object{"type": "string"}}
		for n, target := range []int{max(0, i-random.IntN(6)), i + random.IntN(3), random.IntN(20 * (i + 1))} {
			if target < size {
				properties[fmt.Sprint("p", n)] = object{"$ref": "#/types/" + typeToken(target)}
			}
		}
		if random.IntN(30) == 0 {
			properties["owner"] = object{"$ref": "#/resources/" + resourceToken(random.IntN(i+1)/10*10)}
		}
		types[typeToken(i)] = object{"type": "object", "properties": properties}
		if i%10 == 0 {
			resources[resourceToken(i)] = object{"inputProperties": properties}
		}
	}
	language := object{"go": object{"importBasePath": "example.com/web", "generateExtraInputTypes": true}}
	data, err := json.Marshal(object{"name": "web", "types": types, "resources": resources, "language": language})
	if err != nil {
		t.Fatal(err)
	}
	pkg, diagnostics := schema.Read("web.json", data, schema.Options{})
	if pkg == nil {
		t.Fatal(diagnostics)
	}
	return pkg
}

// outline returns the exported names and the imports of each folder of an SDK.
func outline(t *testing.T, flavor golang.Flavor, pkg *schema.Package) (exports, imports map[string][]string) {
	t.Helper()
	exports, imports = map[string][]string{}, map[string][]string{}
	planned, _ := flavor.Plan(pkg, nil)
	for _, file := range planned.Files {
		if path.Ext(file.Path) != ".go" {
			continue
		}
		text, err := file.Render(nil)
		if err != nil {
			t.Fatal(err)
		}
		syntax, err := parser.ParseFile(token.NewFileSet(), file.Path, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		dir := path.Dir(file.Path)
		for name := range syntax.Scope.Objects {
			if ast.IsExported(name) {
				exports[dir] = append(exports[dir], name)
			}
		}
		for _, spec := range syntax.Imports {
			imports[dir] = append(imports[dir], strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), "example.com/"))
		}
	}
	for _, names := range exports {
		slices.Sort(names)
	}
	return exports, imports
}

func TestSplitKeepsEveryNameWithoutImportCycles(t *testing.T) {
	for seed := range uint64(3) {
		pkg := web(t, seed, 400)
		whole, _ := outline(t, golang.Flavor{}, pkg)
		split, imports := outline(t, golang.Flavor{Split: true}, pkg)
		for _, front := range []string{"web", "web/yard"} {
			if diff := cmp.Diff(whole[front], split[front]); diff != "" {
				t.Errorf("seed %d: %s changed:\n%s", seed, front, diff)
			}
		}
		if !slices.Contains(split["web/parts/birch10"], "NewBirch10") {
			t.Errorf("seed %d: no part holds NewBirch10: %q", seed, slices.Sorted(maps.Keys(split)))
		}
		for _, cycle := range reach.Components(slices.Collect(maps.Keys(imports)), func(dir string) []string { return imports[dir] }) {
			if len(cycle) > 1 {
				t.Errorf("seed %d: %q import each other", seed, cycle)
			}
		}
	}
}

func TestPartsKeepTheirNamesAsTheSchemaGrows(t *testing.T) {
	for seed := range uint64(3) {
		before, _ := outline(t, golang.Flavor{Split: true}, web(t, seed, 200))
		after, _ := outline(t, golang.Flavor{Split: true}, web(t, seed, 450))
		for dir, names := range before {
			for _, name := range names {
				if _, kept := slices.BinarySearch(after[dir], name); !kept && !strings.Contains(dir, "internal") {
					t.Fatalf("seed %d: %s lost %s", seed, dir, name)
				}
			}
		}
	}
}

func TestOnlyACycleOfTypesMakesAPackageTooHeavy(t *testing.T) {
	p, _ := plan.New(web(t, 1, 1000), plan.Settings{Split: true})
	tooHeavy, chunks := p.Weigh()
	if len(tooHeavy) > 0 {
		t.Errorf("too heavy: %q", tooHeavy)
	}
	if chunks == 0 {
		t.Error("nothing was heavy enough to move")
	}
}

func TestAPackageStaysSplitOnceItWasReleasedSo(t *testing.T) {
	small := web(t, 1, 20)
	if exports, _ := outline(t, golang.Flavor{Split: true}, small); exports["web/parts/apple0"] != nil {
		t.Error("a small package was split")
	}
	released, _ := plan.New(web(t, 1, 200), plan.Settings{Split: true})
	if exports, _ := outline(t, golang.Flavor{Split: true, Pins: released.Pins()}, small); exports["web/parts/apple0"] == nil {
		t.Error("the part is gone")
	}
}
