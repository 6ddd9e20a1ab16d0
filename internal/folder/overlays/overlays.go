// Package overlays reads the folder of hand-written files that --overlays names, and finds their copies in an SDK.
package overlays

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/sdkloom/sdkloom/schema"
)

// File is one hand-written file.
type File struct {
	// Path is slash-separated, and relative to the overlays folder and to the output folder alike.
	Path string
	// Source is where it was read.
	Source  string
	Content []byte
}

// Read returns the files below dir in lexical order, or none if dir is empty.
// It passes over hidden files and installed npm packages.
func Read(dir string) (files []File, diagnostics schema.Diagnostics) {
	if dir == "" {
		return nil, nil
	}
	tree := os.DirFS(dir)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		base := path.Base(name)
		ignored := name != "." && (base[0] == '.' || base == "node_modules")
		if ignored && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || ignored || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, name)
		files = append(files, File{name, filepath.Join(dir, name), content})
		return err
	})
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		dir, err = filepath.Join(dir, failed.Path), failed.Err
	}
	if err != nil {
		diagnostics.Errorf(schema.Pos{}, "cannot read the overlays in %s: %v", dir, err)
		return nil, diagnostics
	}
	return files, nil
}
