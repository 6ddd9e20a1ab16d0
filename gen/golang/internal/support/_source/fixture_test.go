package internal

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// These are declarations like those of a generated SDK.
type (
	color string
	size  float64

	lock struct {
		Code  int      `pulumi:"code"`
		Label *string  `pulumi:"label"`
		Keys  []string `pulumi:"keys"`
	}
	lockOutput struct{ *pulumi.OutputState }

	shelf struct {
		pulumi.CustomResourceState

		Name pulumi.StringOutput `pulumi:"name"`
	}
)

func (lockOutput) ElementType() reflect.Type { return TypeOf((*lock)(nil)) }

// outputOf stands for the other Output types of an SDK.
type outputOf[T any] struct{ *pulumi.OutputState }

func (outputOf[T]) ElementType() reflect.Type { return TypeOf((*T)(nil)) }

func init() {
	RegisterOutputs([]any{
		(*lockOutput)(nil), (*outputOf[*lock])(nil), (*outputOf[*shelf])(nil),
		(*outputOf[color])(nil), (*outputOf[*color])(nil), (*outputOf[size])(nil),
	})
}

// known returns an output of the very type T, which may be a nil pointer.
func known[T any](value T) pulumi.Output {
	return pulumi.ToOutput(true).ApplyT(func(bool) T { return value })
}

func await(o Output) (internals.UnsafeAwaitOutputResult, error) {
	return internals.UnsafeAwaitOutput(context.Background(), Untyped(o))
}

func resultOf(t *testing.T, o Output) internals.UnsafeAwaitOutputResult {
	t.Helper()
	result, err := await(o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func wantValue(t *testing.T, o Output, want any) {
	t.Helper()
	equal(t, resultOf(t, o).Value, want)
}

func wantFailure(t *testing.T, o Output, want string) {
	t.Helper()
	_, err := await(o)
	wantError(t, err, want)
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

// provider answers each function and method with its arguments, and each resource with its inputs.
type provider struct{}

func (provider) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }

func (provider) MethodCall(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	return args.Args, nil
}

func (provider) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return args.Name + "-id", args.Inputs, nil
}

func run(t *testing.T, program func(*pulumi.Context) error) {
	t.Helper()
	if err := pulumi.RunErr(program, pulumi.WithMocks("project", "stack", provider{})); err != nil {
		t.Fatal(err)
	}
}
