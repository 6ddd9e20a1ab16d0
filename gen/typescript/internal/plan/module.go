package plan

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

// Files, without their extension, that every SDK has in the same place.
const (
	typesFolder   = "types"
	InputFile     = "types/input"
	OutputFile    = "types/output"
	enumsFolder   = "types/enums"
	UtilitiesFile = "utilities"
	variablesFile = "vars"
	outputFolder  = "bin"
)

// Module is a folder with an index.ts.
type Module struct {
	Dir      string // empty for the root
	Name     string // under which its parent exports it
	sdk      *model.SDK
	key      string // by which pins know it
	parent   *Module
	children map[string]*Module // by the last element of the module's path, in lower case

	exports   *naming.Scope
	enumNames *naming.Scope
	files     *naming.Scope
	folders   *naming.Scope

	// VariablesFile is the path of the configuration, in the module that has it.
	VariablesFile string

	// The rest holds only what was selected.
	kept      bool
	HasEnums  bool // in it or below it
	Resources []*Resource
	Functions []*Function
	Enums     []*Enum
	Variables []Variable
	overlays  []string // the files that the index exports
}

func newModule(sdk *model.SDK, parent *Module, key string) *Module {
	return &Module{
		sdk: sdk, key: key, parent: parent, children: map[string]*Module{},
		exports: newExportScope(), enumNames: newExportScope(), files: naming.NewFoldedScope("index"), folders: naming.NewFoldedScope(),
	}
}

// descend returns the module at a slash-separated path, and creates it if need be.
// Paths that differ only in case lead to the same module.
func (m *Module) descend(modulePath string) *Module {
	for element := range strings.SplitSeq(modulePath, "/") {
		if element == "" {
			continue
		}
		element = pathElement(strings.ToLower(element))
		if element == "node_modules" || element == typesFolder && m.parent == nil {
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
func (m *Module) child(element, folder string) *Module {
	key := strings.ToLower(element)
	if m.children[key] == nil {
		child := newModule(m.sdk, m, path.Join(m.key, key))
		child.Name = m.exports.Claim(child.released(pinName, moduleIdentifier(element), tssyntax.IsIdentifier))
		child.Dir = path.Join(m.Dir, m.folders.Claim(child.released(pinFolder, folder, isFileName)))
		m.enumNames.Take(child.Name)
		m.children[key] = child
	}
	return m.children[key]
}

// overlaidChild returns the module whose files are in a folder, as an overlay names it.
func (m *Module) overlaidChild(folder string) *Module {
	for _, child := range m.children {
		if strings.EqualFold(path.Base(child.Dir), folder) {
			return child
		}
	}
	return m.child(folder, folder)
}

// keep marks the module, and those above it, as part of the output.
func (m *Module) keep() *Module {
	for above := m; above != nil; above = above.parent {
		above.kept = true
	}
	return m
}

// KeptChildren returns the modules directly below m that are written, by name.
func (m *Module) KeptChildren() []*Module {
	var kept []*Module
	for _, key := range slices.Sorted(maps.Keys(m.children)) {
		if m.children[key].kept {
			kept = append(kept, m.children[key])
		}
	}
	return kept
}

// Walk visits m and each module below it that is written.
func (m *Module) Walk(visit func(*Module)) {
	visit(m)
	for _, child := range m.KeptChildren() {
		child.Walk(visit)
	}
}

// Qualify returns the dotted path from the root to one of the module's exports.
func (m *Module) Qualify(name string) string {
	for ; m.parent != nil; m = m.parent {
		name = m.Name + "." + name
	}
	return name
}

// claimFile returns a free path, without an extension, for the file that declares d under a name.
func (m *Module) claimFile(d *model.Decl, name string) string {
	if name = naming.AvoidDevice(pathElement(ValueName(name))); m.hasReleasedFolder(name) {
		name += "_"
	}
	name, _ = m.sdk.Claim(m.files, d, pinFile, name)
	return path.Join(m.Dir, name)
}

// Specifier returns what follows the package's name when a program imports the module by its path.
func (m *Module) Specifier() string {
	if m.parent != nil && m.parent.files.Has(path.Base(m.Dir)) {
		return m.Dir + "/index" // A file of that name goes first.
	}
	return m.Dir
}

// EnumFile returns the path of the module's enums, without an extension.
func (m *Module) EnumFile() string { return path.Join(enumsFolder, m.Dir, "index") }
