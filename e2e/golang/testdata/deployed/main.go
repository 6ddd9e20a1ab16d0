// This program takes a stack through its life on the real engine, and prints a transcript.
package main

import (
	"context"
	"encoding/json"

	"example.com/pulumi-shop/sdk/v2/go/shop"
	"example.com/pulumi-shop/sdk/v2/go/shop/store"
	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func program(updated bool) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		aisle, depth := "a", 1.0
		if updated {
			aisle, depth = "b", 2
			must(shop.NewShelf(ctx, "rack", &shop.ShelfArgs{Name: pulumi.String("old")}))
		} else if err := ctx.RegisterResource("shop:legacy:Rack", "rack", nil, &pulumi.CustomResourceState{}, pulumi.Version("2.3.4")); err != nil {
			return err
		}
		shelf := must(shop.NewShelf(ctx, "shelf", &shop.ShelfArgs{
			Name: pulumi.String("top"), Aisle: pulumi.String(aisle), Code: pulumi.String("open-sesame"), Size: shop.SizeArgs{Width: pulumi.Float64(2)},
		}))
		crate := must(store.NewCrate(ctx, "crate", &store.CrateArgs{ShelfArn: shelf.Arn, Depth: pulumi.Float64(depth)}))
		ctx.Export("arn", crate.ShelfArn)
		ctx.Export("code", shelf.Code)
		ctx.Export("unit", shelf.Size.Unit())
		ctx.Export("limit", shop.LookupShelfOutput(ctx, shop.LookupShelfOutputArgs{Name: shelf.Arn}).Limit())
		return nil
	}
}

func main() {
	ctx := context.Background()
	stack := must(auto.NewStackInlineSource(ctx, "test", "shop", program(false)))
	transcript.Value("preview", must(stack.Preview(ctx)).ChangeSummary)

	up := must(stack.Up(ctx))
	transcript.Value("up", up.Summary.ResourceChanges)
	for name, output := range up.Outputs {
		transcript.Value("up/"+name, output)
	}
	describeState(must(stack.Export(ctx)))
	transcript.Value("preview again", must(stack.Preview(ctx)).ChangeSummary)

	stack.Workspace().SetProgram(program(true))
	transcript.Value("update", must(stack.Up(ctx)).Summary.ResourceChanges)
	transcript.Value("destroy", must(stack.Destroy(ctx)).Summary.ResourceChanges)
}

func describeState(exported apitype.UntypedDeployment) {
	var state apitype.DeploymentV3
	must(0, json.Unmarshal(exported.Deployment, &state))
	var providers, withSecret []string
	for _, resource := range state.Resources {
		if resource.Type == "pulumi:providers:shop" {
			providers = append(providers, resource.URN.Name())
		}
		if _, wrapped := resource.Inputs["code"].(map[string]any); wrapped {
			withSecret = append(withSecret, resource.URN.Name())
		}
		for _, dependency := range resource.Dependencies {
			transcript.Value("state/"+resource.URN.Name()+" depends on", dependency.Name())
		}
	}
	transcript.Value("state/providers", providers)
	transcript.Value("state/secret inputs", withSecret)
}
