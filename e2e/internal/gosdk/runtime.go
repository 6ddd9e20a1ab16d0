package gosdk

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

const pulumiSDK = "github.com/pulumi/pulumi/sdk/v3/"

// usualImports are listed together, because each run of the go command costs about a second.
var usualImports = []string{
	pulumiSDK + "go/pulumi", pulumiSDK + "go/pulumi/config", pulumiSDK + "go/pulumi/internals", pulumiSDK + "go/pulumix",
}

// isRuntime reports whether a package is in one of the two modules that the peer's SDKs require.
func isRuntime(path string) bool {
	return strings.HasPrefix(path, pulumiSDK) || path == "github.com/blang/semver"
}

func mayBeStandard(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return !strings.Contains(first, ".")
}

// compiled imports the standard library and the Pulumi runtime from the build cache.
var compiled = &exportData{files: map[string]string{}}

type exportData struct {
	mutex    sync.Mutex
	importer types.Importer
	files    map[string]string // by import path; empty where there is no such package
}

func (e *exportData) Import(path string) (*types.Package, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.importer == nil {
		if err := e.list(usualImports...); err != nil {
			return nil, err
		}
		e.importer = importer.ForCompiler(token.NewFileSet(), "gc", e.open)
	}
	return e.importer.Import(path)
}

func (e *exportData) open(path string) (io.ReadCloser, error) {
	if _, known := e.files[path]; !known {
		e.files[path] = ""
		if err := e.list(path); err != nil {
			return nil, err
		}
	}
	if e.files[path] == "" {
		return nil, fmt.Errorf("there is no package %s", path)
	}
	return os.Open(e.files[path])
}

func (e *exportData) list(paths ...string) error {
	args := []string{"list", "-e", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "--"}
	list := exec.Command("go", append(args, paths...)...)
	list.Dir, list.Stderr = locate.Root("e2e"), os.Stderr
	output, err := list.Output()
	if err != nil {
		return fmt.Errorf("go list: %w", err)
	}
	for line := range strings.Lines(string(output)) {
		path, file, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		e.files[path] = file
	}
	return nil
}
