package render

import (
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// SignatureView is a function without its body. Arguments passes on its parameters.
type SignatureView struct{ Name, Parameters, Results, Arguments string }

// ResourceView is a resource, with its constructor, lookups and methods.
type ResourceView struct {
	Struct      *StructView
	Token       string
	Deprecation string
	// Shadow is Struct with other tags, if it has an output that the runtime keeps for itself.
	Shadow *StructView
	// Parameterized resources are registered through a reference to their package.
	Parameterized, Component bool

	New             SignatureView
	Args, PlainArgs *StructView
	// NeedsArgs refuses nil arguments, and Required lists the fields that must be set.
	NeedsArgs   bool
	Required    []string
	Assignments []assignmentView
	// Inputs is what is sent: the arguments, with any plain secrets marked.
	Inputs string
	// These are lists of quoted strings.
	Aliases, SecretOutputs, ReplaceOnChanges []string

	Lookup   *lookupView
	Methods  []*MethodView
	Variants *VariantsView
}

// lookupView is GetX and XExists.
type lookupView struct {
	Get               SignatureView
	Exists            *SignatureView // nil if the runtime cannot ask
	State, PlainState *StructView
	Assignments       []assignmentView
	Inputs            string
}

func (s *Viewer) resourceSignature(d *plan.Decl, role plan.Role) SignatureView {
	s.Use(plan.LibPulumi)
	const options = "opts ...pulumi.ResourceOption"
	view := SignatureView{Name: d.Declared(role), Results: "(*" + s.Ref(d, plan.RoleItself) + ", error)"}
	switch role {
	case plan.RoleNew:
		view.Parameters = "ctx *pulumi.Context, name string, args *" + s.Ref(d, plan.RoleArgs) + ", " + options
		view.Arguments = "ctx, name, args, opts..."
	case plan.RoleGet:
		view.Parameters = "ctx *pulumi.Context, name string, id pulumi.IDInput, state *" + s.Ref(d, plan.RoleState) + ", " + options
		view.Arguments = "ctx, name, id, state, opts..."
	default:
		view.Parameters = "ctx *pulumi.Context, id pulumi.StringInput, state *" + s.Ref(d, plan.RoleState) + ", " + options
		view.Arguments, view.Results = "ctx, id, state, opts...", "pulumi.BoolOutput"
	}
	return view
}

func (s *Viewer) resourceView(d *plan.Decl) *ResourceView {
	s.Use(plan.LibInternal)
	r := d.Resource
	view := &ResourceView{
		Struct:           s.structView(d.Declared(plan.RoleItself), d.Outputs, s.AccessorType(d), true, true),
		Token:            strconv.Quote(r.Token),
		Deprecation:      s.deprecation(d),
		Parameterized:    s.Plan.Plugin.Parameter() != nil,
		Component:        d.IsComponent(),
		New:              s.resourceSignature(d, plan.RoleNew),
		PlainArgs:        s.structView(d.Declared(plan.RoleArgs.Hidden()), d.Inputs, s.PlainProperty, true, false),
		Aliases:          quoteAll(r.Aliases),
		ReplaceOnChanges: quoteAll(d.ReplaceOnChanges),
		Variants:         s.variantsView(d),
	}
	view.Struct.Doc, view.Struct.Embeds = s.describe(d), "pulumi."+plan.EmbeddedState(r)
	view.Shadow = s.shadowView(d)
	view.Args = s.resolvesTo(s.structView(d.Declared(plan.RoleArgs), d.Inputs, s.ArgsType(d), false, true), view.PlainArgs.Name)
	s.prepareArguments(d, view)
	view.SecretOutputs = quoteAll(d.SecretOutputs())
	if d.IsCustomResource() {
		view.Lookup = s.lookupView(d)
	}
	for _, m := range d.Methods {
		view.Methods = append(view.Methods, s.methodView(m))
	}
	return view
}

func (s *Viewer) shadowView(d *plan.Decl) *StructView {
	var view *StructView
	for i, f := range d.Outputs.Fields {
		name := f.Property.Name
		if name == "urn" || name == "id" && !d.IsComponent() {
			if view == nil {
				view = s.structView("", d.Outputs, s.AccessorType(d), true, false)
			}
			view.Fields[i].Tag = gosyntax.Tag("method", strings.ToUpper(name))
		}
	}
	return view
}

func (s *Viewer) lookupView(d *plan.Decl) *lookupView {
	optional := func(p *schema.Property) plan.Type { return s.PlainType(p.Type, true) }
	view := &lookupView{
		Get:        s.resourceSignature(d, plan.RoleGet),
		PlainState: s.structView(d.Declared(plan.RoleState.Hidden()), d.State, optional, true, false),
	}
	if d.HasExists() {
		view.Exists = new(s.resourceSignature(d, plan.RoleExists))
	}
	view.State = s.resolvesTo(s.structView(d.Declared(plan.RoleState), d.State, s.StateType, false, true), view.PlainState.Name)
	view.Assignments, view.Inputs = s.markSecrets("state", d.State, s.StateType)
	return view
}

// prepareArguments works out what NewX does before it registers: check, fill in, and mark as secret.
func (s *Viewer) prepareArguments(d *plan.Decl, view *ResourceView) {
	spell := s.ArgsType(d)
	for _, f := range d.Inputs.Fields {
		property, target := f.Property, "args."+f.Names[plan.InStruct]
		mayBeFilledIn := property.Const != nil || property.HasDefault() || property.Type.Kind == schema.KindObject
		if !property.Required && !mayBeFilledIn {
			continue
		}
		t := spell(property)
		if property.Required {
			view.NeedsArgs = true
			isPlainUnion := property.Type.Plain && property.Type.Kind == schema.KindUnion
			if !isPlainUnion && !property.HasDefault() {
				view.Required = append(view.Required, f.Names[plan.InStruct])
			}
		}
		view.Assignments = append(view.Assignments, s.fillIn(target, property, t)...)
	}
	secrets, inputs := s.markSecrets("args", d.Inputs, spell)
	view.Assignments, view.Inputs = append(view.Assignments, secrets...), inputs
}

func (s *Viewer) fillIn(target string, property *schema.Property, t plan.Type) []assignmentView {
	kind := valueKind(property, property.Const)
	if value, ok := literal(property.Const, kind); ok {
		if value, ok = s.hold(value, kind, property, t); ok {
			return []assignmentView{{Target: target, Value: value}}
		}
	}
	return s.applyDefaults(target, property, t)
}

// markSecrets makes a struct's secret fields secret outputs. Only a classic input can hold one,
// so the others are marked on the way out, by the expression that is returned for the whole struct.
func (s *Viewer) markSecrets(variable string, r *plan.Struct, spell func(*schema.Property) plan.Type) ([]assignmentView, string) {
	var assignments []assignmentView
	var late []string
	for _, f := range r.Fields {
		if !f.Property.Secret {
			continue
		}
		target := variable + "." + f.Names[plan.InStruct]
		t := spell(f.Property)
		if t.Holder != plan.HoldsInput {
			late = append(late, f.Property.Name)
			continue
		}
		a := assignmentView{Target: target, If: target + " != nil", Value: "pulumi.ToSecret(" + target + ")"}
		if method, output := s.ConversionOf(t); method != "" {
			a.Value = "pulumi.ToSecret(" + target + "." + method + "()).(" + output + ")"
		}
		assignments = append(assignments, a)
	}
	return assignments, s.sendable(variable, late...)
}

// sendable returns the expression that the runtime is given for a struct of inputs.
func (s *Viewer) sendable(inputs string, secrets ...string) string {
	if inputs == "nil" || len(secrets) == 0 && !s.Edition.Generic {
		return inputs
	}
	return "internal.Inputs(" + strings.Join(append([]string{inputs}, quoteAll(secrets)...), ", ") + ")"
}
