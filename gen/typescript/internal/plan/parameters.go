package plan

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// The parameters that stand for no single input.
const (
	ArgsParameter    = "args"
	optionsParameter = "opts"
)

// Parameter is one parameter of a function's form.
type Parameter struct {
	Name     string
	Required bool
	// Property and Variant are those of a positional input. Any other parameter has a Type.
	Property *schema.Property
	Variant  Variant
	Type     string
}

func parameterName(p Parameter) string { return p.Name }

// HasRequired reports whether a program must give any of the properties.
func HasRequired(properties []*schema.Property) bool {
	return slices.ContainsFunc(properties, func(p *schema.Property) bool { return p.Required })
}

// planParameters follows Pulumi's generator for positional inputs: one form takes output types,
// and the other takes plain input types that may be outputs as a whole.
func (s *Plan) planParameters(f *Function) {
	names := s.positionalNames(f)
	form := func(word, args string, v Variant, options string) []Parameter {
		parameters := make([]Parameter, 0, len(names)+2)
		if args != "" {
			parameters = append(parameters, Parameter{Name: ArgsParameter, Required: HasRequired(f.Inputs.Properties), Type: args})
		}
		for i, p := range f.Call.Positional {
			parameters = append(parameters, Parameter{Name: names[i], Required: p.Required, Property: p, Variant: v})
		}
		parameters = keepOrder(append(parameters, Parameter{Name: optionsParameter, Type: options}), f.Pins[pinOrder+word])
		s.Note(f.Decl, pinOrder+word, model.SpellOrder(parameters, parameterName))
		return parameters
	}
	if f.Call.DirectForm {
		f.DirectParameters = form("direct", f.ArgsName, OutputVariant, "pulumi.InvokeOptions")
	}
	if f.Call.OutputForm {
		f.OutputParameters = form("output", f.OutputArgsName, PlainVariant, "pulumi.InvokeOutputOptions")
	}
}

func (s *Plan) positionalNames(f *Function) []string {
	if len(f.Call.Positional) == 0 {
		return nil
	}
	names, scope := make([]string, len(f.Call.Positional)), naming.NewScope(optionsParameter)
	for _, p := range f.Call.Positional {
		s.Reserve(scope, f.Decl, pinParameter+p.Name, tssyntax.IsIdentifier)
	}
	for i, p := range f.Call.Positional {
		names[i] = bind(scope, s.derive(scope, f.Decl, pinParameter+p.Name, propertyIdentifier(p.Name))).Local
	}
	return names
}

// keepOrder puts new parameters after the released ones, and so after the options.
// If old calls would break all the same, it leaves the usual order.
func keepOrder(usual []Parameter, released string) []Parameter {
	count := len(strings.Fields(released))
	if count == 0 || count > len(usual) {
		return usual
	}
	kept := slices.Clone(usual)
	model.InReleasedOrder(kept, released, parameterName)
	lostOne := model.SpellOrder(kept[:count], parameterName) != released
	if lostOne || slices.ContainsFunc(kept[count:], func(p Parameter) bool { return p.Required }) {
		return usual
	}
	return kept
}
