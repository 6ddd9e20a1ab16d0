package model

import (
	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/schema"
)

// Usage is a set of ways in which resources, functions and the configuration use an object type.
type Usage = reach.Use

// The usages.
const (
	// AsInput is what resources, methods and the output forms of functions take. Any part of it may be an output.
	AsInput Usage = reach.Input
	// AsOutput is what a program gets back.
	AsOutput Usage = reach.Output
	// AsPlainInput is what the direct form of a function takes.
	AsPlainInput Usage = reach.Custom
	// ByOutputForm comes with AsInput if the type is taken by a function or a method that returns an output.
	ByOutputForm Usage = reach.Custom << 1
	// byOverlay means that the reference stands in hand-written code.
	byOverlay Usage = reach.Custom << 2
)

// FindUsage sets the usage of each object, and makes a stand-in of each type that generated code then needs.
// It is for the languages that declare a type only in the ways in which it is used.
func (s *SDK) FindUsage() {
	walker := reach.Walker{Visit: func(t *schema.Type, usage Usage) Usage {
		usage &^= reach.Optional
		if t.Kind != schema.KindObject && t.Kind != schema.KindEnum {
			return usage
		}
		d := s.Find(Named(t))
		if d == nil || d.IsOverlay && usage&byOverlay != 0 {
			return usage
		}
		s.Need(d)
		d.Usage |= usage &^ byOverlay
		return usage &^ byOverlay
	}}
	for _, d := range s.Decls {
		// A type keeps the variants that it was released with, although nothing may need them now.
		if released := d.ReleasedUsage(); released != 0 && d.Kind == Object && !d.IsOverlay {
			walker.Type(&schema.Type{Kind: schema.KindObject, Object: d.Object}, released)
		}
		switch {
		case !d.IsOverlay, d.Kind == Method:
			d.EachUse(walker.Properties)
		case d.Kind == Function:
			// As with Pulumi's generator, a function's overlay finds its types generated.
			d.EachUse(func(properties []*schema.Property, usage Usage) { walker.Properties(properties, usage|byOverlay) })
		}
	}
}

// EachUse calls visit with each list of properties that a resource, a function, a method or a variable takes or gives.
func (d *Decl) EachUse(visit func([]*schema.Property, Usage)) {
	switch d.Kind {
	case Variable:
		visit([]*schema.Property{d.Variable}, AsOutput)
	case Resource:
		visit(d.Inputs.Properties, AsInput)
		visit(d.Outputs.Properties, AsOutput)
		if state := d.Resource.State; state != nil {
			visit(state.Properties, AsInput)
		}
	case Function, Method:
		if d.Inputs != nil {
			visit(d.Inputs.Properties, d.usageOfInputs())
		}
		if f := d.Call.Function; f.Outputs != nil {
			visit(f.Outputs.Properties, AsOutput)
		} else if f.Returns != nil {
			visit([]*schema.Property{{Pos: f.Pos, Type: f.Returns}}, AsOutput)
		}
	case Object, Enum:
	}
}

func (d *Decl) usageOfInputs() Usage {
	usage := AsPlainInput
	if d.Call.Result != NoResult || d.Call.Function.OutputOnly {
		usage |= AsInput | ByOutputForm
	}
	if d.Kind == Method {
		usage |= AsInput
	} else if d.Call.Positional != nil {
		usage |= AsOutput // Pulumi's generator gives parameters the output types.
	}
	return usage
}
