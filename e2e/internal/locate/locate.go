// Package locate finds what end-to-end tests need: the shared schemas, the installed tools and
// the commands of this repository.
package locate

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
)

// Root returns the path of elem in this checkout.
func Root(elem ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "../../../..", filepath.Join(elem...))
}

// Shared returns the path of elem in $SDKLOOM_SHARED, by default "shared" beside the checkout.
func Shared(elem ...string) string {
	return filepath.Join(cmp.Or(os.Getenv("SDKLOOM_SHARED"), Root("../shared")), filepath.Join(elem...))
}

// External returns the folder of the packages that the shared schemas refer to.
func External() string { return Shared("corpus", "external") }

// Tool returns the path of a program in $SDKLOOM_TOOLS, by default ".tools" in the checkout.
func Tool(name string) (string, error) {
	path := filepath.Join(cmp.Or(os.Getenv("SDKLOOM_TOOLS"), Root(".tools")), name)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("%s is not installed; run make pulumi-tools: %w", name, err)
	}
	return path, nil
}

// Gen builds the gen command of this checkout, once, and returns its path.
var Gen = sync.OnceValues(func() (string, error) { return Build(Root("cmd", "gen")) })

// Build compiles the command in dir and returns its path. Each test binary keeps its own copy, so
// tests of several packages can run at once and an unchanged command is not linked again.
func Build(dir string) (string, error) {
	path := Root(".tools", "built-for", filepath.Base(os.Args[0]), filepath.Base(dir))
	build := exec.Command("go", "build", "-o", path, ".")
	build.Dir = dir
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", dir, err, output)
	}
	return path, nil
}
