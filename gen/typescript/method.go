package typescript

import (
	"slices"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// receiver is the input that a method's resource travels in.
const receiver = "__self__"

type method struct {
	*schema.Function
	name    string
	inputs  []*schema.Property
	outputs *schema.Object // nil unless the result is an object
	// args and result are interfaces in the namespace of the class; empty if there is none.
	args, result string
}

// isLeftOut reports a method of which Pulumi's generator writes only the interface of the arguments.
func (m *method) isLeftOut() bool { return m.Returns != nil && m.outputs == nil && !m.PlainResult }

func (m *method) hasInterfaces() bool { return m.args != "" || m.result != "" }

func (s *sdk) planMethods(r *resource) {
	if len(r.Methods) == 0 {
		return
	}
	members, interfaces := naming.NewScope(), naming.NewScope(r.class.Local)
	for _, p := range r.Outputs {
		members.Take(p.Name)
	}
	for _, decl := range r.Methods {
		m := &method{Function: decl.Function, outputs: decl.Function.Outputs}
		if m.Returns != nil {
			m.outputs = m.Returns.Object
		}
		if m.isLeftOut() {
			s.diagnostics.Warnf(decl.Pos, `the method %q is left out of the TypeScript SDK: it must return an object, or be "plain"`, decl.Name)
		}
		if m.name = valueName(decl.Name); isInherited(r.Resource, m.name) {
			m.name += "_"
		}
		m.name = members.Claim(m.name)
		if m.Inputs != nil {
			m.inputs = slices.DeleteFunc(slices.Clone(m.Inputs.Properties), func(p *schema.Property) bool { return p.Name == receiver })
		}
		if len(m.inputs) > 0 {
			m.args = interfaces.Claim(typeName(decl.Name) + "Args")
		}
		if m.outputs != nil {
			m.result = interfaces.Claim(typeName(decl.Name) + "Result")
		}
		r.methods = append(r.methods, m)
	}
}

type methodView struct {
	Doc, Name, Token, Warning string
	Parameters                string
	Entries                   []entry
	// Result is the type inside the promise or the output; empty if nothing is returned.
	Result string
	Plain  bool
	// Single is set if a plain result is not an object, and so arrives inside one.
	Single bool
	// Lift reads the only property of the result, if that is returned in its place.
	Lift string
}

func (f *source) methods(class *resourceView, r *resource) {
	for _, m := range r.methods {
		view := methodView{
			Doc: f.doc(indentation, m.Description, m.Deprecation), Name: m.name, Token: tssyntax.Quote(m.Token),
			Warning: deprecationWarning(r.class.Name+"."+m.name, m.Deprecation),
			Entries: []entry{{receiver, "this"}},
		}
		if m.args != "" {
			class.MethodTypes = append(class.MethodTypes, f.interfaceOf(indentation, m.args, m.inputs, argsShape, nil))
			view.Parameters = argsParameter(r.class.Local+"."+m.args, m.inputs)
			for _, p := range m.inputs {
				view.Entries = append(view.Entries, newEntry(p.Name, argsAccess(p, m.inputs)))
			}
		}
		switch {
		case m.isLeftOut():
			continue
		case m.outputs != nil:
			result := f.interfaceOf(indentation, m.result, m.outputs.Properties, outputShape, nil)
			result.Readonly = true
			class.MethodTypes = append(class.MethodTypes, result)
			view.Result, view.Plain = r.class.Local+"."+m.result, m.PlainResult
			if f.pkg.NodeJS.LiftSingleValueMethodReturns && len(result.Fields) == 1 && !m.PlainResult {
				view.Result, view.Lift = result.Fields[0].Type, optionalAccess("result", m.outputs.Properties[0].Name)
				if result.Fields[0].Optional {
					view.Result += " | undefined"
				}
			}
		case m.Returns != nil:
			view.Result, view.Plain, view.Single = f.spell(m.Returns, outputShape), true, true
		}
		class.Methods = append(class.Methods, view)
	}
}
