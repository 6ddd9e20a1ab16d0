package internal

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

// Exists asks the provider whether a resource exists.
//
//go:noinline
func Exists[_ lazy](ctx *pulumi.Context, token string, id pulumi.StringInput, state pulumi.Input, opts []pulumi.ResourceOption) pulumi.BoolOutput {
	ref, err := packageRef(ctx)
	if err != nil {
		return failed(pulumi.BoolOutput{}, err)
	}
	return ctx.ExistsResource(token, id, state, ref, opts...)
}
