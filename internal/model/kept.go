package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/model/reach"
)

// A plan keeps released names in two passes: it calls [SDK.Reserve] for every name that may have been
// released, and then [SDK.Claim] for every name that it needs. [SDK.Choices] is then the next release's pins.

// The keys of the pins that the model itself keeps. Records hold them, so their meaning never changes.
const (
	pinUsage  = "usage"  // the ways in which an object was used, each of which has its variant
	pinDirect = "direct" // the function has a form that waits for its result
	pinLifted = "lifted" // the property that a method returns in place of its result; empty for the result itself
)

var usageWords = reach.Words{
	{Use: AsInput, Word: "input"}, {Use: AsOutput, Word: "output"},
	{Use: AsPlainInput, Word: "plain-input"}, {Use: ByOutputForm, Word: "output-form"},
}

// slot is one of a declaration's names.
type slot struct {
	decl *Decl
	key  string
}

type choice struct {
	slot
	value string
}

// Reserve keeps the name that d was released with under a key, and reports whether it does.
// A name that is not valid is passed over, since records can be edited.
func (s *SDK) Reserve(scope *naming.Scope, d *Decl, key string, isValid func(string) bool) bool {
	name := d.Pins[key]
	return name != "" && isValid(name) && scope.Pin(slot{d, key}, name)
}

// Reserved returns the name that [SDK.Reserve] has kept, or "".
func (s *SDK) Reserved(scope *naming.Scope, d *Decl, key string) string {
	if d.Pins == nil {
		return ""
	}
	return scope.Pinned(slot{d, key})
}

// Claim returns the name that is reserved, or else claims one. Either way it notes the choice.
func (s *SDK) Claim(scope *naming.Scope, d *Decl, key, wanted string) (name string, reserved bool) {
	name = s.Reserved(scope, d, key)
	if reserved = name != ""; !reserved {
		name = scope.Claim(wanted)
	}
	s.Note(d, key, name)
	return name, reserved
}

// Note adds a choice for later releases to find in [Decl.Pins].
func (s *SDK) Note(d *Decl, key, value string) {
	if s.options.NotesChoices {
		s.choices = append(s.choices, choice{slot{d, key}, value})
	}
}

// Choices returns what was noted, with the usage of each object and the forms of each call.
func (s *SDK) Choices() []api.Pin {
	pins := make([]api.Pin, 0, len(s.choices)+len(s.Decls))
	for _, c := range s.choices {
		if c.decl.IsGenerated() {
			pins = append(pins, s.Pin(c.decl, c.key, c.value))
		}
	}
	for _, d := range s.Decls {
		switch {
		case !d.IsGenerated():
		case d.Kind == Object && d.Usage != 0:
			pins = append(pins, s.Pin(d, pinUsage, usageWords.Spell(d.Usage)))
		case d.Kind == Function && d.Call.DirectForm:
			pins = append(pins, s.Pin(d, pinDirect, "true"))
		case d.Kind == Method && d.Call.Lifted != nil:
			pins = append(pins, s.Pin(d, pinLifted, d.Call.Lifted.Name))
		case d.Kind == Method && d.Call.Result == ObjectResult:
			pins = append(pins, s.Pin(d, pinLifted, ""))
		}
	}
	return pins
}

// ReleasedUsage returns the ways in which earlier releases used an object.
func (d *Decl) ReleasedUsage() Usage { return usageWords.Parse(d.Pins[pinUsage]) }

// keepForms lets a function or a method be called as it was released.
func (d *Decl) keepForms() {
	call := d.Call
	call.DirectForm = call.DirectForm || d.Pins[pinDirect] != ""
	lifted, hadResult := d.Pins[pinLifted]
	switch {
	case !hadResult || call.Result != ObjectResult || call.Plain:
	case lifted == "":
		call.Lifted = nil
	default:
		for _, p := range d.Outputs.Properties {
			if p.Name == lifted {
				call.Lifted = p
			}
		}
	}
}

// HidesOutputs reports whether a method returns one property of a result that has gained others.
// It then needs a second form, which returns them all.
func (d *Decl) HidesOutputs() bool { return d.Call.Lifted != nil && len(d.Outputs.Properties) > 1 }

// InReleasedOrder sorts parameters in place: those in released, a list of names with spaces between, come first and in its order.
func InReleasedOrder[P any](parameters []P, released string, nameOf func(P) string) {
	if released == "" {
		return
	}
	places := map[string]int{}
	for i, name := range strings.Fields(released) {
		places[name] = i + 1
	}
	place := func(p P) int { return cmp.Or(places[nameOf(p)], len(places)+1) }
	slices.SortStableFunc(parameters, func(a, b P) int { return place(a) - place(b) })
}

// SpellOrder returns what [InReleasedOrder] takes.
func SpellOrder[P any](parameters []P, nameOf func(P) string) string {
	names := make([]string, len(parameters))
	for i, p := range parameters {
		names[i] = nameOf(p)
	}
	return strings.Join(names, " ")
}

// ValueKeys returns what tells each of an enum's values from the others, from release to release.
func (d *Decl) ValueKeys() []string {
	keys, scope := make([]string, len(d.Enum.Values)), naming.NewScope()
	for i, value := range d.Enum.Values {
		keys[i] = scope.Claim(d.OriginOfValue(value).Property)
	}
	return keys
}
