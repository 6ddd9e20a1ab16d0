package schema_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/internal/testkit/corpus"
	"github.com/sdkloom/sdkloom/schema"
)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// eachValidSchema calls visit with every schema of the shared folder that must be accepted.
func eachValidSchema(t *testing.T, visit func(path string, data []byte, options schema.Options)) {
	t.Helper()
	shared := corpus.Dir(t)
	options := schema.Options{SchemasDir: filepath.Join(shared, "corpus", "external")}
	for _, dir := range []string{"cases/valid", "cases/drift", "corpus/pulumi", "corpus/pulumi-tests", "corpus/external", "corpus/history"} {
		err := filepath.WalkDir(filepath.Join(shared, dir), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				visit(path, readFile(t, path), options)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestCorpusIsValid(t *testing.T) {
	eachValidSchema(t, func(path string, data []byte, options schema.Options) {
		read := schema.Validate
		if strings.Contains(filepath.ToSlash(path), "/history/") {
			read = schema.Read // Releases differ little, and the metaschema is slow.
		}
		if pkg, diagnostics := read(path, data, options); pkg == nil {
			t.Errorf("refused:\n%s", lines(diagnostics))
		}
	})
}

func lines(diagnostics schema.Diagnostics) string {
	var text strings.Builder
	for _, diagnostic := range diagnostics {
		text.WriteString(diagnostic.String() + "\n")
	}
	return text.String()
}

func BenchmarkRead(b *testing.B) {
	for _, name := range []string{"digitalocean", "kubernetes", "aws-native"} {
		data := readFile(b, filepath.Join(corpus.Dir(b), "corpus", "pulumi", name+".json"))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if pkg, diagnostics := schema.Read(name, data, schema.Options{}); pkg == nil {
					b.Fatal(lines(diagnostics))
				}
			}
		})
	}
}

func TestSharedMistakes(t *testing.T) {
	for file, causes := range map[string][]string{
		"invalid/dangling-ref.json":            {`error: type "p:index:Typo" is not declared`, `error: type "p:index:Typo" is not declared`},
		"invalid/required-cycle.json":          {"error: required properties form a cycle"},
		"invalid/resource-named-provider.json": {"reserved for the package's provider"},
		"invalid/unknown-type.json":            {`did you mean "string"?`, `did you mean "string"?`},
		"misspelt-keys.json":                   {`did you mean "secret"?`, `did you mean "requiredInputs"?`, `did you mean "respectSchemaVersion"?`},
	} {
		for _, read := range []func(string, []byte, schema.Options) (*schema.Package, schema.Diagnostics){schema.Read, schema.Validate} {
			pkg, got := read(file, readFile(t, filepath.Join(corpus.Dir(t), "cases", file)), schema.Options{})
			names := func(d schema.Diagnostic, cause string) bool { return strings.Contains(d.String(), cause) }
			if !slices.EqualFunc(got, causes, names) || (pkg == nil) != strings.HasPrefix(file, "invalid/") {
				t.Errorf("want %q, got:\n%s", causes, lines(got))
			}
		}
	}
}
