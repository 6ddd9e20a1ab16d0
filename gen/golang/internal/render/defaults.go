package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/schema"
)

// assignmentView sets a field, perhaps only if a condition holds, perhaps from the environment.
type assignmentView struct {
	Target, If, Value string
	// Lookup is the call that reads the environment. Value then uses its result, d.
	Lookup string
}

// defaultsView is the method that fills in a struct's defaults.
type defaultsView struct {
	Type, Method string
	Assignments  []assignmentView
}

func (s *Viewer) defaultsView(typeName string, r *plan.Struct, spell func(*schema.Property) plan.Type) *defaultsView {
	if !r.HasDefaults {
		return nil
	}
	view := &defaultsView{Type: typeName, Method: r.Defaults}
	for _, f := range r.Fields {
		target := "result." + f.Names[plan.InStruct]
		// As in Pulumi's SDK, an object in an input gets its defaults later, when the outer input has resolved.
		if t := spell(f.Property); f.Property.HasDefault() || t.Holder == plan.HoldsValue || t.Holder == plan.HoldsPointer {
			view.Assignments = append(view.Assignments, s.applyDefaults(target, f.Property, t)...)
		}
	}
	return view
}

// applyDefaults gives a field its own default, or else those of the object in it.
func (s *Viewer) applyDefaults(target string, property *schema.Property, t plan.Type) []assignmentView {
	if property.HasDefault() {
		return s.applyDefault(target, property, t)
	}
	return s.applyInnerDefaults(target, property, t)
}

// applyInnerDefaults calls the Defaults method of the object in a field.
func (s *Viewer) applyInnerDefaults(target string, property *schema.Property, t plan.Type) []assignmentView {
	inner := s.Plan.HeldStructure(property)
	if inner == nil || !inner.HasDefaults || s.Plan.Options.DisableObjectDefaults {
		return nil
	}
	a := assignmentView{Target: target}
	switch t.Holder {
	case plan.HoldsValue:
		a.Value = "*" + target + "." + inner.Defaults + "()"
	case plan.HoldsPointer:
		a.Value = target + "." + inner.Defaults + "()"
	case plan.HoldsInput:
		method, output := s.ConversionOf(t)
		apply := s.defaultsFunc(s.PlainType(property.Type, t.Output.Wrapping == plan.AsPointer).Text, inner)
		a.If, a.Value = target+" != nil", target+"."+method+"().ApplyT("+apply+").("+output+")"
	case plan.HoldsTyped:
		a.If, a.Value = target+" != nil", "pulumix.Apply("+target+", "+s.defaultsFunc(t.Value, inner)+")"
	default:
		return nil
	}
	return []assignmentView{a}
}

// defaultsFunc is a function that fills in the defaults of a struct, or of a pointer to one.
func (s *Viewer) defaultsFunc(typeName string, r *plan.Struct) string {
	method := "(*" + strings.TrimPrefix(typeName, "*") + ")." + r.Defaults
	if strings.HasPrefix(typeName, "*") {
		return method
	}
	s.Use(plan.LibInternal)
	return "internal.ByValue(" + method + ")"
}

// applyDefault gives an unset field its default, from the environment if it can.
func (s *Viewer) applyDefault(target string, property *schema.Property, t plan.Type) []assignmentView {
	a, ok := s.defaultValue(property, valueKind(property, property.Default), func(kind schema.Kind, value string) (string, bool) {
		return s.hold(value, kind, property, t)
	})
	if !ok {
		return nil
	}
	if a.Target, a.If = target, target+" == nil"; t.Holder == plan.HoldsValue {
		s.Use(plan.LibInternal)
		a.If = "internal.IsZero(" + target + ")"
	}
	return []assignmentView{a}
}

var environmentParsers = map[schema.Kind]string{
	schema.KindBool: "internal.ParseEnvBool", schema.KindInt: "internal.ParseEnvInt",
	schema.KindNumber: "internal.ParseEnvFloat", schema.KindString: "nil", schema.KindArray: "internal.ParseEnvStrings",
}

// defaultValue spells a property's default as a value of a kind, and has hold make it fit the target.
func (s *Viewer) defaultValue(property *schema.Property, kind schema.Kind, hold func(schema.Kind, string) (string, bool)) (assignmentView, bool) {
	fallback, hasFallback := literal(property.Default, kind)
	parser, parsable := environmentParsers[kind]
	if len(property.DefaultEnv) == 0 || !parsable {
		if !hasFallback {
			return assignmentView{}, false
		}
		value, ok := hold(kind, fallback)
		return assignmentView{Value: value}, ok
	}
	parsed := "[]string"
	if kind != schema.KindArray {
		parsed = plan.Builtins[kind].Plain
	}
	value, ok := hold(kind, "d.("+parsed+")")
	if !ok {
		return assignmentView{}, false
	}
	s.Use(plan.LibInternal)
	arguments := slices.Concat([]string{fallback, parser}, quoteAll(property.DefaultEnv))
	return assignmentView{Value: value, Lookup: "internal.GetEnvOrDefault(" + strings.Join(arguments, ", ") + ")"}, true
}

// valueKind returns the kind in which a property's default or constant is written: a primitive,
// KindArray for a list of strings, or else a kind that has no literals.
func valueKind(property *schema.Property, value any) schema.Kind {
	t := property.Type
	switch {
	case t.Kind == schema.KindEnum:
		return t.Enum.Kind
	case t.Kind == schema.KindArray && t.Elem.Kind != schema.KindString:
		return schema.KindAny
	case plan.BuiltinKind(t) != schema.KindAny:
		return plan.BuiltinKind(t)
	}
	switch value.(type) {
	case bool:
		return schema.KindBool
	case int64:
		return schema.KindInt
	case float64:
		return schema.KindNumber
	default:
		return schema.KindString
	}
}

// hold wraps a value of a kind so that it can be assigned to a field of type t.
func (s *Viewer) hold(value string, kind schema.Kind, property *schema.Property, t plan.Type) (string, bool) {
	isEnum := property.Type.Kind == schema.KindEnum
	isSliceOfInputs := kind == schema.KindArray && t.Holder == plan.HoldsNilable && t.Text != "[]string"
	isGenericAny := strings.HasSuffix(t.Text, "*any") || strings.HasSuffix(t.Value, "any")
	switch {
	case t.Holder == plan.HoldsIndirect, isSliceOfInputs:
		return "", false
	case isEnum:
		value = s.Ref(s.Plan.Named(property.Type), plan.RoleItself) + "(" + value + ")"
	case isGenericAny:
		value = "any(" + value + ")"
	}
	switch {
	case t.Holder == plan.HoldsPointer:
		s.Use(plan.LibInternal)
		return "internal.Ref(" + value + ")", true
	case t.Holder == plan.HoldsTyped && strings.HasPrefix(t.Value, "*"):
		return "pulumix.Ptr(" + value + ")", true
	case t.Holder == plan.HoldsTyped:
		return "pulumix.Val(" + value + ")", true
	case t.Holder != plan.HoldsInput || isEnum:
		return value, true
	case kind == schema.KindArray:
		return "pulumi.ToStringArray(" + value + ")", true
	case t.Output.Wrapping == plan.AsPointer:
		return "pulumi." + t.Output.Stem + "(" + value + ")", true
	default:
		return "pulumi." + plan.Builtins[kind].Stem + "(" + value + ")", true
	}
}

// literal spells a value so that Go infers the kind's type. It gives "nil" and false if the value is of another kind.
func literal(value any, kind schema.Kind) (string, bool) {
	switch value := value.(type) {
	case bool:
		if kind == schema.KindBool {
			return strconv.FormatBool(value), true
		}
	case string:
		if kind == schema.KindString {
			return strconv.Quote(value), true
		}
	case int64:
		if kind == schema.KindInt {
			return strconv.FormatInt(value, 10), true
		}
		return literal(float64(value), kind)
	case float64:
		text := strconv.FormatFloat(value, 'g', -1, 64)
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		if kind == schema.KindNumber {
			return text, true
		}
	}
	return "nil", false
}

func quoteAll(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return quoted
}
