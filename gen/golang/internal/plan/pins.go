package plan

import (
	"cmp"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/model"
)

// The keys of pins. Records keep them, so their meaning never changes.
const (
	pinName    = "name"    // the stem
	pinSymbols = "symbols" // the exported roles, which imply the variants
	pinSplit   = "split"   // the module has parts
	// These are followed by what they are about.
	pinSymbol          = "symbol."   // a role whose name is not made from the stem, or is reserved
	pinConstant        = "const."    // an enum's constant, by its key
	pinGenericConstant = "xconst."   // the same in the generic edition
	pinForm            = "form"      // a function's signature, by its suffix
	pinMethod          = "method"    // the name of a method's form, by its suffix
	pinDefaults        = "defaults." // the name of a struct's Defaults method, by its list
	pinOptional        = "optional." // the properties of a struct that have optional types, by its list
	pinRequired        = "required." // those whose inputs have required types
)

var (
	formSuffix  = regexp.MustCompile(`^(With(Args|Result)\d*)?$`)
	variantRole = regexp.MustCompile(`^(Result)?(Ptr|(?:Array|Map)*)(Input|Output)$`)
)

// mergeSymbolPins makes the last list of each declaration's symbols hold the earlier ones too.
// A symbol stays pinned even if a later release was recorded without it.
func mergeSymbolPins(pins []api.Pin) []api.Pin {
	merged, lists := slices.Clone(pins), map[api.Pin]string{}
	for i, pin := range merged {
		if pin.Key != pinSymbols {
			continue
		}
		pin.Value = ""
		if earlier := lists[pin]; earlier != "" && earlier != merged[i].Value {
			merged[i].Value = strings.Join(slices.Compact(slices.Sorted(strings.FieldsSeq(earlier+" "+merged[i].Value))), " ")
		}
		lists[pin] = merged[i].Value
	}
	return merged
}

// pinnedName returns a pin's value if it can be an exported name, and otherwise "". Records can be edited by hand.
func (d *Decl) pinnedName(key string) string {
	if name := d.Pins[key]; token.IsExported(name) && token.IsIdentifier(name) {
		return name
	}
	return ""
}

// wasReleasedWith reports whether the pins list a symbol.
func (d *Decl) wasReleasedWith(r Role) bool {
	isListed := !r.Unexported && slices.Contains(strings.Fields(d.Pins[pinSymbols]), r.inPins())
	return isListed && d.Pins[guard.UnpublishedPin+d.Symbol(r)] == ""
}

func (d *Decl) addPinnedVariants() {
	lostResult := d.Call != nil && !d.hasOutput(Bare)
	if d.Kind == model.Variable || lostResult {
		return
	}
	for word := range strings.FieldsSeq(d.Pins[pinSymbols]) {
		if word == RoleArgs.inPins() && d.Kind == model.Object {
			d.add(Bare, true)
		}
		if match := variantRole.FindStringSubmatch(word); match != nil {
			ofResult, w, isInput := match[1] != "", Wrapping(match[2]), match[3] == "Input"
			if ofResult == (d.Call != nil) {
				d.add(w, isInput && !ofResult)
			}
		}
	}
}

// keepReleasedSymbols takes the names that the declaration was released with, and returns the other roles.
func (d *Decl) keepReleasedSymbols(roles []Role) []Role {
	if d.stem = d.pinnedName(pinName); d.stem == "" {
		return roles
	}
	symbols := d.module.symbols
	for i := range d.Constants {
		c := &d.Constants[i]
		symbols.Pin(&c.Name, d.pinnedName(pinConstant+c.key))
		symbols.Pin(&c.GenericName, d.pinnedName(pinGenericConstant+c.key))
	}
	released := strings.Fields(d.Pins[pinSymbols])
	// XExists keeps its name while an older runtime leaves it out, so that it can return.
	if _, reserved := d.Pins[pinSymbol+RoleExists.word]; reserved || d.wasReleasedWith(RoleExists) {
		released = append(released, RoleExists.inPins())
		if d.IsCustomResource() && !d.HasExists() {
			roles = append(roles, RoleExists)
		}
	}
	return slices.DeleteFunc(roles, func(r Role) bool {
		if r.Unexported || !slices.Contains(released, r.inPins()) {
			return false
		}
		name := cmp.Or(d.pinnedName(pinSymbol+r.word), r.spell(d.stem))
		kept := symbols.Take(name)
		if kept {
			d.symbols = append(d.symbols, symbol{r, name})
		}
		return kept
	})
}

// Pins returns the pins of this plan, for later releases to keep.
func (p *Plan) Pins() []api.Pin {
	var pins []api.Pin
	for _, d := range p.Decls {
		if d.IsGenerated() {
			d.eachPin(func(key, value string) {
				pins = append(pins, p.Pin(d.Decl, key, value))
			})
		}
	}
	for _, m := range p.Modules {
		if m.split {
			pins = append(pins, p.PinModule(m.pinToken(), pinSplit, "true"))
		}
	}
	return pins
}

func (m *Module) pinToken() string { return cmp.Or(m.Front.Dir, ".") }

func (d *Decl) eachPin(pin func(key, value string)) {
	pin(pinName, d.stem)
	var released []string
	for _, r := range d.allRoles() {
		if r.Unexported {
			continue
		}
		released = append(released, r.inPins())
		if name := d.Symbol(r); name != r.spell(d.stem) {
			pin(pinSymbol+r.word, name)
		}
	}
	if !d.HasExists() && slices.ContainsFunc(d.symbols, func(s symbol) bool { return s.role == RoleExists }) {
		pin(pinSymbol+RoleExists.word, d.Symbol(RoleExists))
	}
	slices.Sort(released)
	pin(pinSymbols, strings.Join(released, " "))
	for _, c := range d.Constants {
		pin(pinConstant+c.key, c.Name)
		if c.GenericName != "" {
			pin(pinGenericConstant+c.key, c.GenericName)
		}
	}
	for _, f := range d.Forms {
		pin(pinForm+f.suffix, f.String())
		if f.Method != "" {
			pin(pinMethod+f.suffix, f.Method)
		}
	}
	for list, r := range d.Structs {
		r.eachPin(list, pin)
		d.pinTypes(list, r, pin)
	}
}
