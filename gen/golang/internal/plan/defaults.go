package plan

import (
	"cmp"
	"slices"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// findDefaults marks the structs that have a default, in a property or in an object that one holds directly.
func (p *Plan) findDefaults() {
	withDefaults := p.ObjectsWithDefaults()
	leadsToDefault := func(p *schema.Property) bool { return p.HasDefault() || withDefaults[p.Type.Object] }
	for _, d := range p.Decls {
		if d.Kind == model.Resource || d.Kind == model.Object {
			p.warnOfStuckBooleans(d)
		}
		if (d.Kind == model.Object || d.Kind == model.Function) && !p.Options.DisableObjectDefaults {
			for list, r := range d.Structs {
				// A method that was released stays, even with nothing left to fill in.
				wasReleased := d.Pins != nil && d.Pins[pinDefaults+list] != ""
				r.HasDefaults = wasReleased || slices.ContainsFunc(r.Properties, leadsToDefault)
			}
		}
	}
}

// HeldStructure returns the struct of the object that a property holds directly, or nil.
func (p *Plan) HeldStructure(property *schema.Property) *Struct {
	if property.Type.Kind != schema.KindObject {
		return nil
	}
	return p.Named(property.Type).Outputs
}

func (p *Plan) warnOfStuckBooleans(d *Decl) {
	for _, property := range cmp.Or(d.Inputs, d.Outputs).Properties {
		if property.Required && property.Type.Plain && property.Default == true {
			p.diagnostics.Warnf(property.Pos,
				"%q is a required, plain boolean that defaults to true, so a Go program cannot set it to false; make it optional",
				property.Name)
		}
	}
}
