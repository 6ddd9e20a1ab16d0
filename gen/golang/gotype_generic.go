package golang

import "github.com/sdkloom/sdkloom/schema"

// genericValueType is the type of a known value in the generic edition, where objects are
// always held by pointer. With asArgs, they are the structs that take outputs.
func (s *source) genericValueType(t *schema.Type, optional, asArgs bool) goType {
	switch t.Kind {
	case schema.KindArray:
		return goType{text: "[]" + s.genericValueType(t.Elem, false, asArgs).text, holder: holdsNilable}
	case schema.KindMap:
		return goType{text: "map[string]" + s.genericValueType(t.Elem, false, asArgs).text, holder: holdsNilable}
	case schema.KindObject:
		d := s.plan.named(t)
		if asArgs && s.provides(d, "", true) {
			return pointerIf(true, s.ref(d, "Args"))
		}
		return pointerIf(true, s.ref(d, ""))
	default:
		return pointerIf(optional, s.genericScalar(t))
	}
}

func (s *source) genericScalar(t *schema.Type) string {
	if d := s.plan.named(t); d != nil {
		return s.ref(d, "")
	}
	if kind := builtinKind(t); kind != schema.KindAny {
		return s.builtin(kind)
	}
	return "any"
}

func (s *source) genericInputType(t *schema.Type, optional, asArgs bool) goType {
	value := s.genericValueType(t, optional, asArgs).text
	return s.typed("Input", value, value)
}

func (s *source) genericOutputType(t *schema.Type, optional bool) goType {
	leaf, shape := collectionOf(t)
	container := "Ptr"
	if shape != "" {
		container = shape[len(innerShape(shape)):]
	}
	d := s.plan.named(leaf)
	isStruct := d != nil && d.kind != enumDecl
	if isStruct && shapeDepth(shape) <= 1 && s.hasTypedOutput(d) {
		value := s.ref(d, "")
		return s.typed("G"+container+"Output", value+", "+s.ref(d, "Output"), outerPrefix(container)+value)
	}
	value := s.genericScalar(leaf)
	if shape != "" {
		if leaf.Kind == schema.KindResource {
			value = "*" + value
		}
		value = shapePrefix(innerShape(shape)) + value
		return s.typed(container+"Output", value, outerPrefix(container)+value)
	}
	if isStruct || optional && value != "any" {
		value = "*" + value
	}
	return s.typed("Output", value, value)
}

// hasTypedOutput reports whether d's Output type is a pulumix.OutputOf the struct itself.
func (s *source) hasTypedOutput(d *decl) bool {
	return d.plan.hasGenerics() && (d.kind == objectDecl || s.editionOf(d).generic) && s.provides(d, "", false)
}
