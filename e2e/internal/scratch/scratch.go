// Package scratch builds programs on generated SDKs with the real go command.
//
// A scratch module has the requirements of the e2e module, so it needs no network and shares the
// compiled Pulumi runtime with it. Its programs may import e2e's internal packages.
package scratch

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	_ "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config" // SDKs import it, so go.mod must keep what it needs.
	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

const e2eModule = "github.com/sdkloom/sdkloom/e2e"

// Module is the folder of a Go module.
type Module string

// New makes dir a module in which each SDK has its own import path.
func New(dir string, sdks ...*gosdk.Tree) (Module, error) {
	m := Module(dir)
	source, err := os.ReadFile(locate.Root("e2e", "go.mod"))
	if err != nil {
		return m, err
	}
	sums, err := os.ReadFile(locate.Root("e2e", "go.sum"))
	if err != nil {
		return m, err
	}
	mod, err := modfile.Parse("go.mod", source, nil)
	if err != nil {
		return m, err
	}
	for _, replace := range mod.Replace {
		err = errors.Join(err, mod.AddReplace(replace.Old.Path, "", locate.Root("e2e", replace.New.Path), ""))
	}
	err = errors.Join(err, mod.AddModuleStmt(e2eModule+"/scratch"), require(mod, e2eModule, locate.Root("e2e")))
	for i, sdk := range sdks {
		folder := fmt.Sprintf("./sdk%d", i)
		err = errors.Join(err, require(mod, sdk.ImportPath, folder), m.addSDK(folder, sdk, mod.Go.Version))
	}
	return m, errors.Join(err, m.Write("go.mod", modfile.Format(mod.Syntax)), m.Write("go.sum", sums))
}

func require(mod *modfile.File, modulePath, dir string) error {
	_, major, _ := module.SplitPathVersion(modulePath)
	version := cmp.Or(module.PathMajorPrefix(major), "v0") + ".0.0"
	return errors.Join(mod.AddRequire(modulePath, version), mod.AddReplace(modulePath, "", dir, ""))
}

// addSDK makes the SDK's root package the root of a module.
func (m Module) addSDK(folder string, sdk *gosdk.Tree, goVersion string) error {
	for name, content := range sdk.Files {
		if err := m.Write(path.Join(folder, strings.TrimPrefix(name, sdk.Root+"/")), content); err != nil {
			return err
		}
	}
	return m.Write(path.Join(folder, "go.mod"), fmt.Appendf(nil, "module %s\n\ngo %s\n", sdk.ImportPath, goVersion))
}

// Write adds a file to the module.
func (m Module) Write(name string, content []byte) error {
	file := filepath.Join(string(m), name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, content, 0o644)
}

// Build links the program in a folder of the module, and returns the path of the binary.
func (m Module) Build(folder string) (string, error) {
	binary := filepath.Join(string(m), "bin", folder)
	// Without debug information, linking takes half as long.
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "./"+folder)
	build.Dir = string(m)
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return binary, nil
}
