package typescript

import (
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

type method struct {
	*model.Decl
	name string
	// args and result are interfaces in the namespace of the class; empty if there is none.
	args, result string
}

// isLeftOut reports a method of which Pulumi's generator writes only the interface of the arguments.
func (m *method) isLeftOut() bool { return m.Call.Result == model.ValueResult && !m.Call.Plain }

func (m *method) hasInterfaces() bool { return m.args != "" || m.result != "" }

func (s *sdk) planMethods(r *resource) {
	if len(r.Methods) == 0 {
		return
	}
	members, interfaces := naming.NewScope(), naming.NewScope(r.class.Local)
	for _, p := range r.Outputs.Properties {
		members.Take(p.Name)
	}
	for i, d := range r.Methods {
		m, name := &method{Decl: d}, d.Call.MethodName
		if m.isLeftOut() {
			s.diagnostics.Warnf(r.Resource.Methods[i].Pos, `the method %q is left out of the TypeScript SDK: it must return an object, or be "plain"`, name)
		}
		if m.name = valueName(name); isInherited(r.Resource, m.name) {
			m.name += "_"
		}
		m.name = members.Claim(m.name)
		if m.Inputs != nil {
			m.args = interfaces.Claim(typeName(name) + "Args")
		}
		if m.Call.Result == model.ObjectResult {
			m.result = interfaces.Claim(typeName(name) + "Result")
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
			Entries: []entry{{model.Receiver, "this"}},
		}
		if m.args != "" {
			class.MethodTypes = append(class.MethodTypes, f.interfaceOf(indentation, m.args, m.Inputs.Properties, argsVariant, nil))
			view.Parameters = argsParameter(r.class.Local+"."+m.args, m.Inputs.Properties)
			for _, p := range m.Inputs.Properties {
				view.Entries = append(view.Entries, newEntry(p.Name, argsAccess(p, m.Inputs.Properties)))
			}
		}
		switch {
		case m.isLeftOut():
			continue
		case m.Call.Result == model.ObjectResult:
			result := f.interfaceOf(indentation, m.result, m.Outputs.Properties, outputVariant, nil)
			result.Readonly = true
			class.MethodTypes = append(class.MethodTypes, result)
			view.Result, view.Plain = r.class.Local+"."+m.result, m.Call.Plain
			if m.Call.Lifted != nil {
				view.Result, view.Lift = result.Fields[0].Type, optionalAccess("result", m.Call.Lifted.Name)
				if result.Fields[0].Optional {
					view.Result += " | undefined"
				}
			}
		case m.ReturnsPlainValue():
			view.Result, view.Plain, view.Single = f.spell(m.Call.Function.Returns, outputVariant), true, true
		}
		class.Methods = append(class.Methods, view)
	}
}
