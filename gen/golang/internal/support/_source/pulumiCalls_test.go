package internal

import (
	"errors"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestRequireNamesAllThatIsMissing(t *testing.T) {
	require := func(args *lock, required ...string) error { return Require("p:index:Lock", "door", args, required...) }
	equal(t, require(&lock{Keys: []string{}}, "Code", "Keys"), nil)
	wantError(t, require(&lock{}, "Code", "Keys", "Label"), `invalid value for required argument 'Keys': p:index:Lock "door" lacks 'Keys', 'Label'`)
	wantError(t, require(nil, "Code"), `missing one or more required arguments: p:index:Lock "door" lacks 'Code'`)
	wantError(t, require(nil), `missing one or more required arguments: p:index:Lock "door" has nil arguments`)
}

func TestOptionsAreAddedToTheUsers(t *testing.T) {
	opts := []pulumi.ResourceOption{pulumi.ReplaceOnChanges([]string{"mine"})}
	options, err := pulumi.NewResourceOptions(Aliases(ReplaceOnChanges(SecretOutputs(opts, "code"), "label"), "p:index:Old")...)
	equal(t, err, nil)
	equal(t, options.AdditionalSecretOutputs, []string{"code"})
	equal(t, options.ReplaceOnChanges, []string{"mine", "label"})
	equal(t, options.Aliases, []pulumi.Alias{{Type: pulumi.String("p:index:Old")}})
}

// The runtime panics if a module is registered twice, as two packages of a split SDK would have it.
func TestAResourceIsRegisteredOnceAndRebuiltByItsToken(t *testing.T) {
	RegisterResources([]any{"p:index:Shelf", (*shelf)(nil)})
	RegisterResources([]any{"p:index:Shelf", (*shelf)(nil), "p:index:Rack", (*shelf)(nil)})
	run(t, func(ctx *pulumi.Context) error {
		var made shelf
		equal(t, ctx.RegisterResource("p:index:Shelf", "top", pulumi.Map{"name": pulumi.String("a")}, &made), nil)
		urn := string(resultOf(t, bare(made.URN())).Value.(pulumi.URN))

		_, err := registry[struct{}]{}.Construct(ctx, "top", "p:index:Till", urn)
		wantError(t, err, "unknown resource type: p:index:Till")

		rebuilt, err := registry[struct{}]{}.Construct(ctx, "top", "p:index:Shelf", urn)
		if err == nil {
			wantValue(t, bare(rebuilt.(*shelf).Name), "a")
		}
		return err
	})
}

func TestFunctionsSendTheirArgumentsAndGiveTheResult(t *testing.T) {
	run(t, func(ctx *pulumi.Context) error {
		var result lock
		equal(t, Invoke(ctx, "p:index:echo", lock{Code: 4}, &result, nil), nil)
		equal(t, result.Code, 4)
		wantValue(t, Field(lockOutput(InvokeOutput(ctx, "p:index:echo", known(lock{Code: 5}), lockOutput{}, nil)), "Code"), 5)
		return nil
	})
}

func TestAnOldRuntimeInvokesOnceTheArgumentsAreKnown(t *testing.T) {
	_, hasMethod := invokeByRuntime(struct{}{}, "p:index:echo", nil, lockOutput{}, "", nil)
	equal(t, hasMethod, false)

	echo := func(secret bool, err error) func(args, result any) (bool, error) {
		return func(args, result any) (bool, error) {
			result.(*lock).Code = args.(map[string]any)["code"].(int)
			return secret, err
		}
	}
	args := map[string]any{"code": known(4)}
	for _, secret := range []bool{false, true} {
		result := resultOf(t, invokeOnceKnown(args, lockOutput{}, echo(secret, nil)))
		equal(t, []any{result.Value, result.Secret}, []any{lock{Code: 4}, secret})
	}
	wantFailure(t, invokeOnceKnown(args, lockOutput{}, echo(false, errors.New("closed"))), "closed")
	equal(t, resultOf(t, invokeOnceKnown(pulumi.UnsafeUnknownOutput(nil), lockOutput{}, echo(false, nil))).Known, false)
}

func TestAResultThatIsNoObjectIsUnwrapped(t *testing.T) {
	equal(t, OnlyValue(map[string]int{"result": 4}), 4)
	wantValue(t, OnlyValueOutput(bare(known(map[string]int{"result": 4})), (*int)(nil)), 4)
	wantValue(t, OnlyValueOutput(bare(known(map[string]int{})), (*int)(nil)), 0)
}
