package golang

import (
	"cmp"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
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
)

// emptyRole stands for the empty role in a pin.
const emptyRole = "."

var (
	formSuffix  = regexp.MustCompile(`^(With(Args|Result)\d*)?$`)
	variantRole = regexp.MustCompile(`^(Result)?(Ptr|(?:Array|Map)*)(Input|Output)$`)
)

type pinOwner struct{ kind, token string }

// pinSet holds the latest value of each pin.
type pinSet map[pinOwner]map[string]string

func newPinSet(pins []api.Pin) pinSet {
	set := pinSet{}
	for _, pin := range pins {
		if pin.Language != guard.Go {
			continue
		}
		owner := pinOwner{pin.Kind, pin.Token}
		if set[owner] == nil {
			set[owner] = map[string]string{}
		}
		values := set[owner]
		// A symbol stays pinned even if a later release was recorded without it.
		if pin.Key == pinSymbols && values[pin.Key] != pin.Value {
			roles := strings.Fields(values[pin.Key] + " " + pin.Value)
			slices.Sort(roles)
			pin.Value = strings.Join(slices.Compact(roles), " ")
		}
		values[pin.Key] = pin.Value
	}
	return set
}

// pinnedName returns a pin's value if it can be an exported name. Records can be edited by hand.
func (d *decl) pinnedName(key string) (string, bool) {
	name := d.pins[key]
	return name, token.IsExported(name) && token.IsIdentifier(name)
}

func (d *decl) addPinnedVariants() {
	if d.kind == configDecl || d.function != nil && !d.has("", false) {
		return
	}
	for role := range strings.FieldsSeq(d.pins[pinSymbols]) {
		match := variantRole.FindStringSubmatch(role)
		if match != nil && (match[1] != "") == (d.function != nil) {
			d.add(match[2], match[3] == "Input" && d.function == nil)
		} else if role == "Args" && d.kind == objectDecl {
			d.add("", true)
		}
	}
}

// takePinnedSymbols takes the names that the declaration was released with, and returns the other roles.
func (d *decl) takePinnedSymbols(roles []string) []string {
	stem, ok := d.pinnedName(pinName)
	if !ok {
		return roles
	}
	d.stem = stem
	symbols := d.module.symbols
	for i := range d.constants {
		c := &d.constants[i]
		if name, ok := d.pinnedName(pinConstant + c.key); ok && symbols.Take(name) {
			c.name = name
		}
		if name, ok := d.pinnedName(pinGenericConstant + c.key); ok && symbols.Take(name) {
			c.genericName = name
		}
	}
	released := strings.Fields(d.pins[pinSymbols])
	// XExists keeps its name while an older runtime leaves it out, so that it can return.
	if _, reserved := d.pins[pinSymbol+roleExists]; reserved || slices.Contains(released, roleExists) {
		released = append(released, roleExists)
		if d.isCustomResource() && !d.hasExists() {
			roles = append(roles, roleExists)
		}
	}
	return slices.DeleteFunc(roles, func(role string) bool {
		if !slices.Contains(released, cmp.Or(role, emptyRole)) {
			return false
		}
		name, ok := d.pinnedName(pinSymbol + role)
		if !ok {
			name = spellRole(stem, role)
		}
		if ok = symbols.Take(name); ok {
			d.symbols = append(d.symbols, symbol{role, name})
		}
		return ok
	})
}

// pins returns the choices of this plan, for later releases to keep.
func (p *plan) pins() []api.Pin {
	var pins []api.Pin
	for _, d := range p.decls {
		if d.isWritten() {
			d.eachPin(func(key, value string) {
				pins = append(pins, api.Pin{Kind: d.kind.origin(), Token: d.source.Token, Key: key, Value: value})
			})
		}
	}
	for _, m := range p.modules {
		if m.split {
			pins = append(pins, api.Pin{Kind: "module", Token: m.pinToken(), Key: pinSplit, Value: "true"})
		}
	}
	return pins
}

func (m *module) pinToken() string { return cmp.Or(m.front.dir, ".") }

func (d *decl) eachPin(pin func(key, value string)) {
	pin(pinName, d.stem)
	var released []string
	for _, role := range d.allRoles() {
		if strings.HasPrefix(role, private) {
			continue
		}
		released = append(released, cmp.Or(role, emptyRole))
		if name := d.symbol(role); name != spellRole(d.stem, role) {
			pin(pinSymbol+role, name)
		}
	}
	if !d.hasExists() && slices.ContainsFunc(d.symbols, func(s symbol) bool { return s.role == roleExists }) {
		pin(pinSymbol+roleExists, d.symbol(roleExists))
	}
	slices.Sort(released)
	pin(pinSymbols, strings.Join(released, " "))
	for _, c := range d.constants {
		pin(pinConstant+c.key, c.name)
		if c.genericName != "" {
			pin(pinGenericConstant+c.key, c.genericName)
		}
	}
	for _, f := range d.forms {
		pin(pinForm+f.suffix, f.String())
		if f.method != "" {
			pin(pinMethod+f.suffix, f.method)
		}
	}
	for list, r := range d.namedRecords {
		r.eachPin(list, pin)
	}
}
