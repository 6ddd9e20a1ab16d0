package typescript

import (
	"slices"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

type functionView struct {
	Imports                      []*imported
	Doc, Token, Warning, Package string
	Result                       string
	Forms                        []formView
	Interfaces                   []*interfaceView
}

// formView is the function that returns a promise, or the one that returns an output.
type formView struct {
	Function   binding
	IsOutput   bool
	Parameters []string
	Invoke     string // the function of the runtime
	Entries    []entry
}

func (f *source) function(fn *function) *functionView {
	f.subject = fn.Decl
	f.declare(fn.direct.Local, fn.output.Local, fn.args, fn.outputArgs, fn.result)
	parameters := parameterNames(fn.Call.Positional)
	f.declare(parameters...)
	f.useRuntime()
	view := &functionView{
		Doc: f.doc("", fn.Description, fn.Deprecation), Token: tssyntax.Quote(fn.Token),
		Package: f.packageArgument(), Result: "void",
	}
	if !f.isKubernetes() {
		view.Warning = deprecationWarning(valueName(fn.Name()), fn.Deprecation)
	}
	invoke := "invoke"
	declared := fn.Call.Function
	if declared.Returns != nil {
		view.Result = f.spell(declared.Returns, outputVariant)
	}
	if fn.ReturnsValue() {
		invoke = "invokeSingle"
	}
	if fn.args != "" {
		view.Interfaces = append(view.Interfaces, f.functionInterface(fn.args, declared.Inputs, plainVariant))
	}
	if fn.outputArgs != "" {
		view.Interfaces = append(view.Interfaces, f.functionInterface(fn.outputArgs, declared.Inputs, argsVariant))
	}
	if fn.result != "" {
		view.Result, view.Interfaces = fn.result, append(view.Interfaces, f.functionInterface(fn.result, declared.Outputs, outputVariant))
	}
	for _, form := range []formView{{Function: fn.direct, Invoke: invoke}, {Function: fn.output, Invoke: invoke + "Output", IsOutput: true}} {
		if form.Function.Name != "" {
			f.objectArgument(&form, fn)
			f.positionalArguments(&form, fn.Call.Positional, parameters)
			view.Forms = append(view.Forms, form)
		}
	}
	view.Imports = f.sortedImports()
	return view
}

func (f *source) functionInterface(name string, decl *schema.Object, v variant) *interfaceView {
	view := f.interfaceOf("", name, decl.Properties, v, nil)
	view.Doc, view.Readonly = f.doc("", decl.Description, ""), v == outputVariant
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

func (f *source) objectArgument(form *formView, fn *function) {
	name, v := fn.args, plainVariant
	if form.IsOutput {
		name, v = fn.outputArgs, argsVariant
	}
	if name == "" {
		return
	}
	inputs := fn.Inputs.Properties
	form.Parameters = []string{argsParameter(name, inputs)}
	for _, p := range inputs {
		value := f.withNestedDefaults(argsAccess(p, inputs), p, v, isWrapped(p.Type, v), p.Required)
		form.Entries = append(form.Entries, newEntry(p.Name, f.withDefault(value, p)))
	}
}

func parameterNames(inputs []*schema.Property) []string {
	if len(inputs) == 0 {
		return nil
	}
	names, scope := make([]string, len(inputs)), naming.NewScope("opts")
	for i, p := range inputs {
		names[i] = claimBinding(scope, propertyIdentifier(p.Name)).Local
	}
	return names
}

// positionalArguments follows Pulumi's generator: one form takes output types, and the other
// takes plain input types that may be outputs as a whole.
func (f *source) positionalArguments(form *formView, inputs []*schema.Property, names []string) {
	for i, p := range inputs {
		v := outputVariant
		if form.IsOutput {
			v = plainVariant
		}
		spelt := f.spell(p.Type, v)
		if form.IsOutput && !isAny(p.Type) {
			spelt = f.input(spelt, !p.Required)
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
