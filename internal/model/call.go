package model

import (
	"slices"

	"github.com/sdkloom/sdkloom/schema"
)

const (
	// Receiver is the input in which a method's resource travels.
	Receiver = "__self__"
	// PlainValue is the property in which a provider returns a method's plain value.
	PlainValue = "res"
)

// Result says what a function or a method returns.
type Result uint8

// The results.
const (
	NoResult Result = iota
	// ObjectResult is an object, declared in place or by name, whose properties are the declaration's outputs.
	ObjectResult
	// ValueResult is anything else. It travels as the only property of an object.
	ValueResult
)

// Call says how a function or a method is called.
type Call struct {
	Function *schema.Function
	// MethodName is a method's name in its resource.
	MethodName string
	Result     Result

	// DirectForm and OutputForm say which forms a function has: one that takes known values and
	// waits for the result, and one that takes outputs too and returns an output.
	DirectForm, OutputForm bool
	// Positional holds a function's inputs if they are parameters, and is nil if they travel as one object.
	Positional []*schema.Property

	// Plain marks a method that waits for its result, where others return an output.
	Plain bool
	// Lifted is the only property of a method's result, if that is returned in its place.
	Lifted *schema.Property
}

// declareCall is what functions and methods have in common.
func declareCall(kind Kind, f *schema.Function) Decl {
	d := Decl{Decl: &f.Decl, Kind: kind, Call: &Call{Function: f}, Inputs: listOf(f.Inputs)}
	switch {
	case f.Outputs != nil:
		d.Call.Result, d.Outputs = ObjectResult, listOf(f.Outputs)
	case f.Returns != nil && f.Returns.Kind == schema.KindObject:
		d.Call.Result, d.Outputs = ObjectResult, copyOf(f.Returns.Object)
	case f.Returns != nil:
		d.Call.Result = ValueResult
	}
	return d
}

// copyOf keeps each property to one declaration, so that a plan can choose differently for the object and for the result.
func copyOf(object *schema.Object) *PropertyList {
	list := &PropertyList{make([]*schema.Property, len(object.Properties))}
	for i, p := range object.Properties {
		list.Properties[i] = new(*p)
	}
	return list
}

func declareFunction(f *schema.Function) Decl {
	d := declareCall(Function, f)
	d.Call.DirectForm, d.Call.OutputForm = !f.OutputOnly, f.OutputOnly || d.Call.Result != NoResult
	if len(f.Positional) > 0 {
		d.Call.Positional = f.Positional
	}
	return d
}

func (s *SDK) declareMethod(owner *Decl, m *schema.Method) Decl {
	f := m.Function
	d := declareCall(Method, f)
	call := d.Call
	d.Owner, call.MethodName, call.Plain = owner, m.Name, f.PlainResult
	if d.Inputs != nil {
		d.Inputs.Properties = slices.DeleteFunc(slices.Clone(f.Inputs.Properties), func(p *schema.Property) bool { return p.Name == Receiver })
		if len(d.Inputs.Properties) == 0 {
			d.Inputs = nil
		}
	}
	switch {
	case call.Plain && call.Result == ValueResult:
		d.Outputs = &PropertyList{[]*schema.Property{{Pos: m.Pos, Name: PlainValue, Type: f.Returns, Required: true}}}
	case call.Plain, call.Result != ObjectResult:
	case s.options.LiftSingleValueMethodReturns && len(d.Outputs.Properties) == 1:
		call.Lifted = d.Outputs.Properties[0]
	}
	return d
}

// ReturnsValue reports whether d is a function whose result is something other than an object.
func (d *Decl) ReturnsValue() bool { return d.Kind == Function && d.Call.Result == ValueResult }

// ReturnsPlainValue reports whether d is a method that waits for something other than an object.
// Its outputs then hold that value as [PlainValue].
func (d *Decl) ReturnsPlainValue() bool {
	return d.Kind == Method && d.Call.Plain && d.Call.Result == ValueResult
}
