package crossplane

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"
)

// secretPrefix starts every sensitive string, so that a leak can be seen.
const secretPrefix = "SECRET"

// states draws what a provider may answer. The values are few, so that elements of sets often
// differ in little. Computed scalars are never null, since a resource holds them as values.
type states struct {
	*rapid.T
	// wholeNumbers is set where overrides make some numbers integers.
	wholeNumbers bool
	// blocks is how many more optional blocks may be drawn.
	blocks int
}

func (s *states) upTo(n int) int { return rapid.IntRange(0, n).Draw(s.T, "choice") }

func (s *states) object(b *dumpBlock, secret bool) cty.Value {
	values := map[string]cty.Value{}
	for _, name := range b.names() {
		values[name] = s.field(b.field(name), secret)
	}
	return cty.ObjectVal(values)
}

func (s *states) field(f *dumpField, secret bool) cty.Value {
	body, mode := f.nested()
	secret = secret || f.secret()
	nullable := f.Block == nil && !f.Required && (!f.computedOnly() || secret || body != nil || !f.Type.IsPrimitiveType())
	if (nullable || mode == "single" && !f.Required && f.MinItems == 0) && s.upTo(2) == 0 {
		return cty.NullVal(f.impliedType())
	}
	switch {
	case body == nil:
		return s.value(f.Type, secret, f.computedOnly())
	case mode == "single" || mode == "group":
		return s.object(body, secret)
	}
	count := f.MinItems
	if s.blocks > 0 {
		count += s.upTo(3)
	}
	if f.MaxItems > 0 {
		count = min(count, f.MaxItems)
	}
	s.blocks -= count
	objects := make([]cty.Value, count)
	for i := range objects {
		objects[i] = s.object(body, secret)
	}
	if t := f.impliedType(); t.IsCollectionType() {
		return collection(t, objects)
	}
	return cty.TupleVal(objects)
}

func (s *states) value(t cty.Type, secret, computed bool) cty.Value {
	switch {
	case t.Equals(cty.Bool):
		return cty.BoolVal(s.upTo(1) == 1)
	case t.Equals(cty.Number) && s.wholeNumbers:
		return cty.NumberIntVal([]int64{0, 1, -7, 1 << 53}[s.upTo(3)])
	case t.Equals(cty.Number):
		return []cty.Value{cty.Zero, cty.NumberIntVal(1 << 53), cty.MustParseNumberVal("0.1"), cty.NumberFloatVal(-math.Pi)}[s.upTo(3)]
	case t.Equals(cty.String) && secret:
		return cty.StringVal(secretPrefix + strconv.Itoa(s.upTo(2)))
	case t.Equals(cty.String):
		return cty.StringVal([]string{"", "a", "b", "\"<\u00e9>\"\n"}[s.upTo(3)])
	case t.IsCollectionType():
		values := make([]cty.Value, s.upTo(3))
		for i := range values {
			values[i] = s.value(t.ElementType(), secret, computed)
		}
		return collection(t, values)
	case t.IsTupleType():
		var values []cty.Value
		for _, elem := range t.TupleElementTypes() {
			values = append(values, s.value(elem, secret, computed))
		}
		return cty.TupleVal(values)
	case t.IsObjectType():
		values := map[string]cty.Value{}
		for _, name := range slices.Sorted(maps.Keys(t.AttributeTypes())) {
			member := &dumpField{Type: t.AttributeType(name), Computed: computed}
			values[name] = s.field(member, secret)
		}
		return cty.ObjectVal(values)
	}
	// A dynamic value has the type that its JSON implies.
	return []cty.Value{
		cty.True, cty.StringVal("a"), cty.EmptyObjectVal,
		cty.ObjectVal(map[string]cty.Value{"a": cty.TupleVal([]cty.Value{cty.NumberIntVal(1), cty.StringVal("b")})}),
	}[s.upTo(3)]
}

func collection(t cty.Type, values []cty.Value) cty.Value {
	keyed := map[string]cty.Value{}
	for i, v := range values {
		keyed["key/"+strconv.Itoa(i)] = v
	}
	switch empty := len(values) == 0; {
	case t.IsListType() && empty:
		return cty.ListValEmpty(t.ElementType())
	case t.IsSetType() && empty:
		return cty.SetValEmpty(t.ElementType())
	case empty:
		return cty.MapValEmpty(t.ElementType())
	case t.IsListType():
		return cty.ListVal(values)
	case t.IsSetType():
		return cty.SetVal(values)
	}
	return cty.MapVal(keyed)
}

// punch makes some of the values inside v null or unknown.
func (s *states) punch(v cty.Value) cty.Value {
	// Transform visits attributes in any order, so the choice must not depend on it.
	salt := s.upTo(1 << 20)
	punched, err := cty.Transform(v, func(path cty.Path, v cty.Value) (cty.Value, error) {
		switch choice := (v.Hash() + salt*len(path)) & 7; {
		case len(path) > 0 && choice == 0:
			return cty.NullVal(v.Type()), nil
		case len(path) > 0 && choice == 1:
			return cty.UnknownVal(v.Type()), nil
		}
		return v, nil
	})
	check(s, err)
	return punched
}
