// Package exercise uses everything that a generated SDK exports, by reflection, and prints a transcript.
//
// It calls each constructor, function and method with empty, minimal and full arguments, against a
// resource monitor that records whole requests. It calls each accessor on known, zero, secret and
// unknown values. [Program] writes the main package that hands it the symbols.
//
// The first two elements of a fact's key name a unit, such as "NewShelf/full". A unit that failed has
// the fact "failed".
package exercise

import (
	"context"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

// Symbols maps names to functions, and to nil pointers that stand for the types they point to.
type Symbols map[string]any

var (
	contextType     = reflect.TypeFor[*pulumi.Context]()
	outputType      = reflect.TypeFor[pulumi.Output]()
	outputStateType = reflect.TypeFor[*pulumi.OutputState]()
	resourceType    = reflect.TypeFor[pulumi.Resource]()
)

// Main exercises the SDK that the program's argument names.
func Main(sdks map[string]Symbols) {
	symbols := sdks[os.Args[1]]
	names := slices.Sorted(maps.Keys(symbols))
	e := exerciser{monitor: serve(), inputs: slices.Clone(builtInInputs)}
	for _, name := range names {
		if t := reflect.TypeOf(symbols[name]); t.Kind() == reflect.Pointer && isInput(t.Elem()) {
			e.inputs = append(e.inputs, t.Elem())
		}
	}
	for _, name := range names {
		switch symbol := reflect.ValueOf(symbols[name]); {
		case takesContext(symbol):
			for _, extent := range []extent{empty, minimal, full} {
				e.unit(name, string(extent), func(key string, ctx *pulumi.Context) { e.call(key, ctx, symbol, extent) })
			}
		case symbol.Kind() == reflect.Pointer:
			e.exerciseType(name, symbol.Type().Elem())
		}
	}
}

type exerciser struct {
	monitor *monitor
	inputs  []reflect.Type // what may be put in a field of an interface type
}

func isInput(t reflect.Type) bool {
	return t.Kind() != reflect.Interface && t.Implements(reflect.TypeFor[pulumi.Input]()) && !t.Implements(outputType)
}

func takesContext(f reflect.Value) bool {
	return f.Kind() == reflect.Func && f.Type().NumIn() > 0 && f.Type().In(0) == contextType
}

// attempt turns a panic into the failure of a unit.
func attempt(key string, f func()) {
	defer func() {
		if reason := recover(); reason != nil {
			transcript.Value(key+"/failed", fmt.Sprint(reason))
		}
	}()
	f()
}

// unit runs a Pulumi program of its own.
func (e exerciser) unit(name, variant string, program func(key string, ctx *pulumi.Context)) {
	key := name + "/" + variant
	e.monitor.key.Store(key)
	attempt(key, func() {
		err := pulumi.RunErr(func(ctx *pulumi.Context) error {
			program(key, ctx)
			return nil
		}, e.monitor.connect)
		if err != nil {
			panic(err)
		}
	})
}

func (e exerciser) call(key string, ctx *pulumi.Context, function reflect.Value, extent extent) {
	filler := &filler{inputs: e.inputs, extent: extent}
	args := []reflect.Value{reflect.ValueOf(ctx)}
	for parameter := range function.Type().Ins() {
		isOptions := function.Type().IsVariadic() && len(args) == function.Type().NumIn()-1
		if parameter != contextType && !isOptions {
			args = append(args, filler.argument(parameter))
		}
	}
	results := function.Call(args)
	if len(results) == 0 {
		return
	}
	if err, failed := results[len(results)-1].Interface().(error); failed {
		transcript.Value(key+"/error", err.Error())
		return
	}
	switch result := results[0].Interface().(type) {
	case pulumi.Output:
		transcript.Output(key+"/result", result)
	case pulumi.Resource:
		if !results[0].IsNil() { // The monitor answers a method with no resource.
			e.useResource(key, ctx, results[0], extent)
		}
	default:
		transcript.Value(key+"/result", result)
	}
}

func (e exerciser) useResource(key string, ctx *pulumi.Context, resource reflect.Value, extent extent) {
	transcript.Output(key+"/URN", resource.Interface().(pulumi.Resource).URN())
	for method, bound := range resource.Methods() {
		switch {
		case takesContext(bound):
			e.call(key+"/"+method.Name, ctx, bound, extent)
		case bound.Type().NumIn() == 0 && bound.Type().NumOut() == 1 && method.Name == "To"+bound.Type().Out(0).Name() && extent == full:
			accessors(key+"/"+method.Name, bound.Call(nil)[0])
		}
	}
}

func (e exerciser) exerciseType(name string, t reflect.Type) {
	if isInput(t) {
		attempt(name+"/input", func() { accessors(name+"/input", e.filled(t)) })
	}
	if t.Kind() != reflect.Struct || !t.Implements(outputType) {
		return
	}
	element := reflect.Zero(t).Interface().(pulumi.Output).ElementType()
	sources := map[string]pulumi.Output{"unknown": pulumi.UnsafeUnknownOutput(nil)}
	// Resources are made by their constructors only.
	if !holdsResource(element) {
		sources["known"], sources["secret"] = pulumi.Any(1), pulumi.ToSecret(1)
		if element.Kind() != reflect.Slice { // An index would be out of range.
			sources["zero"] = pulumi.Any(1)
		}
	}
	for variant, source := range sources {
		key, value := name+"/"+variant, reflect.Zero(element)
		attempt(key, func() {
			if variant != "zero" {
				value = e.filled(element)
			}
			signature := reflect.FuncOf([]reflect.Type{reflect.TypeFor[any]()}, []reflect.Type{element}, false)
			output := source.ApplyT(reflect.MakeFunc(signature, func([]reflect.Value) []reflect.Value { return []reflect.Value{value} }).Interface())
			transcript.Value(key+"/registered as", fmt.Sprintf("%T", output))
			if reflect.TypeOf(output) == t {
				accessors(key, reflect.ValueOf(output))
			}
		})
	}
}

func (e exerciser) filled(t reflect.Type) reflect.Value {
	return (&filler{inputs: e.inputs, extent: full}).argument(t)
}

func holdsResource(t reflect.Type) bool {
	if kind := t.Kind(); kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map {
		return holdsResource(t.Elem())
	}
	return reflect.PointerTo(t).Implements(resourceType)
}

// accessors calls each method that the SDK declares on a value and that returns an output.
func accessors(key string, value reflect.Value) {
	arguments := map[string]any{"Context": context.Background(), "IntInput": pulumi.Int(0), "StringInput": pulumi.String(mapKey)}
	for method, bound := range value.Methods() {
		_, promoted := outputStateType.MethodByName(method.Name)
		if promoted || bound.Type().NumOut() != 1 || !bound.Type().Out(0).Implements(outputType) {
			continue
		}
		var args []reflect.Value
		for parameter := range bound.Type().Ins() {
			args = append(args, reflect.ValueOf(arguments[parameter.Name()]))
		}
		transcript.Output(key+"/"+method.Name, bound.Call(args)[0].Interface().(pulumi.Output))
	}
}
