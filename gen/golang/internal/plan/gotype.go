package plan

import (
	"cmp"
	"slices"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// Type is a Go type as the current file writes it, and what code may do with a value of it.
type Type struct {
	Text   string
	Holder Holder
	// Output is what a classic input converts to.
	Output OutputRef
	// Value is the type of what a generic input or output resolves to.
	Value string
}

// OutputRef names an Output type without importing its package, since few fields need it.
type OutputRef struct {
	decl     *Decl
	Wrapping Wrapping
	// Stem starts the names of the runtime's types, such as "StringMap", if there is no declaration.
	Stem string
}

// Holder says how a type holds its value, and so how code sets it or tests for it.
type Holder uint8

// The holders.
const (
	HoldsValue   Holder = iota // T, which cannot be nil
	HoldsPointer               // *T
	HoldsNilable               // a slice, a map or an interface of plain values
	HoldsInput                 // XInput or XOutput
	HoldsTyped                 // pulumix.Input[T], or one of pulumix's outputs
	// HoldsIndirect is *XInput or *XOutput, which Pulumi's SDK has for an optional type
	// of another package that lacks the Ptr variant.
	HoldsIndirect
)

func (s *Speller) builtin(kind schema.Kind) string {
	if kind == schema.KindAsset || kind == schema.KindArchive {
		s.Use(LibPulumi)
	}
	return Builtins[kind].Plain
}

// PlainType is the type of a value that is known.
func (s *Speller) PlainType(t *schema.Type, optional bool) Type {
	switch t.Kind {
	case schema.KindArray:
		return Type{Text: "[]" + s.PlainType(t.Elem, false).Text, Holder: HoldsNilable}
	case schema.KindMap:
		return Type{Text: "map[string]" + s.PlainType(t.Elem, false).Text, Holder: HoldsNilable}
	case schema.KindResource:
		return PointerIf(true, s.Ref(s.Plan.Named(t), RoleItself))
	case schema.KindObject, schema.KindEnum:
		return PointerIf(optional, s.Ref(s.Plan.Named(t), RoleItself))
	default:
		kind := BuiltinKind(t)
		if !kind.IsPrimitive() {
			return Type{Text: s.builtin(kind), Holder: HoldsNilable}
		}
		return PointerIf(optional, s.builtin(kind))
	}
}

// PointerIf returns a plain type, or a pointer to it.
func PointerIf(pointer bool, text string) Type {
	if pointer {
		return Type{Text: "*" + text, Holder: HoldsPointer}
	}
	return Type{Text: text}
}

// inputType is the type of an argument. It takes outputs, except where it is plain.
func (s *Speller) inputType(t *schema.Type, optional bool) Type {
	if !t.Plain {
		return s.eventualType(t, optional, true)
	}
	switch t.Kind {
	case schema.KindArray:
		return Type{Text: "[]" + s.inputType(t.Elem, false).Text, Holder: HoldsNilable}
	case schema.KindMap:
		return Type{Text: "map[string]" + s.inputType(t.Elem, false).Text, Holder: HoldsNilable}
	case schema.KindUnion:
		if takesOutputs(t.Union) {
			return Type{Text: s.builtin(schema.KindAny), Holder: HoldsNilable}
		}
	case schema.KindObject:
		if d := s.Plan.Named(t); s.provides(d, Bare, true) {
			return PointerIf(optional, s.Ref(d, RoleArgs))
		}
	default:
	}
	return s.PlainType(t, optional)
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

// OutputType is the type of a value that the engine gives later.
func (s *Speller) OutputType(t *schema.Type, optional bool) Type {
	if s.Edition.Generic {
		return s.genericOutputType(t, optional)
	}
	return s.eventualType(t, optional, false)
}

// provides reports whether a declaration has a variant. Those of this SDK get what is asked of them.
func (s *Speller) provides(d *Decl, w Wrapping, input bool) bool {
	if s.need != nil && d.plan == s.Plan {
		s.need(d, w, input)
	}
	return d.has(w, input)
}

func (s *Speller) eventualType(t *schema.Type, optional, input bool) Type {
	leaf, w := collectionOf(t)
	d := s.Plan.Named(leaf)
	if d == nil {
		if !runtimeHas(w) {
			return s.typedFallback(t, optional, input)
		}
		s.usedDeepCollection = s.usedDeepCollection || isDeepCollection(BuiltinKind(leaf), w)
		return s.eventualBuiltin(BuiltinKind(leaf), w, optional, input)
	}
	if w == Bare && optional && d.Kind != model.Resource {
		w = AsPointer
	}
	switch {
	case !d.plan.hasClassic():
	case s.provides(d, w, input):
		return Type{Text: s.Ref(d, d.variantRole(w, input)), Holder: HoldsInput, Output: OutputRef{decl: d, Wrapping: w}}
	case w == AsPointer && d.has(Bare, input):
		return Type{Text: "*" + s.Ref(d, d.variantRole(Bare, input)), Holder: HoldsIndirect}
	}
	return s.typedFallback(t, optional, input)
}

func (d *Decl) variantRole(w Wrapping, input bool) Role {
	if input {
		return InputRole(w)
	}
	return d.OutputRole(w)
}

func (s *Speller) eventualBuiltin(kind schema.Kind, w Wrapping, optional, input bool) Type {
	s.Use(LibPulumi)
	if w == Bare && optional && kind.IsPrimitive() {
		w = AsPointer
	}
	switch i := slices.Index(commonWrappings[:], w); {
	case i < 0:
		return runtimeType(kind, w, input)
	case input:
		return commonInputs[kind][i]
	default:
		return commonOutputs[kind][i]
	}
}

func runtimeType(kind schema.Kind, w Wrapping, input bool) Type {
	stem := Builtins[kind].Stem + string(w)
	t := Type{Text: "pulumi." + cmp.Or(stem, "Any") + "Output", Holder: HoldsInput, Output: OutputRef{Wrapping: w, Stem: stem}}
	if input {
		t.Text = "pulumi." + stem + "Input"
	}
	return t
}

// Most properties have one of these types, so they are spelt once.
var (
	commonWrappings             = [...]Wrapping{Bare, AsPointer, asArray, asMap}
	commonInputs, commonOutputs = commonTypes(true), commonTypes(false)
)

func commonTypes(input bool) (table [len(Builtins)][len(commonWrappings)]Type) {
	for kind := range table {
		for i, w := range commonWrappings {
			table[kind][i] = runtimeType(schema.Kind(kind), w, input)
		}
	}
	return table
}

// typedFallback stands in for a variant that the runtime or another package's SDK does not have.
func (s *Speller) typedFallback(t *schema.Type, optional, input bool) Type {
	value := s.PlainType(t, optional).Text
	if input {
		return s.typed("Input", value, value)
	}
	return s.typed("Output", value, value)
}

func (s *Speller) typed(name, parameters, value string) Type {
	s.Use(LibPulumix)
	return Type{Text: "pulumix." + name + "[" + parameters + "]", Holder: HoldsTyped, Value: value}
}

// ConversionOf returns the method that turns a classic input into an output, and that output's type.
// They are empty for an input of any type.
func (s *Speller) ConversionOf(t Type) (method, output string) {
	switch ref := t.Output; {
	case ref.decl != nil:
		return ref.decl.ConversionName(ref.Wrapping), s.Ref(ref.decl, ref.decl.OutputRole(ref.Wrapping))
	case ref.Stem != "":
		return "To" + ref.Stem + "Output", "pulumi." + ref.Stem + "Output"
	default:
		return "", ""
	}
}

// The methods below spell a property in each place where it appears.

// PlainProperty is for a struct of known values.
func (s *Speller) PlainProperty(p *schema.Property) Type {
	return s.PlainType(p.Type, s.Plan.isOptional(p))
}

// StructType is for the plain struct of a named object.
func (s *Speller) StructType(p *schema.Property) Type {
	if s.Edition.Generic {
		return s.genericValueType(p.Type, s.Plan.isOptional(p), false)
	}
	return s.PlainProperty(p)
}

// ArgsType is for the struct of d that takes outputs.
func (s *Speller) ArgsType(d *Decl) func(*schema.Property) Type {
	return func(p *schema.Property) Type {
		switch {
		case !s.Edition.Generic:
			return s.inputType(p.Type, s.Plan.isOptionalInput(p))
		case d.Kind == model.Method:
			return s.genericInputType(p.Type, s.Plan.isOptionalInput(p), false)
		case !p.Type.Plain:
			return s.genericInputType(p.Type, s.Plan.isOptionalInput(p), true)
		case d.Kind == model.Resource:
			return s.PlainProperty(p)
		default:
			return s.genericValueType(p.Type, s.Plan.isOptional(p), true)
		}
	}
}

// StateType is for the struct by which a resource is looked up.
func (s *Speller) StateType(p *schema.Property) Type {
	if s.Edition.Generic {
		return s.genericInputType(p.Type, true, true)
	}
	if !s.Plan.isOptionalInput(p) { // Pulumi's SDK takes outputs here even if the property is plain.
		return s.eventualType(p.Type, false, true)
	}
	return s.inputType(p.Type, true)
}

// AccessorType is for the accessors of d's Output type, and for a resource's fields.
func (s *Speller) AccessorType(d *Decl) func(*schema.Property) Type {
	return func(p *schema.Property) Type {
		t := s.OutputType(p.Type, s.Plan.isOptional(p))
		if t.Holder == HoldsIndirect && d.Kind == model.Resource {
			// The runtime panics on a resource with a pointer to an output.
			return s.typedFallback(p.Type, true, false)
		}
		return t
	}
}

// PointerAccessorType is for the accessors of a PtrOutput type.
func (s *Speller) PointerAccessorType(p *schema.Property) Type { return s.OutputType(p.Type, true) }
