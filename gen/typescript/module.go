package typescript

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
)

// Files, without their extension, that every SDK has in the same place.
const (
	inputFile     = "types/input"
	outputFile    = "types/output"
	enumsFolder   = "types/enums"
	utilitiesFile = "utilities"
	variablesFile = "vars"
	outputFolder  = "bin"
)

// module is a folder with an index.ts.
type module struct {
	dir      string // empty for the root
	name     string // under which its parent exports it
	parent   *module
	children map[string]*module // by the last element of the module's path, in lower case

	exports   *naming.Scope
	enumNames *naming.Scope
	files     *naming.Scope
	folders   *naming.Scope

	// The rest holds only what was selected.
	kept      bool
	hasEnums  bool // in it or below it
	resources []*resource
	functions []*function
	enums     []*enum
	variables []variable
	overlays  []string // the files that the index exports
}

func newModule(parent *module, dir, name string) *module {
	return &module{
		dir: dir, name: name, parent: parent, children: map[string]*module{},
		exports: newExportScope(), enumNames: newExportScope(), files: naming.NewFoldedScope("index"), folders: naming.NewFoldedScope(),
	}
}

// descend returns the module at a slash-separated path, and creates it if need be.
// Paths that differ only in case lead to the same module.
func (m *module) descend(modulePath string) *module {
	for element := range strings.SplitSeq(modulePath, "/") {
		if element == "" {
			continue
		}
		element = pathElement(strings.ToLower(element))
		if element == "node_modules" || element == "types" && m.parent == nil {
			element += "_"
		}
		m = m.child(element, usableFolder(element))
	}
	return m
}

// usableFolder avoids what Windows cannot hold, and the compiler's output folder, which git ignores at any depth.
func usableFolder(element string) string {
	if element == outputFolder {
		return element + "_"
	}
	return naming.AvoidDevice(element)
}

// child returns the module that is exported as element. A new one is put in folder, if that is free.
func (m *module) child(element, folder string) *module {
	key := strings.ToLower(element)
	if m.children[key] == nil {
		name := m.exports.Claim(moduleIdentifier(element))
		m.enumNames.Take(name)
		m.children[key] = newModule(m, path.Join(m.dir, m.folders.Claim(folder)), name)
	}
	return m.children[key]
}

// overlaidChild returns the module whose files are in a folder, as an overlay names it.
func (m *module) overlaidChild(folder string) *module {
	for _, child := range m.children {
		if strings.EqualFold(path.Base(child.dir), folder) {
			return child
		}
	}
	return m.child(folder, folder)
}

// keep marks the module, and those above it, as part of the output.
func (m *module) keep() *module {
	for above := m; above != nil; above = above.parent {
		above.kept = true
	}
	return m
}

func (m *module) keptChildren() []*module {
	var kept []*module
	for _, key := range slices.Sorted(maps.Keys(m.children)) {
		if m.children[key].kept {
			kept = append(kept, m.children[key])
		}
	}
	return kept
}

func (m *module) walk(visit func(*module)) {
	visit(m)
	for _, child := range m.keptChildren() {
		child.walk(visit)
	}
}

// qualify returns the dotted path from the root to one of the module's exports.
func (m *module) qualify(name string) string {
	for ; m.parent != nil; m = m.parent {
		name = m.name + "." + name
	}
	return name
}

// claimFile returns a free path, without an extension, for the file that declares name.
func (m *module) claimFile(name string) string {
	return path.Join(m.dir, m.files.Claim(naming.AvoidDevice(pathElement(valueName(name)))))
}

func (m *module) enumFile() string { return path.Join(enumsFolder, m.dir, "index") }
