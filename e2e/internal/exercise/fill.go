package exercise

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// extent says which fields of an argument are set.
type extent string

const (
	empty   extent = "empty"
	minimal extent = "minimal" // those that are not pointers
	full    extent = "full"
)

const (
	mapKey = "key"
	// maxStructs bounds the nesting of recursive types.
	maxStructs = 3
)

var builtInInputs = func() []reflect.Type {
	var types []reflect.Type
	for _, input := range []pulumi.Input{
		pulumi.String(""), pulumi.Int(0), pulumi.Float64(0), pulumi.Bool(false), pulumi.ID(""), pulumi.Array{}, pulumi.Map{},
		pulumi.StringArray{}, pulumi.IntArray{}, pulumi.Float64Array{}, pulumi.BoolArray{}, pulumi.MapArray{}, pulumi.ArrayMap{},
		pulumi.StringMap{}, pulumi.IntMap{}, pulumi.Float64Map{}, pulumi.BoolMap{},
		pulumi.StringArrayArray{}, pulumi.StringArrayMap{}, pulumi.StringMapArray{}, pulumi.StringMapMap{},
	} {
		types = append(types, reflect.TypeOf(input))
	}
	return types
}()

// filler makes up values. Each scalar is different, so that a mix-up of fields shows.
type filler struct {
	inputs []reflect.Type
	extent extent
	count  int
}

func (f *filler) argument(t reflect.Type) reflect.Value {
	value := reflect.New(t).Elem()
	f.fill(value, 0)
	return value
}

// fill sets a value, and reports false if it cannot.
func (f *filler) fill(v reflect.Value, structs int) bool {
	f.count++
	t := v.Type()
	switch t.Kind() {
	case reflect.Bool:
		v.SetBool(f.count%2 == 0)
	case reflect.Int:
		v.SetInt(int64(f.count))
	case reflect.Float64:
		v.SetFloat(float64(f.count) + 0.5)
	case reflect.String:
		v.SetString(fmt.Sprint("text", f.count))
	case reflect.Struct:
		return f.fillStruct(v, structs+1)
	case reflect.Interface:
		return f.fillInterface(v, structs)
	case reflect.Pointer, reflect.Slice, reflect.Map:
		element := reflect.New(t.Elem())
		if !f.fill(element.Elem(), structs) {
			return false
		}
		setElement(v, element)
	default:
		return false
	}
	return true
}

func setElement(container, pointer reflect.Value) {
	switch container.Kind() {
	case reflect.Slice:
		container.Set(reflect.Append(container, pointer.Elem()))
	case reflect.Map:
		container.Set(reflect.MakeMap(container.Type()))
		container.SetMapIndex(reflect.ValueOf(mapKey), pointer.Elem())
	default:
		container.Set(pointer)
	}
}

func (f *filler) fillStruct(v reflect.Value, structs int) bool {
	if structs > maxStructs || holdsResource(v.Type()) || v.Type().Implements(outputType) {
		return false
	}
	for field, value := range v.Fields() {
		optional := field.Type.Kind() == reflect.Pointer || strings.HasSuffix(field.Type.Name(), "PtrInput")
		if field.IsExported() && (f.extent == full || f.extent == minimal && !optional) {
			f.fill(value, structs)
		}
	}
	return true
}

func (f *filler) fillInterface(v reflect.Value, structs int) bool {
	if v.Type().NumMethod() == 0 {
		v.Set(reflect.ValueOf(fmt.Sprint("any", f.count)))
		return true
	}
	for _, candidate := range f.inputs {
		if value := reflect.New(candidate).Elem(); candidate.Implements(v.Type()) && f.fill(value, structs) {
			v.Set(value)
			return true
		}
	}
	return false
}
