package engine_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkloom/sdkloom/e2e/internal/engine"
)

func TestInlineProgramReachesTheProvider(t *testing.T) {
	installed := engine.New(t, "shop")
	stack := installed.Stack("harness", func(ctx *pulumi.Context) error {
		var shelf struct {
			pulumi.CustomResourceState
			Arn pulumi.StringOutput `pulumi:"arn"`
		}
		err := ctx.RegisterResource("shop:index:Shelf", "top", pulumi.Map{"width": pulumi.Int(3)}, &shelf)
		ctx.Export("arn", shelf.Arn)
		return err
	})
	result, err := stack.Up(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if got := result.Outputs["arn"].Value; got != "arn:top" {
		t.Errorf("arn = %v, want arn:top", got)
	}
	calls := installed.Calls()
	want := engine.Call{Method: "Create", Token: "shop:index:Shelf", Name: "top", Inputs: map[string]any{"width": 3.0}}
	if diff := cmp.Diff(want, calls[len(calls)-1]); diff != "" {
		t.Error(diff)
	}
}
