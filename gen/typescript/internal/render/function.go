package render

import (
	"slices"

	"github.com/sdkloom/sdkloom/gen/typescript/internal/plan"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

type functionView struct {
	Imports                      []*plan.Import
	Doc, Token, Warning, Package string
	Result                       string
	Forms                        []formView
	Interfaces                   []*interfaceView
}

// formView is the function that returns a promise, or the one that returns an output.
type formView struct {
	Function   plan.Binding
	IsOutput   bool
	Parameters []string
	Invoke     string // the function of the runtime
	Entries    []entry
}

func (f *viewer) function(fn *plan.Function) *functionView {
	f.Enter(fn.Decl)
	f.Declare(fn.Direct.Local, fn.Output.Local, fn.ArgsName, fn.OutputArgsName, fn.ResultName)
	f.Declare(fn.Parameters...)
	f.UseRuntime()
	view := &functionView{
		Doc: f.doc("", fn.Description, fn.Deprecation), Token: tssyntax.Quote(fn.Token),
		Package: f.packageArgument(), Result: "void",
	}
	if !f.IsKubernetes() {
		view.Warning = deprecationWarning(plan.ValueName(fn.Name()), fn.Deprecation)
	}
	invoke := "invoke"
	declared := fn.Call.Function
	if declared.Returns != nil {
		view.Result = f.Spell(declared.Returns, plan.OutputVariant)
	}
	if fn.ReturnsValue() {
		invoke = "invokeSingle"
	}
	if fn.ArgsName != "" {
		view.Interfaces = append(view.Interfaces, f.functionInterface(fn.ArgsName, declared.Inputs, plan.PlainVariant))
	}
	if fn.OutputArgsName != "" {
		view.Interfaces = append(view.Interfaces, f.functionInterface(fn.OutputArgsName, declared.Inputs, plan.ArgsVariant))
	}
	if fn.ResultName != "" {
		view.Result, view.Interfaces = fn.ResultName, append(view.Interfaces, f.functionInterface(fn.ResultName, declared.Outputs, plan.OutputVariant))
	}
	for _, form := range []formView{{Function: fn.Direct, Invoke: invoke}, {Function: fn.Output, Invoke: invoke + "Output", IsOutput: true}} {
		if form.Function.Name != "" {
			f.objectArgument(&form, fn)
			f.positionalArguments(&form, fn.Call.Positional, fn.Parameters)
			view.Forms = append(view.Forms, form)
		}
	}
	view.Imports = f.SortedImports()
	return view
}

func (f *viewer) functionInterface(name string, decl *schema.Object, v plan.Variant) *interfaceView {
	view := f.interfaceOf("", name, decl.Properties, v, nil)
	view.Doc, view.Readonly = f.doc("", decl.Description, ""), v == plan.OutputVariant
	return view
}

func argsParameter(typeName string, inputs []*schema.Property) string {
	if hasRequired(inputs) {
		return "args: " + typeName
	}
	return "args?: " + typeName
}

func argsAccess(p *schema.Property, inputs []*schema.Property) string {
	if hasRequired(inputs) {
		return access("args", p.Name)
	}
	return optionalAccess("args", p.Name)
}

func (f *viewer) objectArgument(form *formView, fn *plan.Function) {
	name, v := fn.ArgsName, plan.PlainVariant
	if form.IsOutput {
		name, v = fn.OutputArgsName, plan.ArgsVariant
	}
	if name == "" {
		return
	}
	inputs := fn.Inputs.Properties
	form.Parameters = []string{argsParameter(name, inputs)}
	for _, p := range inputs {
		value := f.withNestedDefaults(argsAccess(p, inputs), p, v, plan.IsWrapped(p.Type, v), p.Required)
		form.Entries = append(form.Entries, newEntry(p.Name, f.withDefault(value, p)))
	}
}

// positionalArguments follows Pulumi's generator: one form takes output types, and the other
// takes plain input types that may be outputs as a whole.
func (f *viewer) positionalArguments(form *formView, inputs []*schema.Property, names []string) {
	for i, p := range inputs {
		v := plan.OutputVariant
		if form.IsOutput {
			v = plan.PlainVariant
		}
		spelt := f.Spell(p.Type, v)
		if form.IsOutput && !plan.IsAny(p.Type) {
			spelt = f.Input(spelt, !p.Required)
		}
		switch {
		case p.Required:
			spelt = ": " + spelt
		case slices.ContainsFunc(inputs[i:], func(later *schema.Property) bool { return later.Required }):
			spelt = ": " + spelt + " | undefined"
		default:
			spelt = "?: " + spelt
		}
		form.Parameters = append(form.Parameters, names[i]+spelt)
		value := f.withNestedDefaults(names[i], p, v, form.IsOutput, p.Required)
		form.Entries = append(form.Entries, newEntry(p.Name, f.withDefault(value, p)))
	}
}
