package plan

import (
	"net/url"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// Go spells an optional property with another type than a required one, so a change that harms
// no program would still stop it from compiling. A released type stays wherever it can still
// hold every value: a pointer can hold what is always set, and an Input can be nil.

// keptTypes holds the properties whose types are not those that the schema now asks for.
type keptTypes struct {
	// optional are required now. requiredInput are optional, or were for a time.
	optional, requiredInput map[*schema.Property]bool
}

func (p *Plan) findKeptTypes() {
	p.kept = keptTypes{map[*schema.Property]bool{}, map[*schema.Property]bool{}}
	for _, d := range p.Decls {
		if d.Pins == nil {
			continue
		}
		for list, r := range d.Structs {
			wasOptional, wasRequired := pinnedNames(d.Pins[pinOptional+list]), pinnedNames(d.Pins[pinRequired+list])
			for _, property := range r.Properties {
				if property.Required && wasOptional[property.Name] {
					p.kept.optional[property] = true
				}
				if wasRequired[property.Name] && p.isOptional(property) && !property.Type.Plain {
					p.kept.requiredInput[property] = true
				}
			}
		}
	}
}

func pinnedNames(pin string) map[string]bool {
	if pin == "" {
		return nil
	}
	names := map[string]bool{}
	for word := range strings.FieldsSeq(pin) {
		name, _ := url.QueryUnescape(word)
		names[name] = true
	}
	return names
}

// isOptional reports whether a property's known values and its outputs have the optional type.
func (p *Plan) isOptional(property *schema.Property) bool {
	return !property.Required || p.kept.optional[property]
}

// isOptionalInput reports the same of a field that takes outputs.
func (p *Plan) isOptionalInput(property *schema.Property) bool {
	return p.isOptional(property) && !p.kept.requiredInput[property]
}

// pinTypes notes which way each property is spelt. A collection has one type either way.
func (d *Decl) pinTypes(list string, r *Struct, pin func(key, value string)) {
	var optional, required []string
	takesOutputs := r != d.Outputs || d.Kind == model.Object && d.HasInput(Bare)
	for _, property := range r.Properties {
		if property.Type.Elem != nil {
			continue
		}
		if d.plan.isOptional(property) {
			optional = append(optional, url.QueryEscape(property.Name))
		}
		if takesOutputs && !d.plan.isOptionalInput(property) {
			required = append(required, url.QueryEscape(property.Name))
		}
	}
	if optional != nil {
		pin(pinOptional+list, strings.Join(optional, " "))
	}
	if required != nil {
		pin(pinRequired+list, strings.Join(required, " "))
	}
}
