package plan

import (
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// genericValueType is the type of a known value in the generic edition, where objects are
// always held by pointer. With asArgs, they are the structs that take outputs.
func (s *Speller) genericValueType(t *schema.Type, optional, asArgs bool) Type {
	switch t.Kind {
	case schema.KindArray:
		return Type{Text: "[]" + s.genericValueType(t.Elem, false, asArgs).Text, Holder: HoldsNilable}
	case schema.KindMap:
		return Type{Text: "map[string]" + s.genericValueType(t.Elem, false, asArgs).Text, Holder: HoldsNilable}
	case schema.KindObject:
		d := s.Plan.Named(t)
		if asArgs && s.provides(d, Bare, true) {
			return PointerIf(true, s.Ref(d, RoleArgs))
		}
		return PointerIf(true, s.Ref(d, RoleItself))
	default:
		return PointerIf(optional, s.genericScalar(t))
	}
}

func (s *Speller) genericScalar(t *schema.Type) string {
	if d := s.Plan.Named(t); d != nil {
		return s.Ref(d, RoleItself)
	}
	if kind := BuiltinKind(t); kind != schema.KindAny {
		return s.builtin(kind)
	}
	return "any"
}

func (s *Speller) genericInputType(t *schema.Type, optional, asArgs bool) Type {
	value := s.genericValueType(t, optional, asArgs).Text
	return s.typed("Input", value, value)
}

func (s *Speller) genericOutputType(t *schema.Type, optional bool) Type {
	leaf, w := collectionOf(t)
	outer := pointerWrapper
	if w != Bare {
		outer = w.Outer()
	}
	d := s.Plan.Named(leaf)
	isStruct := d != nil && d.Kind != model.Enum
	if isStruct && w.depth() <= 1 && s.hasTypedOutput(d) {
		value := s.Ref(d, RoleItself)
		return s.typed("G"+string(outer)+"Output", value+", "+s.Ref(d, d.OutputRole(Bare)), outer.Syntax()+value)
	}
	value := s.genericScalar(leaf)
	if w != Bare {
		if leaf.Kind == schema.KindResource {
			value = "*" + value
		}
		value = w.Inner().Syntax() + value
		return s.typed(string(outer)+"Output", value, outer.Syntax()+value)
	}
	if isStruct || optional && value != "any" {
		value = "*" + value
	}
	return s.typed("Output", value, value)
}

// hasTypedOutput reports whether d's Output type is a pulumix.OutputOf the struct itself.
func (s *Speller) hasTypedOutput(d *Decl) bool {
	resolvesToStruct := d.Kind == model.Object || s.editionOf(d).Generic
	return d.plan.HasGenerics() && resolvesToStruct && s.provides(d, Bare, false)
}
