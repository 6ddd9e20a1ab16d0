package gosdk

import (
	"errors"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"
)

// Tree is a generated SDK.
type Tree struct {
	// Files maps slash-separated paths, relative to the output folder, to their content.
	Files map[string][]byte
	// Root is the folder of the root package, which holds pulumi-plugin.json.
	Root string
	// ImportPath is the import path of Root.
	ImportPath string
}

// Read loads the SDK that was generated into dir.
func Read(dir string) (*Tree, error) {
	folder, files := os.DirFS(dir), map[string][]byte{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return NewTree(files)
}

// NewTree works out where the SDK in files has its root, and under which path it imports itself.
func NewTree(files map[string][]byte) (*Tree, error) {
	tree := &Tree{Files: files}
	roots := tree.foldersWith("pulumi-plugin.json")
	if len(roots) == 0 {
		return nil, errors.New("the SDK has no pulumi-plugin.json")
	}
	tree.Root = slices.MinFunc(roots, func(a, b string) int { return len(a) - len(b) })
	if module := modfile.ModulePath(files["go.mod"]); module != "" {
		tree.ImportPath = path.Join(module, tree.Root)
		return tree, nil
	}
	for _, utilities := range tree.foldersWith("pulumiUtilities.go") {
		if base, ok := tree.importEndingIn("/" + tree.relative(utilities)); ok {
			tree.ImportPath = base
			return tree, nil
		}
	}
	return nil, errors.New("no file of the SDK imports the package of pulumiUtilities.go")
}

func (t *Tree) names() []string { return slices.Sorted(maps.Keys(t.Files)) }

func (t *Tree) goFiles() []string {
	return slices.DeleteFunc(t.names(), func(name string) bool { return path.Ext(name) != ".go" })
}

func (t *Tree) foldersWith(base string) []string {
	var folders []string
	for _, name := range t.names() {
		if path.Base(name) == base {
			folders = append(folders, path.Dir(name))
		}
	}
	return folders
}

// importEndingIn returns what precedes suffix in the shortest such import of the first file that has one.
func (t *Tree) importEndingIn(suffix string) (base string, found bool) {
	names := t.goFiles()
	// The provider imports the utilities, and seldom anything that could be mistaken for them.
	for _, name := range append([]string{path.Join(t.Root, "provider.go")}, names...) {
		file, _ := parser.ParseFile(token.NewFileSet(), name, t.Files[name], parser.ImportsOnly)
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			prefix, ok := strings.CutSuffix(imported, suffix)
			if ok && !isRuntime(imported) && (!found || len(prefix) < len(base)) {
				base, found = prefix, true
			}
		}
		if found {
			break
		}
	}
	return base, found
}

// relative returns the path of a folder below Root.
func (t *Tree) relative(dir string) string {
	if dir == t.Root {
		return "."
	}
	return strings.TrimPrefix(dir, t.Root+"/")
}

func (t *Tree) contains(dir string) bool {
	return t.Root == "." || dir == t.Root || strings.HasPrefix(dir, t.Root+"/")
}

// ImportPathOf returns the import path of a folder of the SDK.
func (t *Tree) ImportPathOf(dir string) string {
	if dir == t.Root {
		return t.ImportPath
	}
	return t.ImportPath + "/" + t.relative(dir)
}
