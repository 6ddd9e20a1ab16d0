package golang

import (
	"go/token"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

type functionView struct {
	Token, Deprecation       string
	Direct                   []directView
	Eventual                 []eventualView
	Args, OutputArgs, Result *structView
	// Resolves is the type that the generic edition's OutputArgs resolves to.
	Resolves string
	Variants *variantsView
}

// directView is the form of a function that waits for the result.
type directView struct {
	Doc       string
	Signature signatureView
	// Empty is the type of the struct that stands in for nil arguments, if it has defaults.
	Inputs, Empty string
	// Struct is the type of an object result, and Return what is returned for it. Value is the type of another result.
	Struct, Return, Value string
}

// eventualView is the form that takes inputs and returns an output.
type eventualView struct {
	// Doc is set if there is no direct form, to which the comment could otherwise point.
	Doc, Direct string
	Signature   signatureView
	// Literal gathers positional inputs where Assignments must change them.
	Literal     string
	Assignments []assignmentView
	// Output is the type that the runtime is asked for. Open and Close turn it into the result.
	Inputs, Output, Open, Close string
}

func (s *source) functionView(d *decl) *functionView {
	s.use(libInternal | libPulumi)
	view := &functionView{Token: strconv.Quote(d.source.Token), Deprecation: s.deprecation(d), Variants: s.variantsView(d)}
	if d.inputs != nil {
		s.addArgsViews(d, view)
	}
	if d.outputs != nil {
		view.Result = s.structView(d.declared("Result"), d.outputs, s.plainProperty, true, true)
		view.Result.Doc = s.describeObject(d.function.Outputs)
		view.Result.Defaults = s.defaultsView(view.Result.Name, d.outputs, s.plainProperty)
	}
	for _, f := range d.forms {
		if d.hasDirectForm() || !f.returns {
			view.Direct = append(view.Direct, s.directView(d, f))
		}
		if d.hasOutputForm() && f.returns {
			view.Eventual = append(view.Eventual, s.eventualView(d, f))
		}
	}
	return view
}

func (s *source) describeObject(object *schema.Object) string {
	if object == nil {
		return ""
	}
	return s.plan.comments.Doc(object.Description, "")
}

func (s *source) addArgsViews(d *decl, view *functionView) {
	plain, eventual := d.argsRoles()
	view.Args = s.structView(d.declared(plain), d.inputs, s.plainProperty, true, true)
	view.Args.Doc = s.describeObject(d.function.Inputs)
	view.Args.Defaults = s.defaultsView(view.Args.Name, d.inputs, s.plainProperty)
	if !d.hasOutputForm() {
		return
	}
	view.OutputArgs = s.structView(d.declared(eventual), d.inputs, s.argsType(d), true, true)
	if s.edition.generic {
		s.use(libPulumix)
		view.Resolves = view.Args.Name
	} else {
		s.resolvesTo(view.OutputArgs, view.Args.Name)
	}
}

// functionSignature spells one form of a function, direct or eventual, and the expression for its inputs.
func (s *source) functionSignature(d *decl, f form, eventual bool) (view signatureView, inputs string) {
	s.use(libPulumi)
	argsRole, eventualRole := d.argsRoles()
	spell, pointer := s.plainProperty, "*"
	view = signatureView{Name: d.declared(f.suffix), Results: "error"}
	switch {
	case eventual:
		argsRole, spell, pointer = eventualRole, s.argsType(d), ""
		view.Name, view.Results = d.declared(f.suffix+"Output"), s.eventualResult(d).text
	case f.returns && d.outputs != nil:
		view.Results = "(*" + s.ref(d, "Result") + ", error)"
	case f.returns:
		view.Results = "(" + s.plainType(d.function.Returns, false).text + ", error)"
	}
	parameters, arguments := []string{"ctx *pulumi.Context"}, []string{"ctx"}
	switch {
	case f.takesArgs:
		parameters, arguments = append(parameters, "args "+pointer+s.ref(d, argsRole)), append(arguments, "args")
		inputs = "args"
	case f.positional != nil, d.inputs != nil && d.inputs.hasDefaults:
		var values []string
		for _, property := range f.positional {
			field, name := d.inputs.field(property).names[inStruct], s.parameterName(property)
			parameters, arguments = append(parameters, name+" "+spell(property).text), append(arguments, name)
			values = append(values, field+": "+name)
		}
		inputs = "(&" + d.declared(argsRole) + "{" + strings.Join(values, ", ") + "})"
	default:
		inputs = "nil"
	}
	view.Parameters = strings.Join(append(parameters, "opts ...pulumi.InvokeOption"), ", ")
	view.Arguments = strings.Join(append(arguments, "opts..."), ", ")
	return view, inputs
}

func (s *source) parameterName(property *schema.Property) string {
	if s.parameters == nil {
		s.parameters = map[*schema.Property]string{}
	}
	if s.parameters[property] == "" {
		name := property.Name
		if token.IsKeyword(name) {
			name = "_" + name
		} else if !token.IsIdentifier(name) || name == "_" {
			name = naming.LowerFirstWord(gosyntax.Exported(name))
		}
		s.parameters[property] = s.localName(name, functionNames)
	}
	return s.parameters[property]
}

func (s *source) eventualResult(d *decl) goType {
	if d.returnsValue() {
		return s.outputType(d.function.Returns, false)
	}
	return goType{text: s.ref(d, d.outputRole(""))}
}

// unparenthesized drops the parentheses that only a method call on a literal needs.
func unparenthesized(inputs string) string {
	if strings.HasPrefix(inputs, "(") {
		return inputs[1 : len(inputs)-1]
	}
	return inputs
}

func (s *source) directView(d *decl, f form) directView {
	view := directView{Doc: s.describe(d)}
	view.Signature, view.Inputs = s.functionSignature(d, f, false)
	if view.Inputs != "nil" && d.inputs.hasDefaults {
		view.Inputs += "." + d.inputs.defaults + "()"
		if f.takesArgs {
			view.Empty = d.declared("Args")
		}
	} else {
		view.Inputs = unparenthesized(view.Inputs)
	}
	switch {
	case !f.returns:
	case d.outputs == nil:
		view.Value = s.plainType(d.function.Returns, false).text
	case d.outputs.hasDefaults:
		view.Struct, view.Return = d.declared("Result"), "result."+d.outputs.defaults+"()"
	default:
		view.Struct, view.Return = d.declared("Result"), "&result"
	}
	return view
}

func (s *source) eventualView(d *decl, f form) eventualView {
	var view eventualView
	if d.hasDirectForm() {
		view.Direct = d.declared(f.suffix)
	} else {
		view.Doc = s.describe(d)
	}
	view.Signature, view.Inputs = s.functionSignature(d, f, true)
	s.prepareEventualInputs(d, &view)
	result := s.eventualResult(d)
	view.Output = result.text
	switch {
	case d.returnsValue():
		s.use(libPulumix)
		value := s.plainType(d.function.Returns, false).text
		view.Output = "pulumix.Output[map[string]" + value + "]"
		view.Open, view.Close = adaptOutput(result)
		view.Open, view.Close = view.Open+"internal.OnlyValueOutput(", ", (*"+value+")(nil))"+view.Close
	case s.edition.generic:
		s.use(libPulumix)
		value := d.declared("Result")
		view.Output, view.Open, view.Close = "pulumix.Output["+value+"]", "internal.Typed[*"+value+"](", ")"
		if d.outputs.hasDefaults {
			view.Open, view.Close = "internal.Then("+view.Open, "), "+s.defaultsFunc("*"+value, d.outputs)+")"
		}
	}
	return view
}

// prepareEventualInputs fills in defaults field by field. The runtime would send nothing of one output that held all the inputs.
func (s *source) prepareEventualInputs(d *decl, view *eventualView) {
	view.Inputs = unparenthesized(view.Inputs)
	if view.Inputs != "nil" && d.inputs.hasDefaults {
		for _, f := range d.inputs.fields {
			t := s.argsType(d)(f.property)
			view.Assignments = append(view.Assignments, s.applyDefaults("args."+f.names[inStruct], f.property, t)...)
		}
		if view.Inputs != "args" {
			view.Literal, view.Inputs = view.Inputs, "args"
		}
	}
	view.Inputs = s.sendable(view.Inputs)
}
