// Package verbatim copies support code, the part of a flavor's output that no schema changes.
//
// That code is real source, with its tests, in gen/FLAVOR/internal/support/_source. The go command
// passes over a folder that starts with an underscore, so the root module needs nothing that the
// code imports. mk/support.mk compiles, lints and tests it.
package verbatim

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/sdkloom/sdkloom/gen"
)

const sourceDir = "_source/"

// Edit replaces a piece of support code that differs for some schemas, wherever it stands in a file.
type Edit struct{ Old, New string }

// Append appends the file of that name to dst. It fails if an edit finds nothing to replace.
// What one edit writes, no other changes, so it may hold text from a schema.
func Append(dst []byte, source fs.FS, name string, edits ...Edit) ([]byte, error) {
	data, err := fs.ReadFile(source, sourceDir+name)
	if err != nil {
		return nil, err
	}
	text := string(data)
	var pairs []string
	for _, edit := range edits {
		if !strings.Contains(text, edit.Old) {
			return nil, fmt.Errorf("the support code in %s lacks %q", name, edit.Old)
		}
		pairs = append(pairs, edit.Old, edit.New)
	}
	if len(pairs) > 0 {
		text = strings.NewReplacer(pairs...).Replace(text)
	}
	return append(dst, text...), nil
}

// AppendGo is like [Append] for a Go file, which it marks as generated.
func AppendGo(dst []byte, source fs.FS, name string, edits ...Edit) ([]byte, error) {
	return Append(append(dst, "// "+gen.Header+"\n\n"...), source, name, edits...)
}

// GoFile returns the Go file of that name, for the output's folder dir.
func GoFile(dir string, source fs.FS, name string, edits ...Edit) gen.File {
	return gen.File{Path: path.Join(dir, name), Render: func(dst []byte) ([]byte, error) { return AppendGo(dst, source, name, edits...) }}
}

// GoPackage returns every Go file but the tests, as [GoFile] does.
func GoPackage(dir string, source fs.FS) []gen.File {
	paths, _ := fs.Glob(source, sourceDir+"*.go") // The pattern is valid.
	var files []gen.File
	for _, file := range paths {
		if !strings.HasSuffix(file, "_test.go") {
			files = append(files, GoFile(dir, source, path.Base(file)))
		}
	}
	return files
}
