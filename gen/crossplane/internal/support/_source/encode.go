package plugin

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// EncodeField stores the named field of the struct that owner points to in values.
func (b *Block) EncodeField(name string, owner any, values map[string]cty.Value) {
	values[name] = new(encoder).field(b.field(name), reflect.ValueOf(owner).Elem(), reflect.Value{}, "")
}

// encoder turns structs into cty values. What it cannot encode becomes null, and an error.
//
// Its methods take a value together with the same place in the status, which supplies the
// computed fields inside it. Either may be invalid.
type encoder struct {
	secrets *secrets // nil leaves sensitive fields null
	err     error
}

func (e *encoder) fail(t cty.Type, at path, err error) cty.Value {
	e.err = errors.Join(e.err, fmt.Errorf("%s: %w", at, err))
	return cty.NullVal(t)
}

func (e *encoder) attributes(b *Block, v, observed reflect.Value, at path) map[string]cty.Value {
	values := make(map[string]cty.Value, len(b.Fields))
	for i := range b.Fields {
		values[b.Fields[i].Name] = e.field(&b.Fields[i], v, observed, at)
	}
	return values
}

func (e *encoder) field(f *Field, owner, observedOwner reflect.Value, at path) cty.Value {
	at = at.child(f.Name)
	v, observed := f.in(owner), f.in(observedOwner)
	if f.Is(Sensitive) {
		secret, err := e.secrets.value(f, v, at)
		if err != nil {
			return e.fail(f.Type, at, err)
		}
		return secret
	}
	if !v.IsValid() {
		v, observed = observed, reflect.Value{}
	}
	switch {
	case f.Is(NestedBlock) && f.Type.IsCollectionType():
		return e.collection(f.shape(), v, observed, at, f.variesInType())
	case f.Is(NeverNull):
		return cty.ObjectVal(e.attributes(f.Block, reflect.Indirect(v), reflect.Indirect(observed), at))
	}
	return e.value(f.shape(), v, observed, at)
}

func (e *encoder) value(s shape, v, observed reflect.Value, at path) cty.Value {
	switch {
	case unset(v):
		return cty.NullVal(s.Type)
	case s.isJSON():
		value, err := fromJSON(rawJSON(v).Bytes(), s.Type)
		if err != nil {
			return e.fail(s.Type, at, err)
		}
		return value
	case s.IsCollectionType():
		return e.collection(s, v, observed, at, false)
	}
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Bool:
		return cty.BoolVal(v.Bool())
	case reflect.Int64:
		return cty.NumberIntVal(v.Int())
	case reflect.Float64:
		if math.IsNaN(v.Float()) {
			return e.fail(s.Type, at, errors.New("NaN is not a number"))
		}
		return cty.NumberFloatVal(v.Float())
	case reflect.String:
		return cty.StringVal(v.String())
	default:
		return cty.ObjectVal(e.attributes(s.block, v, reflect.Indirect(observed), at))
	}
}

func (e *encoder) collection(s shape, v, observed reflect.Value, at path, variesInType bool) cty.Value {
	if s.IsMapType() {
		return e.entries(s, v, observed, at, variesInType)
	}
	own, seen := items(v), items(observed)
	values := make([]cty.Value, len(own))
	for i, j := range s.pair(v, observed) {
		var counterpart reflect.Value
		if j >= 0 {
			counterpart = seen[j]
		}
		// Connection details know the elements of a set by their places in the status.
		if !s.IsSetType() || v.Kind() == reflect.Pointer || !observed.IsValid() {
			j = i
		}
		values[i] = e.value(s.elem(), own[i], counterpart, at.child(strconv.Itoa(j)))
	}
	switch {
	case variesInType:
		return cty.TupleVal(values)
	case len(values) == 0 && s.IsSetType():
		return cty.SetValEmpty(s.ElementType())
	case len(values) == 0:
		return cty.ListValEmpty(s.ElementType())
	case !cty.CanListVal(values):
		return e.unify(cty.TupleVal(values), s.Type, at)
	case s.IsSetType():
		return cty.SetVal(values)
	}
	return cty.ListVal(values)
}

func (e *encoder) entries(s shape, v, observed reflect.Value, at path, variesInType bool) cty.Value {
	values := map[string]cty.Value{}
	if !unset(v) {
		for key, value := range v.Seq2() {
			values[key.String()] = e.value(s.elem(), value, entry(observed, key), at.child(key.String()))
		}
	}
	switch {
	case variesInType:
		return cty.ObjectVal(values)
	case len(values) == 0:
		return cty.MapValEmpty(s.ElementType())
	case !cty.CanMapVal(values):
		return e.unify(cty.ObjectVal(values), s.Type, at)
	}
	return cty.MapVal(values)
}

// unify gives the dynamic elements of a collection one type, as Terraform does.
func (e *encoder) unify(v cty.Value, t cty.Type, at path) cty.Value {
	unified, err := convert.Convert(v, t)
	if err != nil {
		return e.fail(t, at, err)
	}
	return unified
}
