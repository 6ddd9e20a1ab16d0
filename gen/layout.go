package gen

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unicode"
)

// layout is the set of a plan's files and folders, keyed by [fold] so that it is the same tree on
// a file system that ignores case.
type layout struct {
	nodes map[string]node
	seeds map[string]bool
}

type node struct {
	path     string
	isFolder bool
}

func fold(name string) string { return strings.ToLower(name) }

func newLayout(files []File) (*layout, error) {
	l := &layout{nodes: make(map[string]node, len(files)), seeds: map[string]bool{}}
	for _, file := range files {
		if !validPath(file.Path) {
			return nil, fmt.Errorf("cannot generate %q: it is not a plain path below the output folder", file.Path)
		}
		if file.Seed {
			l.seeds[file.Path] = true
		}
		for n := (node{path: file.Path}); n.path != "."; n = (node{path.Dir(n.path), true}) {
			key := fold(n.path)
			other, taken := l.nodes[key]
			if taken && n.isFolder && other == n {
				break
			}
			if taken {
				return nil, fmt.Errorf("cannot generate %q: the name %q is already in use", file.Path, other.path)
			}
			l.nodes[key] = n
		}
	}
	return l, nil
}

// validPath reports whether a plan or a manifest may name a file so.
func validPath(name string) bool {
	return fs.ValidPath(name) && name != "." && name == strings.TrimSpace(name) &&
		!strings.ContainsFunc(name, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }) &&
		!strings.Contains(fold("/"+name), "/"+reservedPrefix) && !strings.Contains(fold("/"+name+"/"), "/.git/")
}

func (l *layout) hasFile(name string) bool   { return l.nodes[fold(name)] == node{name, false} }
func (l *layout) hasFolder(name string) bool { return l.nodes[fold(name)] == node{name, true} }
