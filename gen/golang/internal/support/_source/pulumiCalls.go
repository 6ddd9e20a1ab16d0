package internal

import (
	"context"
	"fmt"
	"reflect"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// lazy marks a helper that names the runtime's context, resources or options. Those lead to hundreds
// of generic functions, which every package that names them compiles again. With a type parameter,
// the helper is compiled by its callers, which pay for them anyway. The parameter is always inferred.
type lazy interface{ struct{} }

// registry lets the runtime rebuild a resource from a reference to it. The packages of the SDK
// share it, so each module is registered once, whichever of them a program imports.
type registry[_ lazy] struct{}

var (
	resourceTypes = map[string]reflect.Type{}
	modules       = map[string]bool{}
)

// RegisterResources takes pairs: the token of a resource, and a nil pointer to its type.
//
//go:noinline
func RegisterResources[L lazy](pairs []any) {
	for i := 0; i < len(pairs); i += 2 {
		token := pairs[i].(string)
		if resourceTypes[token] != nil {
			continue
		}
		resourceTypes[token] = TypeOf(pairs[i+1])
		parts := strings.SplitN(token, ":", 3)
		if module := parts[0] + ":" + parts[1]; module == "pulumi:providers" {
			pulumi.RegisterResourcePackage(parts[2], registry[L]{})
		} else if !modules[module] {
			modules[module] = true
			pulumi.RegisterResourceModule(parts[0], parts[1], registry[L]{})
		}
	}
}

func (registry[_]) Version() semver.Version {
	version, _ := PkgVersion()
	return version
}

func (registry[_]) Construct(ctx *pulumi.Context, name, token, urn string) (pulumi.Resource, error) {
	if resourceTypes[token] == nil {
		return nil, fmt.Errorf("unknown resource type: %s", token)
	}
	resource := reflect.New(resourceTypes[token]).Interface().(pulumi.Resource)
	if err := ctx.RegisterResource(token, name, nil, Shadow(resource).(pulumi.Resource), pulumi.URN_(urn)); err != nil {
		return nil, err
	}
	Identify(resource)
	return resource, nil
}

func (r registry[_]) ConstructProvider(ctx *pulumi.Context, name, token, urn string) (pulumi.ProviderResource, error) {
	resource, err := r.Construct(ctx, name, token, urn)
	provider, _ := resource.(pulumi.ProviderResource)
	return provider, err
}

// Require fails if a pointer to a struct of arguments is nil, or if any of the named fields is.
// The message starts as that of Pulumi's own SDKs does, since programs may look for it.
//
//go:noinline
func Require(token, name string, args any, required ...string) error {
	fields := reflect.ValueOf(args).Elem()
	var missing []string
	for _, field := range required {
		if !fields.IsValid() || isNil(fields.FieldByName(field)) {
			missing = append(missing, field)
		}
	}
	list := strings.Join(missing, "', '")
	switch {
	case !fields.IsValid() && missing == nil:
		return fmt.Errorf("missing one or more required arguments: %s %q has nil arguments", token, name)
	case !fields.IsValid():
		return fmt.Errorf("missing one or more required arguments: %s %q lacks '%s'", token, name, list)
	case missing != nil:
		return fmt.Errorf("invalid value for required argument '%s': %s %q lacks '%s'", missing[0], token, name, list)
	}
	return nil
}

func isNil(v reflect.Value) bool {
	return canBeNil(v.Type()) && v.IsNil()
}

// SecretOutputs adds the option that makes these outputs secret.
//
//go:noinline
func SecretOutputs[_ lazy](opts []pulumi.ResourceOption, names ...string) []pulumi.ResourceOption {
	return append(opts, pulumi.AdditionalSecretOutputs(names))
}

// ReplaceOnChanges adds the option that replaces a resource when these properties change.
//
//go:noinline
func ReplaceOnChanges[_ lazy](opts []pulumi.ResourceOption, paths ...string) []pulumi.ResourceOption {
	return append(opts, pulumi.ReplaceOnChanges(paths))
}

// Aliases adds the option that names the tokens that a resource used to have.
//
//go:noinline
func Aliases[_ lazy](opts []pulumi.ResourceOption, tokens ...string) []pulumi.ResourceOption {
	aliases := make([]pulumi.Alias, len(tokens))
	for i, token := range tokens {
		aliases[i].Type = pulumi.String(token)
	}
	return append(opts, pulumi.Aliases(aliases))
}

// ParseEnvStrings returns the parts of a variable between semicolons, as a []string.
func ParseEnvStrings(text string) any {
	return strings.Split(text, ";")
}

func packageRef[_ lazy](ctx *pulumi.Context) (string, error) {
	return "", nil
}

// Invoke calls a function and waits for its result.
//
//go:noinline
func Invoke[_ lazy](ctx *pulumi.Context, token string, args, result any, opts []pulumi.InvokeOption) error {
	ref, err := packageRef(ctx)
	if err != nil {
		return err
	}
	return ctx.InvokePackage(token, args, result, ref, PkgInvokeDefaultOpts(opts)...)
}

// InvokeOutput calls a function once its arguments are known. The result is like output.
//
//go:noinline
func InvokeOutput[_ lazy](ctx *pulumi.Context, token string, args, output any, opts []pulumi.InvokeOption) Output {
	ref, err := packageRef(ctx)
	if err != nil {
		return failed(output, err)
	}
	opts = PkgInvokeDefaultOpts(opts)
	if result, ok := invokeByRuntime(ctx, token, args, output, ref, opts); ok {
		return result
	}
	return invokeOnceKnown(loosen(reflect.ValueOf(args)), output, func(args, result any) (bool, error) {
		return ctx.InvokePackageRaw(token, args, result, ref, opts...)
	})
}

// invokeByRuntime calls the context's InvokeOutput, if it has one. The runtime 3.142 has not, and
// could not compile a plain call.
func invokeByRuntime(ctx any, token string, args, output any, ref string, opts any) (Output, bool) {
	method := reflect.ValueOf(ctx).MethodByName("InvokeOutput")
	if !method.IsValid() {
		return Output{}, false
	}
	options := reflect.New(method.Type().In(3)).Elem()
	options.FieldByName("PackageRef").SetString(ref)
	options.FieldByName("InvokeOptions").Set(reflect.ValueOf(opts))
	results := method.Call([]reflect.Value{reflect.ValueOf(token), reflect.ValueOf(&args).Elem(), reflect.ValueOf(output), options})
	return bare(results[0].Interface().(pulumi.Output)), true
}

// invokeOnceKnown waits for the arguments, and then calls invoke with them and a pointer to the result.
func invokeOnceKnown(args, output any, invoke func(args, result any) (secret bool, err error)) Output {
	ctx, like := context.Background(), reflect.TypeOf(output)
	return apply(ctx, pulumi.ToOutput([]any{args}), like, func(known reflect.Value) (reflect.Value, error) {
		result := reflect.New(output.(pulumi.Output).ElementType())
		secret, err := invoke(known.Index(0).Interface(), result.Interface())
		carrier := pulumi.ToOutput(true)
		if secret {
			carrier = pulumi.ToSecret(true)
		}
		filled := apply(ctx, carrier, result.Type().Elem(), func(reflect.Value) (reflect.Value, error) { return result.Elem(), nil })
		return reflect.ValueOf(filled).Convert(like), err
	})
}

// failed returns an output, of the same type as the given one, that holds an error.
func failed(output any, err error) Output {
	return apply(context.Background(), pulumi.ToOutput(true), reflect.TypeOf(output), func(reflect.Value) (reflect.Value, error) {
		return reflect.Value{}, err
	})
}

// OnlyValue unwraps a result that is not an object, which arrives as a map with one entry.
func OnlyValue[T any](result map[string]T) (value T) {
	for _, value = range result {
		break
	}
	return value
}

// OnlyValueOutput is OnlyValue for an output of such a map. It takes a nil pointer to the type of the value.
func OnlyValueOutput(o Output, pointer any) Output {
	element := TypeOf(pointer)
	return apply(context.Background(), Untyped(o), element, func(v reflect.Value) (reflect.Value, error) {
		if entries := v.Elem().MapRange(); entries.Next() {
			return entries.Value(), nil
		}
		return reflect.Value{}, nil
	})
}

// Call calls a method of a resource. The result is like output.
//
//go:noinline
func Call[_ lazy](ctx *pulumi.Context, token string, args pulumi.Input, output pulumi.Output, self pulumi.Resource) (Output, error) {
	ref, err := packageRef(ctx)
	if err != nil {
		return Output{}, err
	}
	if output, err = ctx.CallPackage(token, args, output, self, ref); err != nil {
		return Output{}, err
	}
	return bare(output), nil
}
