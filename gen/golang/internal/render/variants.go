package render

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// StructView is a struct type with a field for each property.
type StructView struct {
	Doc, Name string
	// Embeds is the type that a resource embeds.
	Embeds   string
	Fields   []gosyntax.Row
	Defaults *defaultsView
	// Element makes the struct an input that resolves to that type.
	Element string
}

// VariantsView is the Input and Output types of one declaration.
type VariantsView struct {
	Inputs  []InputView
	Outputs []OutputView
}

// InputView is an Input interface, and the type whose values a program gives for it.
type InputView struct {
	// Name is empty in the generic edition, which has no such interfaces.
	Name, Method, Output string
	// NamesContext names the parameter of the interface's second method, as Pulumi's resources do.
	NamesContext bool
	// Accepts says, for the comment, what else but the output is accepted.
	Accepts string
	// Collection is the slice or map type that Value declares, if it does.
	Collection string
	Pointer    *pointerView
	Value      *ValueView
}

// pointerView is the function that makes a PtrInput, and the unexported type that it returns.
type pointerView struct{ Func, Parameter, Argument, Type, Underlying string }

// ValueView is the methods of a type that is an input or an output.
type ValueView struct {
	Variable, Type, Element string
	Conversions             []conversionView
	// Typed is the ToOutput method, which makes the type a pulumix.Input.
	Typed *typedView
}

// ElementType spells the element's reflect.Type. That of a collection is made at run time, which
// spares the compiler several type descriptors.
func (v *ValueView) ElementType() string {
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

// OutputView is an Output type.
type OutputView struct {
	Name  string
	Value *ValueView
	// Elem, Index and MapIndex are the results of those methods, where the type has one.
	Elem, Index, MapIndex string
	Accessors             []accessorView
}

// accessorView is a method that picks a field out of an output. Open and Close surround the call that does so.
type accessorView struct{ Doc, Name, Type, Field, Open, Close string }

// StructView spells a struct's fields. Without tagged, they have no tags; without documented, no comments.
func (s *Viewer) structView(name string, r *plan.Struct, spell func(*schema.Property) plan.Type, tagged, documented bool) *StructView {
	view := &StructView{Name: name, Fields: make([]gosyntax.Row, len(r.Fields))}
	for i := range r.Fields {
		f, row := &r.Fields[i], &view.Fields[i]
		row.Name, row.Type = f.Names[plan.InStruct], spell(f.Property).Text
		if tagged {
			row.Tag = gosyntax.Tag("pulumi", f.Property.Name)
		}
		if documented {
			row.Doc = s.comments.Field(f.Property.Description, f.Property.Deprecation)
		}
	}
	gosyntax.Align(view.Fields)
	return view
}

// resolvesTo gives a struct the method that makes it an input.
func (s *Viewer) resolvesTo(view *StructView, element string) *StructView {
	s.Use(plan.LibReflect | plan.LibInternal)
	view.Element = element
	return view
}

func (s *Viewer) variantsView(d *plan.Decl) *VariantsView {
	view := &VariantsView{}
	for _, v := range d.Variants {
		if !s.Edition.Declares(d, v) {
			continue
		}
		s.Use(plan.LibReflect | plan.LibInternal | plan.LibPulumi)
		if v.Input && (!s.Edition.Generic || d.Kind == model.Object) {
			view.Inputs = append(view.Inputs, s.inputView(d, v.Wrapping))
		}
		view.Outputs = append(view.Outputs, s.outputView(d, v.Wrapping))
	}
	return view
}

// element is the type that a variant resolves to.
func (s *Viewer) element(d *plan.Decl, w plan.Wrapping) string {
	byPointer := d.Kind == model.Resource
	if s.Edition.Generic {
		byPointer = d.Kind == model.Function
	}
	return w.Syntax() + plan.PointerIf(byPointer, d.Declared(d.ValueRole())).Text
}

func (s *Viewer) conversion(d *plan.Decl, w plan.Wrapping, helper string) conversionView {
	s.Use(plan.LibContext)
	return conversionView{d.ConversionName(w), d.Declared(d.OutputRole(w)), helper}
}

// pointerConversions turn a value of d into its PtrOutput.
func (s *Viewer) pointerConversions(d *plan.Decl) []conversionView {
	conversions := []conversionView{s.conversion(d, plan.AsPointer, "ToPointer")}
	if d.Prefix != "" {
		// The runtime looks for the method by the name that the type was declared with.
		bridge := conversions[0]
		bridge.Method = "To" + bridge.Result
		conversions = append(conversions, bridge)
	}
	return conversions
}

// withPrimitiveConversions adds those that turn an enum into outputs of its underlying type.
// An enum with the name of that type has methods of those names already.
func withPrimitiveConversions(own []conversionView, d *plan.Decl, w plan.Wrapping) []conversionView {
	stem := plan.Builtins[d.Enum.Kind].Stem
	conversions := []conversionView{
		{"To" + stem + "Output", "pulumi." + stem + "Output", "ToPrimitive"},
		{"To" + stem + "PtrOutput", "pulumi." + stem + "PtrOutput", "ToPrimitivePointer"},
	}
	if w == plan.AsPointer {
		conversions = conversions[1:]
	}
	return append(own, slices.DeleteFunc(conversions, func(c conversionView) bool {
		return slices.ContainsFunc(own, func(other conversionView) bool { return other.Method == c.Method })
	})...)
}

func (s *Viewer) typedView(receiver, element, value string) *typedView {
	if !s.Plan.HasGenerics() {
		return nil
	}
	s.Use(plan.LibContext | plan.LibPulumix)
	return &typedView{receiver, "ctx ", element, value}
}

func (s *Viewer) inputView(d *plan.Decl, w plan.Wrapping) InputView {
	own := s.conversion(d, w, "ToOutput")
	value := &ValueView{Variable: "i", Element: s.element(d, w), Conversions: []conversionView{own}}
	view := InputView{Method: own.Method, Output: own.Result, Value: value}
	view.NamesContext = d.Kind == model.Resource && !w.IsCollection()
	switch {
	case w == plan.Bare:
		value.Type = s.acceptedType(d, w)
	case w == plan.AsPointer && d.Kind == model.Resource:
		view.Value = nil
	case w == plan.AsPointer:
		view.Pointer = pointerViewOf(d)
		value.Type = "*" + view.Pointer.Type
	default:
		value.Type, view.Collection = d.Declared(plan.CollectionRole(w)), collectionType(d, w)
	}
	if s.Edition.Generic {
		value.Typed = s.typedView("i *"+value.Type, "*"+value.Type, "pulumix.Val(i)")
		return view
	}
	switch {
	case w == plan.Bare && d.Kind == model.Enum:
		value.Variable = "e"
		value.Conversions = withPrimitiveConversions(append(value.Conversions, s.pointerConversions(d)...), d, w)
	case w == plan.Bare && d.HasInput(plan.AsPointer):
		value.Conversions = append(value.Conversions, s.pointerConversions(d)...)
		fallthrough
	default:
		value.Typed = s.typedView("i "+value.Type, value.Element, "internal.ToOutputWithContext(ctx, i)")
	}
	view.Name, view.Accepts = d.Declared(plan.InputRole(w)), s.acceptedType(d, w)
	return view
}

// acceptedType is the type whose values a program gives for a variant's Input.
func (s *Viewer) acceptedType(d *plan.Decl, w plan.Wrapping) string {
	switch {
	case w.IsCollection():
		return d.Declared(plan.CollectionRole(w))
	case d.Kind == model.Object:
		return d.Declared(plan.RoleArgs)
	default:
		return s.element(d, plan.Bare)
	}
}

func pointerViewOf(d *plan.Decl) *pointerView {
	view := &pointerView{Func: d.Declared(plan.RolePointerFunc), Type: d.Declared(plan.RolePointerType)}
	if d.Kind == model.Enum {
		view.Underlying = plan.Builtins[d.Enum.Kind].Plain
		view.Parameter, view.Argument = view.Underlying, "&v"
	} else {
		view.Underlying = d.Declared(plan.RoleArgs)
		view.Parameter, view.Argument = "*"+view.Underlying, "v"
	}
	return view
}

func collectionType(d *plan.Decl, w plan.Wrapping) string {
	inner := w.Inner()
	if inner == plan.Bare && d.Kind == model.Enum {
		return w.Outer().Syntax() + d.Declared(plan.RoleItself)
	}
	return w.Outer().Syntax() + d.Declared(plan.InputRole(inner))
}

func (s *Viewer) outputView(d *plan.Decl, w plan.Wrapping) OutputView {
	name := d.Declared(d.OutputRole(w))
	value := &ValueView{Variable: "o", Type: name, Element: s.element(d, w)}
	view := OutputView{Name: name, Value: value}
	if d.Kind != model.Method {
		value.Typed = s.typedView("o "+name, value.Element, "pulumix.Output["+value.Element+"](o)")
		if d.Kind == model.Function && s.Edition.Generic {
			value.Typed.Parameter = ""
		} else {
			value.Conversions = []conversionView{s.conversion(d, w, "")}
		}
	}
	if w == plan.Bare && d.ConvertsToPointer() && !s.Edition.Generic {
		value.Conversions = append(value.Conversions, s.pointerConversions(d)...)
	}
	if d.Kind == model.Enum && !w.IsCollection() {
		value.Conversions = withPrimitiveConversions(value.Conversions, d, w)
	}
	switch {
	case w == plan.Bare:
		view.Accessors = s.accessors(d.Outputs, plan.InOutput, s.AccessorType(d))
	case w == plan.AsPointer:
		view.Elem = d.Declared(d.OutputRole(plan.Bare))
		if d.Kind != model.Resource {
			view.Accessors = s.accessors(d.Outputs, plan.InPointerOutput, s.PointerAccessorType)
		}
	case w.Outer() == plan.ArrayWrapper:
		view.Index = d.Declared(d.OutputRole(w.Inner()))
	default:
		view.MapIndex = d.Declared(d.OutputRole(w.Inner()))
	}
	return view
}

func (s *Viewer) accessors(r *plan.Struct, in plan.Namespace, spell func(*schema.Property) plan.Type) []accessorView {
	if r == nil {
		return nil
	}
	accessors := make([]accessorView, len(r.Fields))
	for i := range r.Fields {
		f := &r.Fields[i]
		t := spell(f.Property)
		accessors[i] = accessorView{
			Doc:  s.comments.Doc(f.Property.Description, f.Property.Deprecation),
			Name: f.Names[in], Type: t.Text, Field: f.Names[plan.InStruct],
		}
		accessors[i].Open, accessors[i].Close = adaptOutput(t)
	}
	return accessors
}

// adaptOutput returns what must surround a call of the internal package to give an output of type t.
func adaptOutput(t plan.Type) (before, after string) {
	switch t.Holder {
	case plan.HoldsTyped:
		return "internal.Typed[" + t.Value + "](", ")"
	case plan.HoldsIndirect:
		return "internal.Indirect[" + t.Text[1:] + "](", ")"
	default:
		return "", ""
	}
}
