package render

import (
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/schema"
)

// FunctionView is every form of a function, with its types.
type FunctionView struct {
	Token, Deprecation       string
	Direct                   []directView
	Eventual                 []eventualView
	Args, OutputArgs, Result *StructView
	// Resolves is the type that the generic edition's OutputArgs resolves to.
	Resolves string
	Variants *VariantsView
}

// directView is the form of a function that waits for the result.
type directView struct {
	Doc       string
	Signature SignatureView
	// Empty is the type of the struct that stands in for nil arguments, if it has defaults.
	Inputs, Empty string
	// Struct is the type of an object result, and Return what is returned for it. Value is the type of another result.
	Struct, Return, Value string
}

// eventualView is the form that takes inputs and returns an output.
type eventualView struct {
	// Doc is set if there is no direct form, to which the comment could otherwise point.
	Doc, Direct string
	Signature   SignatureView
	// Literal gathers positional inputs where Assignments must change them.
	Literal     string
	Assignments []assignmentView
	// Output is the type that the runtime is asked for. Open and Close turn it into the result.
	Inputs, Output, Open, Close string
}

func (s *Viewer) functionView(d *plan.Decl) *FunctionView {
	s.Use(plan.LibInternal | plan.LibPulumi)
	view := &FunctionView{Token: strconv.Quote(d.Token), Deprecation: s.deprecation(d), Variants: s.variantsView(d)}
	if d.Inputs != nil {
		s.addArgsViews(d, view)
	}
	if d.Outputs != nil {
		view.Result = s.structView(d.Declared(plan.RoleResult), d.Outputs, s.PlainProperty, true, true)
		view.Result.Doc = s.describeObject(d.Call.Function.Outputs)
		view.Result.Defaults = s.defaultsView(view.Result.Name, d.Outputs, s.PlainProperty)
	}
	for _, f := range d.Forms {
		if d.HasDirectForm() || !f.Returns {
			view.Direct = append(view.Direct, s.directView(d, f))
		}
		if d.HasOutputForm() && f.Returns {
			view.Eventual = append(view.Eventual, s.eventualView(d, f))
		}
	}
	return view
}

func (s *Viewer) describeObject(object *schema.Object) string {
	if object == nil {
		return ""
	}
	return s.comments.Doc(object.Description, "")
}

func (s *Viewer) addArgsViews(d *plan.Decl, view *FunctionView) {
	plain, eventual := d.ArgsRoles()
	view.Args = s.structView(d.Declared(plain), d.Inputs, s.PlainProperty, true, true)
	view.Args.Doc = s.describeObject(d.Call.Function.Inputs)
	view.Args.Defaults = s.defaultsView(view.Args.Name, d.Inputs, s.PlainProperty)
	if !d.HasOutputForm() {
		return
	}
	view.OutputArgs = s.structView(d.Declared(eventual), d.Inputs, s.ArgsType(d), true, true)
	if s.Edition.Generic {
		s.Use(plan.LibPulumix)
		view.Resolves = view.Args.Name
	} else {
		s.resolvesTo(view.OutputArgs, view.Args.Name)
	}
}

// functionSignature spells one form of a function, direct or eventual, and the expression for its inputs.
func (s *Viewer) functionSignature(d *plan.Decl, f plan.Form, eventual bool) (view SignatureView, inputs string) {
	s.Use(plan.LibPulumi)
	argsRole, eventualRole := d.ArgsRoles()
	spell, pointer := s.PlainProperty, "*"
	view = SignatureView{Name: d.Declared(f.DirectRole()), Results: "error"}
	switch {
	case eventual:
		argsRole, spell, pointer = eventualRole, s.ArgsType(d), ""
		view.Name, view.Results = d.Declared(f.EventualRole()), s.eventualResult(d).Text
	case f.Returns && d.Outputs != nil:
		view.Results = "(*" + s.Ref(d, plan.RoleResult) + ", error)"
	case f.Returns:
		view.Results = "(" + s.PlainType(d.Call.Function.Returns, false).Text + ", error)"
	}
	parameters, arguments := []string{"ctx *pulumi.Context"}, []string{"ctx"}
	switch {
	case f.TakesArgs:
		parameters, arguments = append(parameters, "args "+pointer+s.Ref(d, argsRole)), append(arguments, "args")
		inputs = "args"
	case f.Positional != nil, d.Inputs != nil && d.Inputs.HasDefaults:
		var values []string
		for _, property := range f.Positional {
			field, name := d.Inputs.Field(property).Names[plan.InStruct], s.ParameterName(property)
			parameters, arguments = append(parameters, name+" "+spell(property).Text), append(arguments, name)
			values = append(values, field+": "+name)
		}
		inputs = "(&" + d.Declared(argsRole) + "{" + strings.Join(values, ", ") + "})"
	default:
		inputs = "nil"
	}
	view.Parameters = strings.Join(append(parameters, "opts ...pulumi.InvokeOption"), ", ")
	view.Arguments = strings.Join(append(arguments, "opts..."), ", ")
	return view, inputs
}

func (s *Viewer) eventualResult(d *plan.Decl) plan.Type {
	if d.ReturnsValue() {
		return s.OutputType(d.Call.Function.Returns, false)
	}
	return plan.Type{Text: s.Ref(d, d.OutputRole(plan.Bare))}
}

// unparenthesized drops the parentheses that only a method call on a literal needs.
func unparenthesized(inputs string) string {
	if strings.HasPrefix(inputs, "(") {
		return inputs[1 : len(inputs)-1]
	}
	return inputs
}

func (s *Viewer) directView(d *plan.Decl, f plan.Form) directView {
	view := directView{Doc: s.describe(d)}
	view.Signature, view.Inputs = s.functionSignature(d, f, false)
	if view.Inputs != "nil" && d.Inputs.HasDefaults {
		view.Inputs += "." + d.Inputs.Defaults + "()"
		if f.TakesArgs {
			view.Empty = d.Declared(plan.RoleArgs)
		}
	} else {
		view.Inputs = unparenthesized(view.Inputs)
	}
	switch {
	case !f.Returns:
	case d.Outputs == nil:
		view.Value = s.PlainType(d.Call.Function.Returns, false).Text
	case d.Outputs.HasDefaults:
		view.Struct, view.Return = d.Declared(plan.RoleResult), "result."+d.Outputs.Defaults+"()"
	default:
		view.Struct, view.Return = d.Declared(plan.RoleResult), "&result"
	}
	return view
}

func (s *Viewer) eventualView(d *plan.Decl, f plan.Form) eventualView {
	var view eventualView
	if d.HasDirectForm() {
		view.Direct = d.Declared(f.DirectRole())
	} else {
		view.Doc = s.describe(d)
	}
	view.Signature, view.Inputs = s.functionSignature(d, f, true)
	s.prepareEventualInputs(d, &view)
	result := s.eventualResult(d)
	view.Output = result.Text
	switch {
	case d.ReturnsValue():
		s.Use(plan.LibPulumix)
		value := s.PlainType(d.Call.Function.Returns, false).Text
		view.Output = "pulumix.Output[map[string]" + value + "]"
		view.Open, view.Close = adaptOutput(result)
		view.Open, view.Close = view.Open+"internal.OnlyValueOutput(", ", (*"+value+")(nil))"+view.Close
	case s.Edition.Generic:
		s.Use(plan.LibPulumix)
		value := d.Declared(plan.RoleResult)
		view.Output, view.Open, view.Close = "pulumix.Output["+value+"]", "internal.Typed[*"+value+"](", ")"
		if d.Outputs.HasDefaults {
			view.Open, view.Close = "internal.Then("+view.Open, "), "+s.defaultsFunc("*"+value, d.Outputs)+")"
		}
	}
	return view
}

// prepareEventualInputs fills in defaults field by field. The runtime would send nothing of one output that held all the inputs.
func (s *Viewer) prepareEventualInputs(d *plan.Decl, view *eventualView) {
	view.Inputs = unparenthesized(view.Inputs)
	if view.Inputs != "nil" && d.Inputs.HasDefaults {
		for _, f := range d.Inputs.Fields {
			t := s.ArgsType(d)(f.Property)
			view.Assignments = append(view.Assignments, s.applyDefaults("args."+f.Names[plan.InStruct], f.Property, t)...)
		}
		if view.Inputs != "args" {
			view.Literal, view.Inputs = view.Inputs, "args"
		}
	}
	view.Inputs = s.sendable(view.Inputs)
}
