package types_test

import (
	"encoding/json"
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	gotypes "go/types"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/types"
	"github.com/sdkloom/sdkloom/internal/testkit/corpus"
	"github.com/sdkloom/sdkloom/schema"
)

type failer interface {
	Fatalf(format string, args ...any)
}

func read(t failer, path string, options schema.Options) *schema.Package {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v", err)
	}
	pkg, diagnostics := schema.Read(path, data, options)
	if pkg == nil {
		t.Fatalf("%v", diagnostics)
	}
	return pkg
}

func generate(t failer, flavor gen.Flavor, pkg *schema.Package, only ...string) map[string]string {
	selection, err := gen.Select(pkg, only)
	if err != nil {
		t.Fatalf("%v", err)
	}
	plan, _ := flavor.Plan(pkg, selection)
	files := map[string]string{}
	for _, file := range plan.Files {
		content, err := file.Render(nil)
		if _, twice := files[file.Path]; err != nil || twice {
			t.Fatalf("%s: planned twice: %t, error: %v", file.Path, twice, err)
		}
		files[file.Path] = string(content)
	}
	return files
}

var standardLibrary = importer.Default()

// checkGo fails unless the files are formatted and make a package that compiles.
func checkGo(t failer, files map[string]string) *gotypes.Package {
	positions := token.NewFileSet()
	var parsed []*ast.File
	for path, source := range files {
		file, err := parser.ParseFile(positions, path, source, parser.ParseComments)
		if err != nil {
			t.Fatalf("%v", err)
		}
		var formatted strings.Builder
		if err := format.Node(&formatted, positions, file); err != nil || formatted.String() != source {
			t.Fatalf("gofmt changes %s: %v\n%s", path, err, cmp.Diff(source, formatted.String()))
		}
		parsed = append(parsed, file)
	}
	checked, err := (&gotypes.Config{Importer: standardLibrary}).Check("p", positions, parsed, nil)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return checked
}

func TestAnyNamesCompile(t *testing.T) {
	name := rapid.StringMatching("(a|A|b|_|-|1|é|名|,|\"|`| |json|types|test|linux|Inputs|MarshalJSON|rest){1,3}")
	rapid.Check(t, func(t *rapid.T) {
		token := rapid.Custom(func(t *rapid.T) string {
			return "p:" + rapid.SampledFrom([]string{"index", "a", "A", "a/b", "a_b", "json", "types", "a/test", "1"}).Draw(t, "module") +
				":" + rapid.StringMatching(`[AaBb](A|b|B|_|1|Inputs){0,2}`).Draw(t, "name")
		})
		tokens := rapid.SliceOfNDistinct(token, 1, 6, rapid.ID).Draw(t, "tokens")
		declared, resources := map[string]any{}, map[string]any{}
		for _, token := range tokens {
			var values []any
			properties := map[string]any{}
			for _, name := range rapid.SliceOfNDistinct(name, 0, 4, rapid.ID).Draw(t, "members") {
				values = append(values, map[string]any{"value": name})
				properties[name] = map[string]any{"$ref": "#/types/" + rapid.SampledFrom(tokens).Draw(t, "target")}
			}
			declared[token] = map[string]any{"type": "object", "properties": properties}
			if len(values) > 0 && rapid.Bool().Draw(t, "enum") {
				declared[token], resources[token] = map[string]any{"type": "string", "enum": values}, map[string]any{"inputProperties": properties}
			}
		}
		data, _ := json.Marshal(map[string]any{"name": "p", "types": declared, "resources": resources})
		pkg, diagnostics := schema.Read("schema.json", data, schema.Options{})
		if pkg == nil {
			t.Fatalf("%v", diagnostics)
		}
		flavor := types.Go{Lossless: rapid.Bool().Draw(t, "lossless")}
		whole, part := checkGo(t, generate(t, flavor, pkg)), checkGo(t, generate(t, flavor, pkg, tokens[0]))
		for _, name := range part.Scope().Names() {
			if a, b := part.Scope().Lookup(name), whole.Scope().Lookup(name); b == nil || a.String() != b.String() {
				t.Fatalf("a selection declares %v, and the whole package %v", a, b)
			}
		}
	})
}

func TestRealSchemasCompile(t *testing.T) {
	for _, folder := range []string{"cases/valid", "corpus/pulumi"} {
		for _, path := range corpus.Files(t, folder+"/*.json") {
			t.Run(filepath.Base(path), func(t *testing.T) {
				pkg := read(t, path, schema.Options{SchemasDir: filepath.Join(corpus.Dir(t), "corpus", "external")})
				checkGo(t, generate(t, types.Go{}, pkg))
			})
		}
	}
}

// TestJSON runs testdata/json_test.go.txt beside the generated packages that it tests.
func TestJSON(t *testing.T) {
	const golden = "../../testdata/golden/types/"
	shop := read(t, golden+"shop.json", schema.Options{})
	test, err := os.ReadFile("testdata/json_test.go.txt")
	if err != nil {
		t.Fatal(err)
	}
	module := t.TempDir()
	for folder, files := range map[string]map[string]string{
		".":        {"go.mod": "module wire\n\ngo 1.24\n", "json_test.go": string(test)},
		"plain":    generate(t, types.Go{}, shop),
		"lossless": generate(t, types.Go{Lossless: true}, shop),
		"clashes":  generate(t, types.Go{}, read(t, golden+"clashes.json", schema.Options{})),
	} {
		for path, content := range files {
			if err := os.MkdirAll(filepath.Join(module, folder), 0o755); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(filepath.Join(module, folder, path), []byte(content), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	if output, err := exec.Command("go", "-C", module, "test", "-vet=all", "./...").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
