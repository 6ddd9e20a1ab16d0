package plan

import (
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/schema"
)

// The ways in which Python uses an object type. They are not the model's: both forms of a function
// take the plain class, and an overlay finds its types generated.
const (
	asArgs   = model.AsInput
	asPlain  = model.AsPlainInput
	asOutput = model.AsOutput
	// byCall and byResource say who takes or gives the type. A legacy name, and a warning of keys, depend on that.
	byCall     = reach.Custom << 1
	byResource = reach.Custom << 2
	byOverlay  = reach.Custom << 3
	// asMethodArgs is like asArgs. Pulumi's generator declares no class for it, though its signatures name one.
	asMethodArgs = reach.Custom << 4
)

// findUsage notes how each object is used, and makes a stand-in of each type that generated code then needs.
func (s *SDK) findUsage() {
	objects := make([]object, len(s.Package.Objects))
	for i, o := range s.Package.Objects {
		s.objects[o] = &objects[i]
	}
	walker := reach.Walker{Visit: func(t *schema.Type, use reach.Use) reach.Use {
		use &^= reach.Optional
		if t.Kind != schema.KindObject && t.Kind != schema.KindEnum {
			return use
		}
		d := s.Find(model.Named(t))
		if d == nil || d.IsOverlay && use&byOverlay != 0 {
			return use
		}
		s.Need(d)
		if use &^= byOverlay; d.Kind == model.Object {
			s.objects[d.Object].use |= use
		}
		return use
	}}
	for _, d := range s.Decls {
		// A type keeps the classes that it was released with, although nothing may need them now.
		if use := releasedUse(d); use != 0 && d.Kind == model.Object && !d.IsOverlay {
			walker.Type(&schema.Type{Kind: schema.KindObject, Object: d.Object}, use)
		}
		if d.IsType() {
			continue
		}
		s.eachUse(d, func(properties []*schema.Property, use reach.Use) {
			if !d.IsGenerated() {
				use |= byOverlay
			}
			walker.Properties(properties, use)
		})
	}
}

// eachUse calls visit with each list of properties that the code of d has annotations for.
func (s *SDK) eachUse(d *model.Decl, visit func([]*schema.Property, reach.Use)) {
	list := func(list *model.PropertyList, use reach.Use) {
		if list != nil {
			visit(list.Properties, use)
		}
	}
	switch d.Kind {
	case model.Variable:
		visit([]*schema.Property{d.Variable}, asOutput)
	case model.Resource:
		list(d.Inputs, asArgs)
		list(d.State, asArgs)
		list(d.Outputs, asOutput|byResource)
	case model.Function:
		list(d.Inputs, asPlain|byCall)
		list(d.Outputs, asOutput|byCall)
	case model.Method:
		list(d.Inputs, asMethodArgs|asPlain|byCall)
		list(d.Outputs, asOutput|byCall)
	case model.Object:
		list(d.Outputs, s.objects[d.Object].use)
	case model.Enum:
	}
}
