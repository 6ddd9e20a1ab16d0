package gosource

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"

	"github.com/sdkloom/sdkloom/api"
)

// ErrNoPackages means that a folder holds nothing that a program could import.
var ErrNoPackages = errors.New("no importable Go package")

// Tree is a folder of Go source.
type Tree struct {
	Files fs.FS
	// Name is put before the paths in errors.
	Name string
	// ImportPath is that of the folder. The imports of its internal packages, if there are any, correct it.
	ImportPath string
}

// Folder returns the tree in dir, with the import path that the nearest go.mod gives it.
func Folder(dir string) Tree {
	tree := Tree{Files: os.DirFS(dir), Name: dir}
	root, err := filepath.Abs(dir)
	for below := ""; err == nil; below, root = path.Join(filepath.Base(root), below), filepath.Dir(root) {
		if data, err := os.ReadFile(filepath.Join(root, "go.mod")); err == nil {
			tree.ImportPath = path.Join(modfile.ModulePath(data), below)
			break
		}
		if root == filepath.Dir(root) {
			break
		}
	}
	return tree
}

// forest is a tree whose packages have been found.
type forest struct {
	Tree
	goFiles  map[string][]string // by folder
	names    sync.Map            // package names, by folder
	renamed  renamedFolder
	importer *importer
}

// renamedFolder is a top folder whose name in import paths differs by hyphens. It is zero if there is none.
type renamedFolder struct{ onDisk, inImports string }

// List returns the API of every importable package in the tree.
func (t Tree) List() (*api.Listing, error) {
	f := &forest{Tree: t, goFiles: map[string][]string{}}
	f.importer = &importer{forest: f, fileSet: token.NewFileSet(), packages: map[string]*types.Package{}}
	if err := fs.WalkDir(t.Files, ".", f.visit); err != nil {
		return nil, fmt.Errorf("%s: %w", t.Name, err)
	}
	dirs := slices.Sorted(maps.Keys(f.goFiles))
	if inferred := f.inferImportPath(dirs); inferred != "" && !strings.HasPrefix(f.ImportPath+"/", inferred+"/") {
		f.ImportPath = inferred
	}
	main, err := f.list(documented, nil)
	if err != nil {
		return nil, err
	}
	packages := main.packages()
	if len(packages) == 0 {
		return nil, fmt.Errorf("%s: %w", t.Name, ErrNoPackages)
	}
	f.markSplit(packages)
	return &api.Listing{ImportPath: f.ImportPath, Packages: packages, Platforms: f.listPlatforms(main)}, nil
}

// visit skips what the go command skips for "./...".
func (f *forest) visit(name string, entry fs.DirEntry, err error) error {
	if err != nil || name == "." {
		return err
	}
	base := entry.Name()
	ignored := base[0] == '.' || base[0] == '_'
	if entry.IsDir() {
		_, err := fs.Stat(f.Files, name+"/go.mod")
		if isModule := err == nil; ignored || isModule || base == "testdata" || base == "vendor" {
			return fs.SkipDir
		}
	} else if !ignored && strings.HasSuffix(base, ".go") && !strings.HasSuffix(base, "_test.go") {
		f.goFiles[path.Dir(name)] = append(f.goFiles[path.Dir(name)], name)
	}
	return nil
}

func isInternal(dir string) bool { return strings.Contains("/"+dir+"/", "/internal/") }

// inferImportPath relies on Go's rule that only a tree's own code can import its internal packages.
func (f *forest) inferImportPath(dirs []string) string {
	internal := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return !isInternal(dir) })
	if len(internal) == 0 {
		return ""
	}
	slices.SortStableFunc(internal, func(a, b string) int { return len(b) - len(a) })
	for _, dir := range dirs {
		for _, name := range f.goFiles[dir] {
			// Listing reports the files that cannot be read.
			data, _ := f.read(name)
			file, err := parser.ParseFile(token.NewFileSet(), name, data, parser.ImportsOnly)
			if err != nil {
				continue
			}
			for _, spec := range file.Imports {
				imported, _ := strconv.Unquote(spec.Path.Value)
				for _, own := range internal {
					if root, ok := strings.CutSuffix(imported, "/"+own); ok {
						return root
					}
					// The SDK of package "a-b" is written to the folder "ab", unless it is given an import path.
					top, below, _ := strings.Cut(own, "/")
					if base, ok := strings.CutSuffix(imported, "/"+below); ok && strings.ReplaceAll(path.Base(base), "-", "") == top {
						f.renamed = renamedFolder{top, path.Base(base)}
						return path.Dir(base)
					}
				}
			}
		}
	}
	return ""
}

// dirOf returns the folder of an import path, if it is one of the tree's packages.
func (f *forest) dirOf(importPath string) (string, bool) {
	dir, ok := cutDir(importPath, f.ImportPath)
	if rest, renamed := cutDir(dir, f.renamed.inImports); renamed {
		dir = path.Join(f.renamed.onDisk, rest)
	}
	return dir, ok && f.goFiles[dir] != nil
}

// cutDir returns a path relative to a folder that it lies in.
func cutDir(name, dir string) (string, bool) {
	rest, ok := strings.CutPrefix(name+"/", dir+"/")
	return path.Clean(rest), ok && dir != ""
}

func (f *forest) read(name string) ([]byte, error) { return fs.ReadFile(f.Files, name) }
