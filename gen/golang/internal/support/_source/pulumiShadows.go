package internal

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// shadows maps a resource with an output named id or urn to its shadow. That has the same fields,
// but tags those with the name of the method that gives their value.
var shadows = map[reflect.Type]reflect.Type{}

// RegisterShadow takes nil pointers to a resource and to its shadow.
func RegisterShadow(resource, shadow any) {
	shadows[reflect.TypeOf(resource)] = reflect.TypeOf(shadow)
}

// Shadow returns the same resource, with the type that the runtime is shown.
//
//go:noinline
func Shadow(resource any) any {
	if shadow := shadows[reflect.TypeOf(resource)]; shadow != nil {
		return reflect.ValueOf(resource).Convert(shadow).Interface()
	}
	return resource
}

// Identify fills in the outputs that a resource's shadow hides. One that cannot hold a string is zero.
//
//go:noinline
func Identify(resource any) {
	shadow, pointer := shadows[reflect.TypeOf(resource)], reflect.ValueOf(resource)
	for i := 0; shadow != nil && i < shadow.Elem().NumField(); i++ {
		var source reflect.Value
		// With constant names, the linker can still drop methods that nothing calls.
		switch shadow.Elem().Field(i).Tag.Get("method") {
		case "ID":
			source = pointer.MethodByName("ID")
		case "URN":
			source = pointer.MethodByName("URN")
		default:
			continue
		}
		field := pointer.Elem().Field(i)
		element := field.Interface().(pulumi.Output).ElementType()
		output := apply(context.Background(), source.Call(nil)[0].Interface().(pulumi.Output), element, func(v reflect.Value) (reflect.Value, error) {
			if !holdsString(element) {
				return reflect.Value{}, nil
			}
			return convert(reflect.ValueOf(v.String()), element), nil
		})
		field.Set(reflect.ValueOf(output).Convert(field.Type()))
	}
}

func holdsString(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.String || t == TypeOf((*any)(nil))
}
