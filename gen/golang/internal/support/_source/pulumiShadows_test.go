package internal

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type badge struct {
	pulumi.CustomResourceState

	Number pulumi.StringPtrOutput `pulumi:"id"`
	Rank   pulumi.IntOutput       `pulumi:"urn"`
}

type badgeShadow struct {
	pulumi.CustomResourceState

	Number pulumi.StringPtrOutput `method:"ID"`
	Rank   pulumi.IntOutput       `method:"URN"`
}

func TestOutputsNamedIDOrURNResolve(t *testing.T) {
	RegisterShadow((*badge)(nil), (*badgeShadow)(nil))
	run(t, func(ctx *pulumi.Context) error {
		var b badge
		if err := ctx.RegisterResource("p:index:Badge", "mine", nil, Shadow(&b).(*badgeShadow)); err != nil {
			return err
		}
		Identify(&b)
		wantValue(t, bare(b.Number), Ref("mine-id"))
		wantValue(t, bare(b.Rank), 0)
		return nil
	})
}

func TestOtherResourcesAreTheirOwnShadow(t *testing.T) {
	plain := &shelf{}
	equal(t, Shadow(plain) == any(plain), true)
}
