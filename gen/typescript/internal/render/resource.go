package render

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/gen/typescript/internal/plan"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/description"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

type resourceView struct {
	Imports []*plan.Import
	Doc     string
	Class   plan.Binding
	Base    string // the class in @pulumi/pulumi
	Options string // the type of opts
	// TypeLiteral is what the base class is given; InstanceLiteral is what an instance then holds.
	TypeLiteral, InstanceLiteral string
	IsProvider, IsComponent      bool
	CanGet, CanExist             bool
	Warning, Package             string
	// Deprecated is the last lines of the comments of the constructor and of get.
	Deprecated string

	Outputs     []outputView
	Args, State *interfaceView
	// StateFirst or StateLast is the parameter of get and exists, before or after the options.
	StateFirst, StateLast string
	ArgsOptional          bool
	Required              string // the list of the required inputs, as literals
	Create, Read          []entry
	FixedOptions          []entry
	Methods               []methodView
	MethodTypes           []*interfaceView
}

type outputView struct {
	field
	// Circular outputs do without lifted members, whose types the compiler could not work out.
	Circular bool
}

func (f *viewer) resource(r *plan.Resource) *resourceView {
	f.Enter(r.Decl)
	f.Declare(r.Class.Local, r.ArgsName, r.StateName)
	for _, m := range r.Methods {
		f.Declare(m.ArgsName, m.ResultName)
	}
	f.UseRuntime()
	token := tssyntax.Quote(r.Token)
	view := &resourceView{
		Doc: f.doc("", r.Description, r.Deprecation), Class: r.Class, Package: f.packageArgument(),
		Base: "CustomResource", Options: "CustomResourceOptions", TypeLiteral: token, InstanceLiteral: token,
		IsProvider: r.IsProvider(), IsComponent: r.IsComponent(), CanGet: r.IsCustomResource(),
		Deprecated:   tssyntax.DeprecatedTag(indentation, description.For(description.TypeScript, r.Deprecation)),
		Outputs:      f.outputs(r),
		Args:         f.interfaceOf("", r.ArgsName, r.Inputs.Properties, plan.ArgsVariant, nil),
		ArgsOptional: f.IsKubernetes() || !plan.HasRequired(r.Inputs.Properties),
		FixedOptions: fixedOptions(r),
	}
	view.CanExist = view.CanGet && f.Target.Has(model.Exists)
	switch {
	case r.IsProvider():
		view.Base, view.Options = "ProviderResource", "ResourceOptions"
		view.TypeLiteral, view.InstanceLiteral = tssyntax.Quote(f.Package.Name), tssyntax.Quote("pulumi:providers:"+f.Package.Name)
	case r.IsComponent():
		view.Base, view.Options = "ComponentResource", "ComponentResourceOptions"
	}
	if !f.IsKubernetes() {
		view.Warning = deprecationWarning(r.Class.Name, r.Deprecation)
	}
	f.constructor(view, r)
	f.methods(view, r)
	view.Imports = f.SortedImports()
	return view
}

func (f *viewer) outputs(r *plan.Resource) []outputView {
	fields := make([]outputView, 0, len(r.Outputs.Properties))
	for _, p := range r.Outputs.Properties {
		optional := !p.Required && !f.IsKubernetes()
		if plan.CanRedeclare(r, p, optional) {
			doc := f.doc(indentation, p.Description, p.Deprecation)
			declared := field{doc, tssyntax.Key(p.Name), f.PropertyType(p, plan.OutputVariant, optional), optional}
			fields = append(fields, outputView{declared, r.IsCircular(p)})
		}
	}
	return fields
}

func (f *viewer) constructor(view *resourceView, r *plan.Resource) {
	view.Create = make([]entry, 0, len(r.Inputs.Properties)+len(r.Outputs.Properties))
	var required []string
	for _, p := range r.Inputs.Properties {
		if p.Required {
			required = append(required, p.Name)
		}
		view.Create = append(view.Create, newEntry(p.Name, f.inputValue(r, p, optionalAccess("args", p.Name))))
	}
	view.Required = quoteAll(required)
	view.Create = appendUnset(view.Create, r.Outputs.Properties, r.Inputs.Properties)
	var state []*schema.Property
	if r.Resource.State != nil {
		state = r.Resource.State.Properties
		view.State = f.interfaceOf("", r.StateName, state, plan.ArgsVariant, nil)
		if r.StateIsLast {
			view.StateLast = ", state?: " + r.StateName
		} else {
			view.StateFirst = "state?: " + r.StateName + ", "
		}
	}
	view.Read = make([]entry, 0, len(state)+len(r.Outputs.Properties))
	for _, p := range state {
		view.Read = append(view.Read, newEntry(p.Name, optionalAccess("state", p.Name)))
	}
	view.Read = appendUnset(view.Read, r.Outputs.Properties, state)
}

// appendUnset adds the outputs that are not given: the runtime creates a member for each key.
func appendUnset(entries []entry, outputs, given []*schema.Property) []entry {
	for _, p := range outputs {
		_, found := slices.BinarySearchFunc(given, p.Name, func(q *schema.Property, name string) int { return strings.Compare(q.Name, name) })
		if !found {
			entries = append(entries, newEntry(p.Name, "undefined"))
		}
	}
	return entries
}

// inputValue returns what is sent for an input. It must stay what Pulumi's generator sends,
// down to a secret that is empty being left out, or existing stacks would show a difference.
func (f *viewer) inputValue(r *plan.Resource, p *schema.Property, given string) string {
	if p.Const != nil {
		return tssyntax.Literal(p.Const)
	}
	value := f.withNestedDefaults(given, p, plan.ArgsVariant, !p.Type.Plain, p.Required)
	switch {
	case p.Secret:
		value = given + " ? pulumi.secret<any>(" + value + ") : undefined"
		if p.HasDefault() {
			value = "(" + value + ")"
		}
	case value != given && !p.Type.Plain:
		value = "(args && " + value + ")"
	}
	value = f.withDefault(value, p)
	if r.IsProvider() && !isString(p.Type) {
		return "pulumi.output<any>(" + value + ").apply(JSON.stringify)"
	}
	return value
}

// fixedOptions returns what the schema adds to the options of every instance.
func fixedOptions(r *plan.Resource) []entry {
	var options []entry
	if len(r.Resource.Aliases) > 0 {
		aliases := make([]string, len(r.Resource.Aliases))
		for i, alias := range r.Resource.Aliases {
			aliases[i] = "{ type: " + tssyntax.Quote(alias) + " }"
		}
		options = append(options, entry{"aliases", "[" + strings.Join(aliases, ", ") + "]"})
	}
	if secrets := r.SecretOutputs(); len(secrets) > 0 {
		options = append(options, entry{"additionalSecretOutputs", "[" + quoteAll(secrets) + "]"})
	}
	if len(r.ReplaceOnChanges) > 0 {
		options = append(options, entry{"replaceOnChanges", "[" + quoteAll(r.ReplaceOnChanges) + "]"})
	}
	return options
}
