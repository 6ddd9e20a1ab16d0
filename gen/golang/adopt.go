package golang

import (
	"bytes"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/folder/takeover"
)

// adopt returns the [gen.Plan.Adopt] of an SDK whose root package is in the folder root.
func adopt(pkg, root string, planned []gen.File, overlays []overlay) func(fs.FS) ([]string, error) {
	sdk := takeover.SDK{Package: pkg, Root: root, Extension: ".go", Headerless: []string{"doc.go", "pulumi-plugin.json"}, Planned: planned}
	return func(existing fs.FS) ([]string, error) {
		names, err := sdk.Files(existing)
		if err != nil {
			return nil, err
		}
		names = slices.DeleteFunc(names, func(name string) bool { return path.Base(name) == "doc.go" && declares(existing, name) })
		for _, o := range overlays {
			if o.isItself(existing) {
				return nil, fmt.Errorf("the overlay %s would be written over itself; keep overlays in a folder of their own", o.source)
			}
			// An earlier build copied it here.
			if copied, err := fs.ReadFile(existing, o.path); err == nil && (bytes.Equal(copied, o.written) || bytes.HasSuffix(o.content, copied)) {
				names = append(names, o.path)
			}
		}
		return names, nil
	}
}

// declares reports whether a Go file holds more than a package comment, or may.
func declares(existing fs.FS, name string) bool {
	source, err := fs.ReadFile(existing, name)
	if err != nil {
		return true
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
	return err != nil || len(file.Decls) > 0 || bytes.Contains(source, []byte("//go:generate "))
}

func (o overlay) isItself(existing fs.FS) bool {
	source, err := os.Stat(o.source)
	if err != nil {
		return false
	}
	target, err := fs.Stat(existing, o.path)
	return err == nil && os.SameFile(source, target)
}
