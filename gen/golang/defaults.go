package golang

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/usage"
	"github.com/sdkloom/sdkloom/schema"
)

// findDefaults marks the records that have a default, in a property or in an object that one holds directly.
func (p *plan) findDefaults() {
	held := func(t *schema.Type) *schema.Object { return t.Object }
	withDefaults := usage.Reaching(p.pkg, (*schema.Property).HasDefault, held)
	leadsToDefault := func(p *schema.Property) bool { return p.HasDefault() || withDefaults[p.Type.Object] }
	for _, d := range p.decls {
		if d.kind == resourceDecl || d.kind == objectDecl {
			p.warnOfStuckBooleans(d)
		}
		if (d.kind == objectDecl || d.kind == functionDecl) && !p.options.DisableObjectDefaults {
			for list, r := range d.namedRecords {
				// A method that was released stays, even with nothing left to fill in.
				r.hasDefaults = slices.ContainsFunc(r.properties, leadsToDefault) || d.pins != nil && d.pins[pinDefaults+list] != ""
			}
		}
	}
}

func (p *plan) heldRecord(property *schema.Property) *record {
	if property.Type.Kind != schema.KindObject {
		return nil
	}
	return p.named(property.Type).outputs
}

func (p *plan) warnOfStuckBooleans(d *decl) {
	for _, property := range cmp.Or(d.inputs, d.outputs).properties {
		if property.Required && property.Type.Plain && property.Default == true {
			p.diagnostics.Warnf(property.Pos,
				"%q is a required, plain boolean that defaults to true, so a Go program cannot set it to false; make it optional",
				property.Name)
		}
	}
}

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

func (s *source) defaultsView(typeName string, r *record, spell func(*schema.Property) goType) *defaultsView {
	if !r.hasDefaults {
		return nil
	}
	view := &defaultsView{Type: typeName, Method: r.defaults}
	for _, f := range r.fields {
		target := "result." + f.names[inStruct]
		// As in Pulumi's SDK, an object in an input gets its defaults later, when the outer input has resolved.
		if t := spell(f.property); f.property.HasDefault() || t.holder == holdsValue || t.holder == holdsPointer {
			view.Assignments = append(view.Assignments, s.applyDefaults(target, f.property, t)...)
		}
	}
	return view
}

// applyDefaults gives a field its own default, or else those of the object in it.
func (s *source) applyDefaults(target string, property *schema.Property, t goType) []assignmentView {
	if property.HasDefault() {
		return s.applyDefault(target, property, t)
	}
	return s.applyInnerDefaults(target, property, t)
}

// applyInnerDefaults calls the Defaults method of the object in a field.
func (s *source) applyInnerDefaults(target string, property *schema.Property, t goType) []assignmentView {
	inner := s.plan.heldRecord(property)
	if inner == nil || !inner.hasDefaults || s.plan.options.DisableObjectDefaults {
		return nil
	}
	a := assignmentView{Target: target}
	switch t.holder {
	case holdsValue:
		a.Value = "*" + target + "." + inner.defaults + "()"
	case holdsPointer:
		a.Value = target + "." + inner.defaults + "()"
	case holdsInput:
		method, output := s.conversionOf(t)
		apply := s.defaultsFunc(s.plainProperty(property).text, inner)
		a.If, a.Value = target+" != nil", target+"."+method+"().ApplyT("+apply+").("+output+")"
	case holdsTyped:
		a.If, a.Value = target+" != nil", "pulumix.Apply("+target+", "+s.defaultsFunc(t.value, inner)+")"
	default:
		return nil
	}
	return []assignmentView{a}
}

// defaultsFunc is a function that fills in the defaults of a struct, or of a pointer to one.
func (s *source) defaultsFunc(typeName string, r *record) string {
	method := "(*" + strings.TrimPrefix(typeName, "*") + ")." + r.defaults
	if strings.HasPrefix(typeName, "*") {
		return method
	}
	s.use(libInternal)
	return "internal.ByValue(" + method + ")"
}

// applyDefault gives an unset field its default, from the environment if it can.
func (s *source) applyDefault(target string, property *schema.Property, t goType) []assignmentView {
	a, ok := s.defaultValue(property, valueKind(property, property.Default), func(kind schema.Kind, value string) (string, bool) {
		return s.hold(value, kind, property, t)
	})
	if !ok {
		return nil
	}
	if a.Target, a.If = target, target+" == nil"; t.holder == holdsValue {
		s.use(libInternal)
		a.If = "internal.IsZero(" + target + ")"
	}
	return []assignmentView{a}
}

var environmentParsers = map[schema.Kind]string{
	schema.KindBool: "internal.ParseEnvBool", schema.KindInt: "internal.ParseEnvInt",
	schema.KindNumber: "internal.ParseEnvFloat", schema.KindString: "nil", schema.KindArray: "internal.ParseEnvStrings",
}

// defaultValue spells a property's default as a value of a kind, and has hold make it fit the target.
func (s *source) defaultValue(property *schema.Property, kind schema.Kind, hold func(schema.Kind, string) (string, bool)) (assignmentView, bool) {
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
		parsed = builtins[kind].plain
	}
	value, ok := hold(kind, "d.("+parsed+")")
	if !ok {
		return assignmentView{}, false
	}
	s.use(libInternal)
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
	case builtinKind(t) != schema.KindAny:
		return builtinKind(t)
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
func (s *source) hold(value string, kind schema.Kind, property *schema.Property, t goType) (string, bool) {
	isEnum := property.Type.Kind == schema.KindEnum
	switch {
	case t.holder == holdsIndirect, kind == schema.KindArray && t.holder == holdsNilable && t.text != "[]string":
		return "", false
	case isEnum:
		value = s.ref(s.plan.named(property.Type), "") + "(" + value + ")"
	case strings.HasSuffix(t.text, "*any") || strings.HasSuffix(t.value, "any"):
		value = "any(" + value + ")"
	}
	switch {
	case t.holder == holdsPointer:
		s.use(libInternal)
		return "internal.Ref(" + value + ")", true
	case t.holder == holdsTyped && strings.HasPrefix(t.value, "*"):
		return "pulumix.Ptr(" + value + ")", true
	case t.holder == holdsTyped:
		return "pulumix.Val(" + value + ")", true
	case t.holder != holdsInput || isEnum:
		return value, true
	case kind == schema.KindArray:
		return "pulumi.ToStringArray(" + value + ")", true
	case strings.HasSuffix(t.output.shape, pointerShape):
		return "pulumi." + t.output.shape + "(" + value + ")", true
	default:
		return "pulumi." + builtins[kind].stem + "(" + value + ")", true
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
