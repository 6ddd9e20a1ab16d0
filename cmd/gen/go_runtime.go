package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/mod/modfile"

	"github.com/sdkloom/sdkloom/internal/model"
)

const goRuntimeModule = "github.com/pulumi/pulumi/sdk/v3"

// pinnedGoRuntime returns the version of Pulumi's runtime that the module around dir requires, or "".
func pinnedGoRuntime(cmd *cobra.Command, dir string) string {
	path, data := nearestGoMod(dir)
	file, err := modfile.ParseLax(path, data, nil)
	if err != nil {
		problem, _, _ := strings.Cut(err.Error(), "\n")
		cmd.PrintErrf("warning: cannot tell which runtime is pinned, so pass --runtime: %s\n", problem)
		return ""
	}
	for _, required := range file.Require {
		if required.Mod.Path != goRuntimeModule {
			continue
		}
		runtime, err := model.ParseRuntime(required.Mod.Version)
		if err != nil {
			cmd.PrintErrf("%s:%d:%d: warning: %v, for which the SDK is written\n", path, required.Syntax.Start.Line, required.Syntax.Start.LineRune, err)
			return model.OldestRuntime
		}
		return string(runtime)
	}
	return ""
}

// nearestGoMod looks in dir and above it, as the go command does. The folders need not exist.
func nearestGoMod(dir string) (path string, data []byte) {
	dir, _ = filepath.Abs(dir)
	for below := ""; dir != below; dir, below = filepath.Dir(dir), dir {
		if target, err := filepath.EvalSymlinks(dir); err == nil {
			dir = target
		}
		path = filepath.Join(dir, "go.mod")
		if data, err := os.ReadFile(path); err == nil {
			return path, data
		}
	}
	return "", nil
}
