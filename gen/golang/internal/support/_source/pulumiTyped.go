package internal

import (
	"maps"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

// Ref returns a pointer to a copy of v.
func Ref[T any](v T) *T {
	return &v
}

// ByValue makes a Defaults method fit a struct that is not held by pointer.
func ByValue[T any](defaults func(*T) *T) func(T) T {
	return func(v T) T { return *defaults(&v) }
}

// box carries a value, nil included, through an output whose type the runtime does not know.
type box struct{ value any }

// Typed turns an output into one of T, adding and removing pointers as needed.
func Typed[T any](o Output) Output {
	return pulumix.Apply(pulumix.Output[box](boxed(o, (*T)(nil))), func(b box) T {
		value, _ := b.value.(T)
		return value
	})
}

// boxed converts the value of an output to the type that pointer points to.
//
//go:noinline
func boxed(o Output, pointer any) Output {
	return bare(o.ApplyT(func(v any) box {
		return box{convert(reflect.ValueOf(v), TypeOf(pointer)).Interface()}
	}))
}

// Then applies f to an output of T.
func Then[T any](o Output, f func(T) T) Output {
	return pulumix.Apply(pulumix.Output[T](o), f)
}

// Inputs returns a struct of arguments as a map, with the named properties as secrets. The runtime
// can send that where it cannot send the struct: with generic inputs, or secrets in plain fields.
func Inputs[_ lazy](args any, secrets ...string) pulumi.Input {
	properties, _ := loosen(reflect.ValueOf(args)).(map[string]any)
	for _, name := range secrets {
		if value, ok := properties[name]; ok {
			properties[name] = pulumi.ToSecret(value)
		}
	}
	return looseMap(properties)
}

type looseMap map[string]any

func (looseMap) ElementType() reflect.Type {
	return reflect.TypeOf(map[string]any{})
}

// Resolve waits for everything in a struct of generic inputs, and gives the plain struct T.
func Resolve[T any](args any) Output {
	return Typed[T](ToOutput(loosen(reflect.ValueOf(args))))
}

// loosen turns structs into maps by property name, drops pointers and nils, and does the same inside outputs.
func loosen[_ lazy](v reflect.Value) any {
	if !v.IsValid() || isNil(v) {
		return nil
	}
	switch value := v.Interface().(type) {
	case pulumi.Output:
		return value.ApplyT(func(inner any) Untyped {
			return ToOutput(loosen(reflect.ValueOf(inner)))
		})
	case pulumi.Resource, pulumi.AssetOrArchive:
		return value
	}
	entries := map[string]any{}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return loosen(v.Elem())
	case reflect.Slice:
		elements := make([]any, v.Len())
		for i := range elements {
			elements[i] = loosen(v.Index(i))
		}
		return elements
	case reflect.Map:
		for _, key := range v.MapKeys() {
			entries[key.String()] = loosen(v.MapIndex(key))
		}
	case reflect.Struct:
		if resource, ok := addressOf(v).Interface().(pulumi.Resource); ok {
			return resource
		}
		for i := 0; i < v.NumField(); i++ {
			if name := propertyName(v, i); name != "" {
				entries[name] = loosen(v.Field(i))
			}
		}
	default:
		return v.Interface()
	}
	maps.DeleteFunc(entries, func(_ string, value any) bool { return value == nil })
	return entries
}

// propertyName reads a field's tag, which a struct of inputs may leave to the struct that it resolves to.
func propertyName(v reflect.Value, i int) string {
	field := v.Type().Field(i)
	if input, ok := v.Interface().(pulumi.Input); ok && field.Tag == "" {
		field, _ = input.ElementType().FieldByName(field.Name)
	}
	return field.Tag.Get("pulumi")
}

// convert gives v the type t, which may differ in its pointers, or be a struct where v is a map by property name.
func convert(v reflect.Value, t reflect.Type) reflect.Value {
	result := reflect.New(t).Elem()
	if !v.IsValid() || isNil(v) {
		return result
	}
	switch {
	case v.Kind() == reflect.Interface, v.Kind() == reflect.Pointer && v.Elem().Kind() == reflect.Interface:
		return convert(v.Elem(), t)
	case v.Type().AssignableTo(t):
		result.Set(v)
	case v.Kind() == reflect.Pointer:
		return convert(v.Elem(), t)
	case t.Kind() == reflect.Pointer:
		return addressOf(convert(v, t.Elem()))
	case t.Kind() == reflect.Slice:
		for i := 0; i < v.Len(); i++ {
			result = reflect.Append(result, convert(v.Index(i), t.Elem()))
		}
	case t.Kind() == reflect.Map:
		result.Set(reflect.MakeMap(t))
		for _, key := range v.MapKeys() {
			result.SetMapIndex(key, convert(v.MapIndex(key), t.Elem()))
		}
	case t.Kind() == reflect.Struct:
		for i := 0; i < t.NumField(); i++ {
			result.Field(i).Set(convert(v.MapIndex(reflect.ValueOf(propertyName(result, i))), t.Field(i).Type))
		}
	default:
		return v.Convert(t)
	}
	return result
}
