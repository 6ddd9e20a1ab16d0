package terraform

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom"
	flavor "github.com/sdkloom/sdkloom/gen/terraform"
)

const modulePath = "github.com/sdkloom/sdkloom/e2e/terraform"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// located returns a path below the folder that a variable names, or else below the fallback.
func located(variable, fallback string, elem ...string) string {
	if dir := os.Getenv(variable); dir != "" {
		fallback = dir
	}
	return must(filepath.Abs(filepath.Join(fallback, filepath.Join(elem...))))
}

func corpus(path string) string { return located("SDKLOOM_SHARED", "../../../shared", "corpus", path) }

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

func goTool(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%.8000s", strings.Join(args, " "), err, output)
	}
	return string(output)
}

// module is a scratch module that has this one's dependencies.
type module struct {
	t   *testing.T
	dir string
}

func newModule(t *testing.T) module {
	t.Helper()
	m := module{t, t.TempDir()}
	write(t, filepath.Join(m.dir, "go.sum"), string(must(os.ReadFile("go.sum"))))
	write(t, filepath.Join(m.dir, "go.mod"), strings.Replace(string(must(os.ReadFile("go.mod"))), "../..", fmt.Sprintf("%q", must(filepath.Abs("../.."))), 1))
	return m
}

// generate writes the provider of a schema into the module, as the package name.
func (m module) generate(name, file string, data []byte, overrides string) {
	m.t.Helper()
	pkg, diagnostics := sdkloom.Load(file, data, sdkloom.LoadOptions{Overrides: overrides, SchemasDir: corpus("external")})
	if pkg != nil {
		_, diagnostics = sdkloom.Generate(m.t.Context(), pkg, flavor.Flavor{ImportPath: modulePath + "/" + name}, sdkloom.GenerateOptions{Out: filepath.Join(m.dir, name)})
	}
	if diagnostics.HasErrors() {
		m.t.Fatal(diagnostics)
	}
}

func (m module) generateFile(name, file, overrides string) {
	m.t.Helper()
	m.generate(name, file, must(os.ReadFile(file)), overrides)
}

// build compiles a main package that has the source, and returns the program's path.
func (m module) build(source string) string {
	m.t.Helper()
	write(m.t, filepath.Join(m.dir, "main.go"), source)
	goTool(m.t, m.dir, "build", "-ldflags=-s -w", "-o", "program")
	return filepath.Join(m.dir, "program")
}
