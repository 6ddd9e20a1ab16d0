package plan

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

// The keys of pins. Records keep them, so their meaning never changes.
const (
	pinName       = "name"
	pinFile       = "file"
	pinArgs       = "args"
	pinState      = "state"
	pinResult     = "result"
	pinOutput     = "output"      // a function's output form
	pinOutputArgs = "output-args" // the interface of that form's arguments
	pinStateLast  = "state-last"  // get and exists take the state after the options
	pinWithResult = "with-result" // the method that returns what a lifted one hides
	pinExported   = "exported"    // an enum's name in its module, if no other export hides it
	pinFolder     = "folder"      // of a module
	pinTypes      = "types"       // the name under which the root exports the types
	pinVariables  = "variables"   // the file of the configuration
	pinExists     = "exists"      // of the root: one of the classes that have that method
	// These are followed by what they are about.
	pinMember     = "member."    // an enum's value
	pinParameter  = "parameter." // a positional input
	pinOrder      = "order."     // the parameters of a function's form
	pinInterface  = "interface." // a variant
	pinDefaulter  = "defaults."  // a variant
	pinHasMembers = "members."   // an output that has the members of the resources in it, with their tokens
)

var variantWords = [variantCount]string{OutputVariant: "output", PlainVariant: "plain", ArgsVariant: "args"}

func isFileName(name string) bool { return name == naming.AvoidDevice(pathElement(name)) }

// reserveReleased makes the released modules, and keeps the names in them before anything new can ask for one.
func (s *Plan) reserveReleased() {
	for _, d := range s.Decls {
		if m := s.releasedModuleOf(d); m != nil {
			for _, key := range []string{pinName, pinArgs, pinState, pinResult, pinOutput, pinOutputArgs, pinExported} {
				scope := m.exports
				if d.Kind == model.Enum && key == pinName {
					scope = m.enumNames
				}
				s.Reserve(scope, d, key, tssyntax.IsIdentifier)
			}
			s.Reserve(m.files, d, pinFile, isFileName)
		}
	}
}

// releasedModuleOf returns nil for a declaration that has nothing released in a module.
func (s *Plan) releasedModuleOf(d *model.Decl) *Module {
	switch {
	case d.Pins == nil, d.Kind == model.Method:
		return nil
	case d.Kind == model.Object && d.ReleasedUsage()&model.ByOutputForm == 0:
		return nil
	case d.Kind == model.Variable && !s.hasVariables():
		return nil
	}
	return s.moduleOf(d)
}

// released returns a module's pin if it is valid, and otherwise wanted.
func (m *Module) released(key, wanted string, isValid func(string) bool) string {
	if name := m.sdk.ModulePins(m.key)[key]; name != "" && isValid(name) {
		return name
	}
	return wanted
}

// hasReleasedFolder reports whether a file of this name would hide a folder that programs already import.
func (m *Module) hasReleasedFolder(name string) bool {
	if m.parent == nil && strings.EqualFold(name, typesFolder) {
		return m.sdk.ModulePins(m.key)[pinTypes] != ""
	}
	child := m.children[strings.ToLower(name)]
	return child != nil && m.sdk.ModulePins(child.key) != nil
}

// Pins returns the pins of a plan that was made for listing, for later releases to keep.
func (s *Plan) Pins() []api.Pin {
	pins := s.Choices()
	if s.TypesName != "" {
		pins = append(pins, s.PinModule(s.Root.key, pinTypes, s.TypesName))
	}
	if class := s.firstCustomClass(); class != "" && s.Target.Has(model.Exists) {
		pins = append(pins, s.PinModule(s.Root.key, pinExists, class))
	}
	// A selection changes no name, so the modules that it leaves out are pinned too.
	for pending := []*Module{s.Root}; len(pending) > 0; pending = pending[1:] {
		m := pending[0]
		if m != s.Root {
			pins = append(pins, s.PinModule(m.key, pinName, m.Name), s.PinModule(m.key, pinFolder, path.Base(m.Dir)))
		}
		if m.VariablesFile != "" {
			pins = append(pins, s.PinModule(m.key, pinVariables, path.Base(m.VariablesFile)))
		}
		for _, key := range slices.Sorted(maps.Keys(m.children)) {
			pending = append(pending, m.children[key])
		}
	}
	return pins
}
