package golang

import (
	"slices"

	"github.com/sdkloom/sdkloom/schema"
)

// goType is a Go type as the current file writes it, and what code may do with a value of it.
type goType struct {
	text   string
	holder holder
	// output is what a classic input converts to.
	output outputRef
	// value is the type of what a generic input or output resolves to.
	value string
}

// outputRef names an Output type without importing its package, since few fields need it.
type outputRef struct {
	decl *decl
	// shape is the declaration's variant. Without a declaration, it is a stem of the runtime, such as "StringMap".
	shape string
}

type holder uint8

const (
	holdsValue   holder = iota // T, which cannot be nil
	holdsPointer               // *T
	holdsNilable               // a slice, a map or an interface of plain values
	holdsInput                 // XInput or XOutput
	holdsTyped                 // pulumix.Input[T], or one of pulumix's outputs
	// holdsIndirect is *XInput or *XOutput, which Pulumi's SDK has for an optional type
	// of another package that lacks the Ptr variant.
	holdsIndirect
)

func (s *source) builtin(kind schema.Kind) string {
	if kind == schema.KindAsset || kind == schema.KindArchive {
		s.use(libPulumi)
	}
	return builtins[kind].plain
}

// plainType is the type of a value that is known.
func (s *source) plainType(t *schema.Type, optional bool) goType {
	switch t.Kind {
	case schema.KindArray:
		return goType{text: "[]" + s.plainType(t.Elem, false).text, holder: holdsNilable}
	case schema.KindMap:
		return goType{text: "map[string]" + s.plainType(t.Elem, false).text, holder: holdsNilable}
	case schema.KindResource:
		return pointerIf(true, s.ref(s.plan.named(t), ""))
	case schema.KindObject, schema.KindEnum:
		return pointerIf(optional, s.ref(s.plan.named(t), ""))
	default:
		kind := builtinKind(t)
		if !kind.IsPrimitive() {
			return goType{text: s.builtin(kind), holder: holdsNilable}
		}
		return pointerIf(optional, s.builtin(kind))
	}
}

func pointerIf(pointer bool, text string) goType {
	if pointer {
		return goType{text: "*" + text, holder: holdsPointer}
	}
	return goType{text: text}
}

// inputType is the type of an argument. It takes outputs, except where it is plain.
func (s *source) inputType(t *schema.Type, optional bool) goType {
	if !t.Plain {
		return s.eventualType(t, optional, true)
	}
	switch t.Kind {
	case schema.KindArray:
		return goType{text: "[]" + s.inputType(t.Elem, false).text, holder: holdsNilable}
	case schema.KindMap:
		return goType{text: "map[string]" + s.inputType(t.Elem, false).text, holder: holdsNilable}
	case schema.KindUnion:
		if takesOutputs(t.Union) {
			return goType{text: s.builtin(schema.KindAny), holder: holdsNilable}
		}
	case schema.KindObject:
		if d := s.plan.named(t); s.provides(d, "", true) {
			return pointerIf(optional, s.ref(d, "Args"))
		}
	default:
	}
	return s.plainType(t, optional)
}

// takesOutputs reports whether a plain union is opaque in Go: it is unless it has a plain enum.
func takesOutputs(union *schema.Union) bool {
	for _, member := range union.Members {
		if member.Kind == schema.KindEnum && member.Plain {
			return false
		}
	}
	return true
}

// outputType is the type of a value that the engine gives later.
func (s *source) outputType(t *schema.Type, optional bool) goType {
	if s.edition.generic {
		return s.genericOutputType(t, optional)
	}
	return s.eventualType(t, optional, false)
}

// provides reports whether a declaration has a variant. Those of this SDK get what is asked of them.
func (s *source) provides(d *decl, shape string, input bool) bool {
	if s.need != nil && d.plan == s.plan {
		s.need(d, shape, input)
	}
	return d.has(shape, input)
}

func (s *source) eventualType(t *schema.Type, optional, input bool) goType {
	side := "Output"
	if input {
		side = "Input"
	}
	leaf, shape := collectionOf(t)
	d := s.plan.named(leaf)
	if d == nil {
		if !runtimeHas(shape) {
			return s.typedFallback(t, optional, input)
		}
		s.usedDeepCollection = s.usedDeepCollection || isDeepCollection(builtinKind(leaf), shape)
		return s.eventualBuiltin(builtinKind(leaf), shape, optional, side)
	}
	if shape == "" && optional && d.kind != resourceDecl {
		shape = pointerShape
	}
	switch {
	case !d.plan.hasClassic():
	case s.provides(d, shape, input):
		return goType{text: s.ref(d, shape+side), holder: holdsInput, output: outputRef{d, shape}}
	case shape == pointerShape && d.has("", input):
		return goType{text: "*" + s.ref(d, side), holder: holdsIndirect}
	}
	return s.typedFallback(t, optional, input)
}

func (s *source) eventualBuiltin(kind schema.Kind, shape string, optional bool, side string) goType {
	s.use(libPulumi)
	if shape == "" && optional && kind.IsPrimitive() {
		shape = pointerShape
	}
	if i := slices.Index(commonShapes[:], shape); i >= 0 && side == "Input" {
		return commonInputs[kind][i]
	} else if i >= 0 {
		return commonOutputs[kind][i]
	}
	return runtimeType(kind, shape, side)
}

func runtimeType(kind schema.Kind, shape, side string) goType {
	stem := builtins[kind].stem + shape
	if stem == "" && side == "Output" {
		return goType{text: "pulumi.AnyOutput", holder: holdsInput}
	}
	return goType{text: "pulumi." + stem + side, holder: holdsInput, output: outputRef{shape: stem}}
}

// Most properties have one of these types, so they are spelt once.
var (
	commonShapes                = [...]string{"", pointerShape, "Array", "Map"}
	commonInputs, commonOutputs = commonTypes("Input"), commonTypes("Output")
)

func commonTypes(side string) (table [len(builtins)][len(commonShapes)]goType) {
	for kind := range table {
		for i, shape := range commonShapes {
			table[kind][i] = runtimeType(schema.Kind(kind), shape, side)
		}
	}
	return table
}

// typedFallback stands in for a variant that the runtime or another package's SDK does not have.
func (s *source) typedFallback(t *schema.Type, optional, input bool) goType {
	value := s.plainType(t, optional).text
	if input {
		return s.typed("Input", value, value)
	}
	return s.typed("Output", value, value)
}

func (s *source) typed(name, parameters, value string) goType {
	s.use(libPulumix)
	return goType{text: "pulumix." + name + "[" + parameters + "]", holder: holdsTyped, value: value}
}

// conversionOf returns the method that turns a classic input into an output, and that output's type.
// They are empty for an input of any type.
func (s *source) conversionOf(t goType) (method, output string) {
	switch ref := t.output; {
	case ref.decl != nil:
		return ref.decl.conversionName(ref.shape), s.ref(ref.decl, ref.shape+"Output")
	case ref.shape != "":
		return "To" + ref.shape + "Output", "pulumi." + ref.shape + "Output"
	default:
		return "", ""
	}
}

// The methods below spell a property in each place where it appears.

func (s *source) plainProperty(p *schema.Property) goType { return s.plainType(p.Type, !p.Required) }

// structType is for the plain struct of a named object.
func (s *source) structType(p *schema.Property) goType {
	if s.edition.generic {
		return s.genericValueType(p.Type, !p.Required, false)
	}
	return s.plainProperty(p)
}

// argsType is for the struct of d that takes outputs.
func (s *source) argsType(d *decl) func(*schema.Property) goType {
	return func(p *schema.Property) goType {
		switch {
		case !s.edition.generic:
			return s.inputType(p.Type, !p.Required)
		case d.kind == methodDecl:
			return s.genericInputType(p.Type, !p.Required, false)
		case !p.Type.Plain:
			return s.genericInputType(p.Type, !p.Required, true)
		case d.kind == resourceDecl:
			return s.plainProperty(p)
		default:
			return s.genericValueType(p.Type, !p.Required, true)
		}
	}
}

func (s *source) stateType(p *schema.Property) goType {
	if s.edition.generic {
		return s.genericInputType(p.Type, true, true)
	}
	if p.Required { // Pulumi's SDK takes outputs here even if the property is plain.
		return s.eventualType(p.Type, false, true)
	}
	return s.inputType(p.Type, true)
}

// accessorType is for the accessors of d's Output type, and for a resource's fields.
func (s *source) accessorType(d *decl) func(*schema.Property) goType {
	return func(p *schema.Property) goType {
		t := s.outputType(p.Type, !p.Required)
		if t.holder == holdsIndirect && d.kind == resourceDecl {
			// The runtime panics on a resource with a pointer to an output.
			return s.typedFallback(p.Type, true, false)
		}
		return t
	}
}

func (s *source) pointerAccessorType(p *schema.Property) goType { return s.outputType(p.Type, true) }
