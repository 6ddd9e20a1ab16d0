package schema_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/schema"
)

func sharedDir(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("SDKLOOM_SHARED")
	if dir == "" {
		t.Skip("SDKLOOM_SHARED is not set")
	}
	return dir
}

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
	shared := sharedDir(t)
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

func TestCorpusBinds(t *testing.T) {
	eachValidSchema(t, func(path string, data []byte, options schema.Options) {
		pkg, diagnostics := schema.Read(path, data, options)
		if pkg == nil {
			t.Errorf("refused:\n%s", lines(diagnostics))
		} else if len(diagnostics) > 0 {
			t.Log("\n" + lines(diagnostics))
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
		data := readFile(b, filepath.Join(sharedDir(b), "corpus", "pulumi", name+".json"))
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
