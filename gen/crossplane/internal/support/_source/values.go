package plugin

import (
	"reflect"
	"strconv"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

// Copy returns a pointer to a copy of what p points to, or nil if p is nil.
func Copy[T bool | int64 | float64 | string](p *T) *T {
	if p == nil {
		return nil
	}
	value := *p
	return &value
}

// unset reports whether v is missing or nil. A zero number, string or boolean is set.
func unset(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return v.IsNil()
	default:
		return !v.IsValid()
	}
}

// items returns the elements of a list or set. One of at most one block is a pointer in Go.
func items(v reflect.Value) []reflect.Value {
	if unset(v) {
		return nil
	}
	if v.Kind() == reflect.Pointer {
		return []reflect.Value{v.Elem()}
	}
	all := make([]reflect.Value, v.Len())
	for i := range all {
		all[i] = v.Index(i)
	}
	return all
}

// entry returns the value at a key of a map. It is invalid if either is missing.
func entry(m, key reflect.Value) reflect.Value {
	if unset(m) {
		return reflect.Value{}
	}
	return m.MapIndex(key)
}

// clone returns a settable copy of v that shares no memory with it.
func clone(v reflect.Value) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	if unset(v) {
		return out
	}
	switch v.Kind() {
	case reflect.Pointer:
		out.Set(clone(v.Elem()).Addr())
	case reflect.Slice:
		out.Set(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		for i := range v.Len() {
			out.Index(i).Set(clone(v.Index(i)))
		}
	case reflect.Map:
		out.Set(reflect.MakeMapWithSize(v.Type(), v.Len()))
		for key, value := range v.Seq2() {
			out.SetMapIndex(key, clone(value))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			out.Field(i).Set(clone(v.Field(i)))
		}
	default:
		out.Set(v)
	}
	return out
}

// element is a member of a cty collection. Its key is a position unless the collection is a map.
type element struct {
	key   string
	value cty.Value
}

// elements returns the members of a collection, but for the nulls, which a resource cannot hold.
// The result is not known if any member is unknown.
func elements(v cty.Value) (all []element, known bool) {
	for key, value := range v.Elements() {
		switch {
		case !value.IsKnown():
			return nil, false
		case value.IsNull():
		case isKeyed(v.Type()):
			all = append(all, element{key.AsString(), value})
		default:
			all = append(all, element{strconv.Itoa(len(all)), value})
		}
	}
	return all, true
}

func isKeyed(t cty.Type) bool { return t.IsMapType() || t.IsObjectType() }

func isSequence(t cty.Type) bool { return t.IsListType() || t.IsSetType() || t.IsTupleType() }

// attribute returns a member of an object or a map. A missing one is unknown.
func attribute(members map[string]cty.Value, name string) cty.Value {
	if v, found := members[name]; found {
		return v
	}
	return cty.DynamicVal
}

// rawJSON returns the bytes inside an apiextensionsv1.JSON.
func rawJSON(v reflect.Value) reflect.Value { return reflect.Indirect(v).FieldByName("Raw") }

// fromJSON reads plain JSON, in which dynamic values have the type that their text implies.
func fromJSON(raw []byte, t cty.Type) (cty.Value, error) {
	if len(raw) == 0 {
		return cty.NullVal(t), nil
	}
	if !t.HasDynamicTypes() {
		return ctyjson.Unmarshal(raw, t)
	}
	var implied ctyjson.SimpleJSONValue
	if err := implied.UnmarshalJSON(raw); err != nil {
		return cty.NilVal, err
	}
	return convert.Convert(implied.Value, t)
}

func toJSON(v cty.Value) ([]byte, error) { return ctyjson.SimpleJSONValue{Value: v}.MarshalJSON() }
