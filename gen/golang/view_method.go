package golang

import "strconv"

type methodView struct {
	Doc, Resource, Token    string
	Forms                   []methodFormView
	PlainArgs, Args, Result *structView
	Variants                *variantsView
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

func (s *source) methodView(d *decl) *methodView {
	view := &methodView{
		Doc: s.describe(d), Resource: d.owner.declared(""), Token: strconv.Quote(d.source.Token),
		Variants: s.variantsView(d),
	}
	if d.inputs != nil {
		plain := s.plainProperty
		if s.edition.generic {
			plain = s.argsType(d)
		}
		view.PlainArgs = s.structView(d.declared(private+"Args"), d.inputs, plain, true, false)
		view.Args = s.resolvesTo(s.structView(d.declared("Args"), d.inputs, s.argsType(d), false, true), view.PlainArgs.Name)
	}
	if d.outputs != nil {
		view.Result = s.structView(d.declared(d.valueRole()), d.outputs, s.plainProperty, true, true)
	}
	for _, f := range d.forms {
		view.Forms = append(view.Forms, s.methodFormView(d, f))
	}
	return view
}

func (s *source) methodFormView(d *decl, f form) methodFormView {
	view := methodFormView{Name: f.method, Inputs: "nil"}
	if f.takesArgs {
		view.Args, view.Inputs = d.declared("Args"), s.sendable("args")
	}
	if !f.returns {
		return view
	}
	view.Output = d.declared(d.outputRole(""))
	switch {
	case d.returnsPlainValue():
		view.Plain, view.Returns = true, s.plainType(d.function.Returns, false).text
		view.Field = d.outputs.fields[0].names[inStruct]
	case d.returnsPlain():
		view.Plain, view.Returns = true, d.declared(d.valueRole())
	case f.lifted != nil:
		view.Returns, view.Accessor = s.accessorType(d)(f.lifted).text, d.outputs.field(f.lifted).names[inOutput]
	default:
		view.Returns = view.Output
	}
	return view
}
