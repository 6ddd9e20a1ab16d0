// Package internal does by reflection what the SDK would otherwise spell out for each type and
// property. That keeps the SDK quick to compile.
package internal

import (
	"context"
	"fmt"
	"reflect"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Output is what every Output type is made of, so it can be assigned to any of them.
type Output = struct{ *pulumi.OutputState }

// Untyped is an output of any value. It stands in for pulumi.AnyOutput, which costs each package
// that names it seconds of compiling, because its methods lead to every output type of the runtime.
type Untyped Output

func (Untyped) ElementType() reflect.Type {
	return TypeOf((*any)(nil))
}

var (
	errorType  = reflect.TypeOf((*error)(nil)).Elem()
	outputType = reflect.TypeOf((*pulumi.Output)(nil)).Elem()
)

// TypeOf returns the type that pointer points to.
//
//go:noinline
func TypeOf(pointer any) reflect.Type {
	return reflect.TypeOf(pointer).Elem()
}

// SliceOf returns the type of a slice of what pointer points to.
//
//go:noinline
func SliceOf(pointer any) reflect.Type {
	return reflect.SliceOf(TypeOf(pointer))
}

// MapOf returns the type of a map from strings to what pointer points to.
//
//go:noinline
func MapOf(pointer any) reflect.Type {
	return reflect.MapOf(reflect.TypeOf(""), TypeOf(pointer))
}

// RegisterInputs takes pairs of nil pointers: to an Input interface, and to a type that implements it.
//
//go:noinline
func RegisterInputs(pairs []any) {
	for i := 0; i < len(pairs); i += 2 {
		pulumi.RegisterInputType(TypeOf(pairs[i]), reflect.Zero(TypeOf(pairs[i+1])).Interface().(pulumi.Input))
	}
}

// RegisterOutputs takes nil pointers to Output types.
//
//go:noinline
func RegisterOutputs(pointers []any) {
	for _, pointer := range pointers {
		pulumi.RegisterOutputType(reflect.Zero(TypeOf(pointer)).Interface().(pulumi.Output))
	}
}

func bare(o pulumi.Output) Output {
	return Output{reflect.ValueOf(o).Field(0).Interface().(*pulumi.OutputState)}
}

// apply is ApplyT with a function from o's element type to the type out.
func apply(ctx context.Context, o pulumi.Output, out reflect.Type, f func(reflect.Value) (reflect.Value, error)) Output {
	return bare(o.ApplyTWithContext(ctx, applier(o.ElementType(), out, f)))
}

func applier(in, out reflect.Type, f func(reflect.Value) (reflect.Value, error)) any {
	signature := reflect.FuncOf([]reflect.Type{in}, []reflect.Type{out, errorType}, false)
	return reflect.MakeFunc(signature, func(arguments []reflect.Value) []reflect.Value {
		result, err := f(arguments[0])
		if !result.IsValid() {
			result = reflect.Zero(out)
		}
		return []reflect.Value{result, reflect.ValueOf(&err).Elem()}
	}).Interface()
}

func asOutput(ctx context.Context, input any) pulumi.Output {
	if o, ok := input.(pulumi.Output); ok {
		return o
	}
	return pulumi.ToOutputWithContext(ctx, input)
}

func addressOf(v reflect.Value) reflect.Value {
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer
}

// ToOutputWithContext waits for everything in an input.
//
//go:noinline
func ToOutputWithContext(ctx context.Context, input any) Output {
	return bare(pulumi.ToOutputWithContext(ctx, input))
}

// ToPointerWithContext turns an input of T into an output of *T.
//
//go:noinline
func ToPointerWithContext(ctx context.Context, input any) Output {
	o := asOutput(ctx, input)
	return apply(ctx, o, reflect.PointerTo(o.ElementType()), func(v reflect.Value) (reflect.Value, error) {
		return addressOf(v), nil
	})
}

func primitiveOf(enum reflect.Type) reflect.Type {
	switch enum.Kind() {
	case reflect.Pointer:
		return primitiveOf(enum.Elem())
	case reflect.Bool:
		return reflect.TypeOf(false)
	case reflect.Int:
		return reflect.TypeOf(0)
	case reflect.Float64:
		return reflect.TypeOf(0.0)
	default:
		return reflect.TypeOf("")
	}
}

// ToPrimitiveWithContext turns an input of an enum into an output of its underlying type.
//
//go:noinline
func ToPrimitiveWithContext(ctx context.Context, input any) Output {
	o := asOutput(ctx, input)
	primitive := primitiveOf(o.ElementType())
	return apply(ctx, o, primitive, func(v reflect.Value) (reflect.Value, error) {
		return v.Convert(primitive), nil
	})
}

// ToPrimitivePointerWithContext turns an input of an enum, or of a pointer to one, into an output
// of a pointer to its underlying type.
//
//go:noinline
func ToPrimitivePointerWithContext(ctx context.Context, input any) Output {
	o := asOutput(ctx, input)
	primitive := primitiveOf(o.ElementType())
	return apply(ctx, o, reflect.PointerTo(primitive), func(v reflect.Value) (reflect.Value, error) {
		if v = reflect.Indirect(v); v.IsValid() {
			v = addressOf(v.Convert(primitive))
		}
		return v, nil
	})
}

// ToOutput is [ToOutputWithContext] with the background context.
//
//go:noinline
func ToOutput(input any) Output {
	return ToOutputWithContext(context.Background(), input)
}

// ToPointer is [ToPointerWithContext] with the background context.
//
//go:noinline
func ToPointer(input any) Output {
	return ToPointerWithContext(context.Background(), input)
}

// ToPrimitive is [ToPrimitiveWithContext] with the background context.
//
//go:noinline
func ToPrimitive(input any) Output {
	return ToPrimitiveWithContext(context.Background(), input)
}

// ToPrimitivePointer is [ToPrimitivePointerWithContext] with the background context.
//
//go:noinline
func ToPrimitivePointer(input any) Output {
	return ToPrimitivePointerWithContext(context.Background(), input)
}

// Elem turns an output of *T into one of T. Nil gives the zero value.
//
//go:noinline
func Elem(output any) Output {
	o := output.(pulumi.Output)
	return apply(context.Background(), o, o.ElementType().Elem(), func(v reflect.Value) (reflect.Value, error) {
		return v.Elem(), nil
	})
}

// Field picks a field out of an output of a struct or a resource.
// Through a pointer to a struct, the field becomes optional: nil gives nil.
//
//go:noinline
func Field(output any, name string) Output {
	o := output.(pulumi.Output)
	return bare(o.ApplyT(pickerOf(fieldKey{o.ElementType(), name})))
}

var (
	// pickers holds the applier of each accessor that has been called. A sync.Map is slower to compile.
	pickers     = map[fieldKey]any{}
	pickersLock sync.Mutex
)

type fieldKey struct {
	holder reflect.Type
	name   string
}

func pickerOf(key fieldKey) any {
	pickersLock.Lock()
	defer pickersLock.Unlock()
	if pickers[key] == nil {
		pickers[key] = newPicker(key.holder, key.name)
	}
	return pickers[key]
}

func newPicker(in reflect.Type, name string) any {
	holder := in
	throughPointer := holder.Kind() == reflect.Pointer
	if throughPointer {
		holder = holder.Elem()
	}
	field, _ := holder.FieldByName(name)
	ofResource, out := field.Type.Implements(outputType), field.Type
	if throughPointer && !ofResource && !canBeNil(out) {
		out = reflect.PointerTo(out)
	}
	return applier(in, out, func(v reflect.Value) (reflect.Value, error) {
		switch v = reflect.Indirect(v); {
		case !v.IsValid() && ofResource:
			return v, fmt.Errorf("cannot read %s of a nil %s", name, holder)
		case !v.IsValid():
			return v, nil
		case out != field.Type:
			return v.FieldByIndex(field.Index).Addr(), nil
		default:
			return v.FieldByIndex(field.Index), nil
		}
	})
}

func canBeNil(t reflect.Type) bool {
	kind := t.Kind()
	return kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map || kind == reflect.Interface
}

func lookUp(collection, key any, f func(collection, key reflect.Value) (reflect.Value, error)) Output {
	element := collection.(pulumi.Output).ElementType().Elem()
	return apply(context.Background(), pulumi.ToOutput([]any{collection, key}), element, func(both reflect.Value) (reflect.Value, error) {
		return f(both.Index(0).Elem(), both.Index(1).Elem())
	})
}

// Index picks an element out of an output of a slice. It fails if there is none.
//
//go:noinline
func Index(output any, i any) Output {
	return lookUp(output, i, func(slice, index reflect.Value) (reflect.Value, error) {
		if at := int(index.Int()); at >= 0 && at < slice.Len() {
			return slice.Index(at), nil
		}
		return reflect.Value{}, fmt.Errorf("index %d is out of range for a %s of length %d", index.Int(), slice.Type(), slice.Len())
	})
}

// MapIndex picks an element out of an output of a map. A missing key gives the zero value.
//
//go:noinline
func MapIndex(output any, k any) Output {
	return lookUp(output, k, func(entries, key reflect.Value) (reflect.Value, error) {
		return entries.MapIndex(key.Convert(entries.Type().Key())), nil
	})
}

// Indirect turns an output of *T into a pointer to an output of T.
func Indirect[O ~Output](o Output) *O {
	result := O(o)
	element := any(result).(pulumi.Output).ElementType()
	result = O(apply(context.Background(), Untyped(o), element, func(v reflect.Value) (reflect.Value, error) {
		return convert(v, element), nil
	}))
	return &result
}
