package render

import (
	"strconv"

	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
)

// MethodView is every form of a method, with its types.
type MethodView struct {
	Doc, Resource, Token    string
	Forms                   []methodFormView
	PlainArgs, Args, Result *StructView
	Variants                *VariantsView
}

type methodFormView struct {
	Name string
	// Args is the type of the arguments, and Inputs the expression for them.
	Args, Inputs string
	// Returns is the type of the result, if there is one. Output is the type that the runtime is asked for,
	// and Accessor picks the result out of it where the result is lifted.
	Returns, Output, Accessor string
	// Plain waits for the result. Field then picks it out, unless it is the whole struct.
	Plain bool
	Field string
}

func (s *Viewer) methodView(d *plan.Decl) *MethodView {
	view := &MethodView{
		Doc: s.describe(d), Resource: d.Owner.Declared(plan.RoleItself), Token: strconv.Quote(d.Token),
		Variants: s.variantsView(d),
	}
	if d.Inputs != nil {
		plain := s.PlainProperty
		if s.Edition.Generic {
			plain = s.ArgsType(d)
		}
		view.PlainArgs = s.structView(d.Declared(plan.RoleArgs.Hidden()), d.Inputs, plain, true, false)
		view.Args = s.resolvesTo(s.structView(d.Declared(plan.RoleArgs), d.Inputs, s.ArgsType(d), false, true), view.PlainArgs.Name)
	}
	if d.Outputs != nil {
		view.Result = s.structView(d.Declared(d.ValueRole()), d.Outputs, s.PlainProperty, true, true)
	}
	for _, f := range d.Forms {
		view.Forms = append(view.Forms, s.methodFormView(d, f))
	}
	return view
}

func (s *Viewer) methodFormView(d *plan.Decl, f plan.Form) methodFormView {
	view := methodFormView{Name: f.Method, Inputs: "nil"}
	if f.TakesArgs {
		view.Args, view.Inputs = d.Declared(plan.RoleArgs), s.sendable("args")
	}
	if !f.Returns {
		return view
	}
	view.Output = d.Declared(d.OutputRole(plan.Bare))
	switch {
	case d.ReturnsPlainValue():
		view.Plain, view.Returns = true, s.PlainType(d.Call.Function.Returns, false).Text
		view.Field = d.Outputs.Fields[0].Names[plan.InStruct]
	case d.Call.Plain:
		view.Plain, view.Returns = true, d.Declared(d.ValueRole())
	case f.Lifted != nil:
		view.Returns, view.Accessor = s.AccessorType(d)(f.Lifted).Text, d.Outputs.Field(f.Lifted).Names[plan.InOutput]
	default:
		view.Returns = view.Output
	}
	return view
}
