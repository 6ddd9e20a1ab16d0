package golang

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// structView is a struct type with a field for each property.
type structView struct {
	Doc, Name string
	// Embeds is the type that a resource embeds.
	Embeds   string
	Fields   []gosyntax.Row
	Defaults *defaultsView
	// Element makes the struct an input that resolves to that type.
	Element string
}

// variantsView is the Input and Output types of one declaration.
type variantsView struct {
	Inputs  []inputView
	Outputs []outputView
}

// inputView is an Input interface, and the type whose values a program gives for it.
type inputView struct {
	// Name is empty in the generic edition, which has no such interfaces.
	Name, Method, Output string
	// NamesContext names the parameter of the interface's second method, as Pulumi's resources do.
	NamesContext bool
	// Accepts says, for the comment, what else but the output is accepted.
	Accepts string
	// Collection is the slice or map type that Value declares, if it does.
	Collection string
	Pointer    *pointerView
	Value      *valueView
}

// pointerView is the function that makes a PtrInput, and the unexported type that it returns.
type pointerView struct{ Func, Parameter, Argument, Type, Underlying string }

// valueView is the methods of a type that is an input or an output.
type valueView struct {
	Variable, Type, Element string
	Conversions             []conversionView
	// Typed is the ToOutput method, which makes the type a pulumix.Input.
	Typed *typedView
}

// ElementType spells the element's reflect.Type. That of a collection is made at run time, which
// spares the compiler several type descriptors.
func (v *valueView) ElementType() string {
	helper, named := "TypeOf", v.Element
	if item, ok := strings.CutPrefix(v.Element, "[]"); ok {
		helper, named = "SliceOf", item
	} else if item, ok := strings.CutPrefix(v.Element, "map[string]"); ok {
		helper, named = "MapOf", item
	}
	return "internal." + helper + "((*" + named + ")(nil))"
}

// conversionView is a pair of methods, ToX and ToXWithContext. Without a helper they return the receiver.
type conversionView struct{ Method, Result, Helper string }

type typedView struct{ Receiver, Parameter, Element, Value string }

type outputView struct {
	Name  string
	Value *valueView
	// Elem, Index and MapIndex are the results of those methods, where the type has one.
	Elem, Index, MapIndex string
	Accessors             []accessorView
}

// accessorView is a method that picks a field out of an output. Open and Close surround the call that does so.
type accessorView struct{ Doc, Name, Type, Field, Open, Close string }

// structView spells a record's fields. Without tagged, they have no tags; without documented, no comments.
func (s *source) structView(name string, r *record, spell func(*schema.Property) goType, tagged, documented bool) *structView {
	view := &structView{Name: name, Fields: make([]gosyntax.Row, len(r.fields))}
	for i := range r.fields {
		f, row := &r.fields[i], &view.Fields[i]
		row.Name, row.Type = f.names[inStruct], spell(f.property).text
		if tagged {
			row.Tag = gosyntax.Tag("pulumi", f.property.Name)
		}
		if documented {
			row.Doc = s.plan.comments.Field(f.property.Description, f.property.Deprecation)
		}
	}
	gosyntax.Align(view.Fields)
	return view
}

// resolvesTo gives a struct the method that makes it an input.
func (s *source) resolvesTo(view *structView, element string) *structView {
	s.use(libReflect | libInternal)
	view.Element = element
	return view
}

func (s *source) variantsView(d *decl) *variantsView {
	view := &variantsView{}
	for _, v := range d.variants {
		if !s.edition.declares(d, v) {
			continue
		}
		s.use(libReflect | libInternal | libPulumi)
		if v.input && (!s.edition.generic || d.kind == objectDecl) {
			view.Inputs = append(view.Inputs, s.inputView(d, v.shape))
		}
		view.Outputs = append(view.Outputs, s.outputView(d, v.shape))
	}
	return view
}

// declares reports whether the edition has types for a variant. Generics need none for enums, pointers or collections.
func (e *edition) declares(d *decl, v variant) bool {
	return !e.generic || v.shape == "" && d.kind != enumDecl
}

// element is the type that a variant resolves to.
func (s *source) element(d *decl, shape string) string {
	byPointer := d.kind == resourceDecl && !s.edition.generic || d.kind == functionDecl && s.edition.generic
	return shapePrefix(shape) + pointerIf(byPointer, d.declared(d.valueRole())).text
}

func (s *source) conversion(d *decl, shape, helper string) conversionView {
	s.use(libContext)
	return conversionView{d.conversionName(shape), d.declared(d.outputRole(shape)), helper}
}

// pointerConversions turn a value of d into its PtrOutput.
func (s *source) pointerConversions(d *decl) []conversionView {
	conversions := []conversionView{s.conversion(d, pointerShape, "ToPointer")}
	if d.prefix != "" {
		// The runtime looks for the method by the name that the type was declared with.
		bridge := conversions[0]
		bridge.Method = "To" + bridge.Result
		conversions = append(conversions, bridge)
	}
	return conversions
}

// convertsToPointer reports whether the Output type has the methods that give the PtrOutput type.
func (d *decl) convertsToPointer() bool {
	if d.kind == functionDecl && d.has(pointerShape, false) && d.function.Returns != nil {
		d = d.plan.named(d.function.Returns)
	}
	return d.has(pointerShape, d.kind != enumDecl)
}

// withPrimitiveConversions adds those that turn an enum into outputs of its underlying type.
// An enum with the name of that type has methods of those names already.
func withPrimitiveConversions(own []conversionView, d *decl, shape string) []conversionView {
	stem := builtins[d.enum.Kind].stem
	conversions := []conversionView{
		{"To" + stem + "Output", "pulumi." + stem + "Output", "ToPrimitive"},
		{"To" + stem + "PtrOutput", "pulumi." + stem + "PtrOutput", "ToPrimitivePointer"},
	}
	if shape == pointerShape {
		conversions = conversions[1:]
	}
	return append(own, slices.DeleteFunc(conversions, func(c conversionView) bool {
		return slices.ContainsFunc(own, func(other conversionView) bool { return other.Method == c.Method })
	})...)
}

func (s *source) typedView(receiver, element, value string) *typedView {
	if !s.plan.hasGenerics() {
		return nil
	}
	s.use(libContext | libPulumix)
	return &typedView{receiver, "ctx ", element, value}
}

func (s *source) inputView(d *decl, shape string) inputView {
	own := s.conversion(d, shape, "ToOutput")
	value := &valueView{Variable: "i", Element: s.element(d, shape), Conversions: []conversionView{own}}
	view := inputView{Method: own.Method, Output: own.Result, Value: value}
	view.NamesContext = d.kind == resourceDecl && shapeDepth(shape) == 0
	switch {
	case shape == "":
		value.Type = s.acceptedType(d, shape)
	case shape == pointerShape && d.kind == resourceDecl:
		view.Value = nil
	case shape == pointerShape:
		view.Pointer = pointerViewOf(d)
		value.Type = "*" + view.Pointer.Type
	default:
		value.Type, view.Collection = d.declared(shape), collectionType(d, shape)
	}
	if s.edition.generic {
		value.Typed = s.typedView("i *"+value.Type, "*"+value.Type, "pulumix.Val(i)")
		return view
	}
	switch {
	case shape == "" && d.kind == enumDecl:
		value.Variable = "e"
		value.Conversions = withPrimitiveConversions(append(value.Conversions, s.pointerConversions(d)...), d, shape)
	case shape == "" && d.has(pointerShape, true):
		value.Conversions = append(value.Conversions, s.pointerConversions(d)...)
		fallthrough
	default:
		value.Typed = s.typedView("i "+value.Type, value.Element, "internal.ToOutputWithContext(ctx, i)")
	}
	view.Name, view.Accepts = d.declared(shape+"Input"), s.acceptedType(d, shape)
	return view
}

// acceptedType is the type whose values a program gives for a variant's Input.
func (s *source) acceptedType(d *decl, shape string) string {
	switch {
	case shape != "" && shape != pointerShape:
		return d.declared(shape)
	case d.kind == objectDecl:
		return d.declared("Args")
	default:
		return s.element(d, "")
	}
}

func pointerViewOf(d *decl) *pointerView {
	view := &pointerView{Func: d.declared(pointerShape), Type: d.declared(private + "PtrType")}
	if d.kind == enumDecl {
		view.Underlying = builtins[d.enum.Kind].plain
		view.Parameter, view.Argument = view.Underlying, "&v"
	} else {
		view.Underlying = d.declared("Args")
		view.Parameter, view.Argument = "*"+view.Underlying, "v"
	}
	return view
}

func collectionType(d *decl, shape string) string {
	inner := innerShape(shape)
	if inner == "" && d.kind == enumDecl {
		return outerPrefix(shape) + d.declared("")
	}
	return outerPrefix(shape) + d.declared(inner+"Input")
}

func (s *source) outputView(d *decl, shape string) outputView {
	name := d.declared(d.outputRole(shape))
	value := &valueView{Variable: "o", Type: name, Element: s.element(d, shape)}
	view := outputView{Name: name, Value: value}
	if d.kind != methodDecl {
		value.Typed = s.typedView("o "+name, value.Element, "pulumix.Output["+value.Element+"](o)")
		if d.kind == functionDecl && s.edition.generic {
			value.Typed.Parameter = ""
		} else {
			value.Conversions = []conversionView{s.conversion(d, shape, "")}
		}
	}
	if shape == "" && d.convertsToPointer() && !s.edition.generic {
		value.Conversions = append(value.Conversions, s.pointerConversions(d)...)
	}
	if d.kind == enumDecl && shapeDepth(shape) == 0 {
		value.Conversions = withPrimitiveConversions(value.Conversions, d, shape)
	}
	switch {
	case shape == "":
		view.Accessors = s.accessors(d.outputs, inOutput, s.accessorType(d))
	case shape == pointerShape:
		view.Elem = d.declared(d.outputRole(""))
		if d.kind != resourceDecl {
			view.Accessors = s.accessors(d.outputs, inPointerOutput, s.pointerAccessorType)
		}
	case strings.HasSuffix(shape, "Array"):
		view.Index = d.declared(d.outputRole(innerShape(shape)))
	default:
		view.MapIndex = d.declared(d.outputRole(innerShape(shape)))
	}
	return view
}

func (s *source) accessors(r *record, namespace int, spell func(*schema.Property) goType) []accessorView {
	if r == nil {
		return nil
	}
	accessors := make([]accessorView, len(r.fields))
	for i := range r.fields {
		f := &r.fields[i]
		t := spell(f.property)
		accessors[i] = accessorView{
			Doc:  s.plan.comments.Doc(f.property.Description, f.property.Deprecation),
			Name: f.names[namespace], Type: t.text, Field: f.names[inStruct],
		}
		accessors[i].Open, accessors[i].Close = adaptOutput(t)
	}
	return accessors
}

// adaptOutput returns what must surround a call of the internal package to give an output of type t.
func adaptOutput(t goType) (before, after string) {
	switch t.holder {
	case holdsTyped:
		return "internal.Typed[" + t.value + "](", ")"
	case holdsIndirect:
		return "internal.Indirect[" + t.text[1:] + "](", ")"
	default:
		return "", ""
	}
}
