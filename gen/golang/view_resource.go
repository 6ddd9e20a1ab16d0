package golang

import (
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// signatureView is a function without its body. Arguments passes on its parameters.
type signatureView struct{ Name, Parameters, Results, Arguments string }

type resourceView struct {
	Struct      *structView
	Token       string
	Deprecation string
	// Shadow is Struct with other tags, if it has an output that the runtime keeps for itself.
	Shadow *structView
	// Parameterized resources are registered through a reference to their package.
	Parameterized, Component bool

	New             signatureView
	Args, PlainArgs *structView
	// NeedsArgs refuses nil arguments, and Required lists the fields that must be set.
	NeedsArgs   bool
	Required    []string
	Assignments []assignmentView
	// Inputs is what is sent: the arguments, with any plain secrets marked.
	Inputs string
	// These are lists of quoted strings.
	Aliases, SecretOutputs, ReplaceOnChanges []string

	Lookup   *lookupView
	Methods  []*methodView
	Variants *variantsView
}

// lookupView is GetX and XExists.
type lookupView struct {
	Get               signatureView
	Exists            *signatureView // nil if the runtime cannot ask
	State, PlainState *structView
	Assignments       []assignmentView
	Inputs            string
}

func embeddedState(r *schema.Resource) string {
	switch {
	case r.IsProvider:
		return "ProviderResourceState"
	case r.IsComponent:
		return "ResourceState"
	default:
		return "CustomResourceState"
	}
}

func (s *source) resourceSignature(d *decl, role string) signatureView {
	s.use(libPulumi)
	const options = "opts ...pulumi.ResourceOption"
	view := signatureView{Name: d.declared(role), Results: "(*" + s.ref(d, "") + ", error)"}
	switch role {
	case roleNew:
		view.Parameters = "ctx *pulumi.Context, name string, args *" + s.ref(d, "Args") + ", " + options
		view.Arguments = "ctx, name, args, opts..."
	case roleGet:
		view.Parameters = "ctx *pulumi.Context, name string, id pulumi.IDInput, state *" + s.ref(d, "State") + ", " + options
		view.Arguments = "ctx, name, id, state, opts..."
	default:
		view.Parameters = "ctx *pulumi.Context, id pulumi.StringInput, state *" + s.ref(d, "State") + ", " + options
		view.Arguments, view.Results = "ctx, id, state, opts...", "pulumi.BoolOutput"
	}
	return view
}

func (s *source) resourceView(d *decl) *resourceView {
	s.use(libInternal)
	r := d.resource
	view := &resourceView{
		Struct:           s.structView(d.declared(""), d.outputs, s.accessorType(d), true, true),
		Token:            strconv.Quote(r.Token),
		Deprecation:      s.deprecation(d),
		Parameterized:    s.plan.pkg.Parameterization != nil,
		Component:        r.IsComponent && !r.IsProvider,
		New:              s.resourceSignature(d, roleNew),
		PlainArgs:        s.structView(d.declared(private+"Args"), d.inputs, s.plainProperty, true, false),
		Aliases:          quoteAll(r.Aliases),
		ReplaceOnChanges: quoteAll(d.replaceOnChanges),
		Variants:         s.variantsView(d),
	}
	view.Struct.Doc, view.Struct.Embeds = s.describe(d), "pulumi."+embeddedState(r)
	view.Shadow = s.shadowView(d)
	view.Args = s.resolvesTo(s.structView(d.declared("Args"), d.inputs, s.argsType(d), false, true), view.PlainArgs.Name)
	s.prepareArguments(d, view)
	for _, property := range d.outputs.properties {
		if property.Secret {
			view.SecretOutputs = append(view.SecretOutputs, strconv.Quote(property.Name))
		}
	}
	if d.isCustomResource() {
		view.Lookup = s.lookupView(d)
	}
	for _, m := range d.methods {
		view.Methods = append(view.Methods, s.methodView(m))
	}
	return view
}

func (s *source) shadowView(d *decl) *structView {
	var view *structView
	for i, f := range d.outputs.fields {
		name := f.property.Name
		if name == "urn" || name == "id" && embeddedState(d.resource) != "ResourceState" {
			if view == nil {
				view = s.structView("", d.outputs, s.accessorType(d), true, false)
			}
			view.Fields[i].Tag = gosyntax.Tag("method", strings.ToUpper(name))
		}
	}
	return view
}

func (s *source) lookupView(d *decl) *lookupView {
	optional := func(p *schema.Property) goType { return s.plainType(p.Type, true) }
	view := &lookupView{
		Get:        s.resourceSignature(d, roleGet),
		PlainState: s.structView(d.declared(private+"State"), d.state, optional, true, false),
	}
	if d.hasExists() {
		view.Exists = new(s.resourceSignature(d, roleExists))
	}
	view.State = s.resolvesTo(s.structView(d.declared("State"), d.state, s.stateType, false, true), view.PlainState.Name)
	view.Assignments, view.Inputs = s.markSecrets("state", d.state, s.stateType)
	return view
}

// prepareArguments works out what NewX does before it registers: check, fill in, and mark as secret.
func (s *source) prepareArguments(d *decl, view *resourceView) {
	spell := s.argsType(d)
	for _, f := range d.inputs.fields {
		property, target := f.property, "args."+f.names[inStruct]
		if !property.Required && property.Const == nil && !property.HasDefault() && property.Type.Kind != schema.KindObject {
			continue
		}
		t := spell(property)
		if property.Required {
			view.NeedsArgs = true
			isPlainUnion := property.Type.Plain && property.Type.Kind == schema.KindUnion
			if !isPlainUnion && !property.HasDefault() {
				view.Required = append(view.Required, f.names[inStruct])
			}
		}
		view.Assignments = append(view.Assignments, s.fillIn(target, property, t)...)
	}
	secrets, inputs := s.markSecrets("args", d.inputs, spell)
	view.Assignments, view.Inputs = append(view.Assignments, secrets...), inputs
}

func (s *source) fillIn(target string, property *schema.Property, t goType) []assignmentView {
	kind := valueKind(property, property.Const)
	if value, ok := literal(property.Const, kind); ok {
		if value, ok = s.hold(value, kind, property, t); ok {
			return []assignmentView{{Target: target, Value: value}}
		}
	}
	return s.applyDefaults(target, property, t)
}

// markSecrets makes a record's secret fields secret outputs. Only a classic input can hold one,
// so the others are marked on the way out, by the expression that is returned for the whole struct.
func (s *source) markSecrets(variable string, r *record, spell func(*schema.Property) goType) ([]assignmentView, string) {
	var assignments []assignmentView
	var late []string
	for _, f := range r.fields {
		if !f.property.Secret {
			continue
		}
		target := variable + "." + f.names[inStruct]
		t := spell(f.property)
		if t.holder != holdsInput {
			late = append(late, f.property.Name)
			continue
		}
		a := assignmentView{Target: target, If: target + " != nil", Value: "pulumi.ToSecret(" + target + ")"}
		if method, output := s.conversionOf(t); method != "" {
			a.Value = "pulumi.ToSecret(" + target + "." + method + "()).(" + output + ")"
		}
		assignments = append(assignments, a)
	}
	return assignments, s.sendable(variable, late...)
}

// sendable returns the expression that the runtime is given for a struct of inputs.
func (s *source) sendable(inputs string, secrets ...string) string {
	if inputs == "nil" || len(secrets) == 0 && !s.edition.generic {
		return inputs
	}
	return "internal.Inputs(" + strings.Join(append([]string{inputs}, quoteAll(secrets)...), ", ") + ")"
}
