package main

// This file joins the program in ../mocked on our SDKs only: on the peer's, it panics.

import (
	"context"

	"example.com/pulumi-depot/sdk/go/depot" // beside its generic edition
	"example.com/pulumi-shop/sdk/v2/go/shop"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

func init() {
	extra = append(extra, scenario{name: "corrected", program: func(s scenario, _ *pulumi.Context) {
		s.output("both editions", depot.DoorArgs{Width: pulumi.Int(3)}.ToDoorOutput().Width())
		_, err := internals.UnsafeAwaitOutput(context.Background(), shop.LabelArray{}.ToLabelArrayOutput().Index(pulumi.Int(0)))
		s.value("Index out of range is an error", err != nil)
	}})
}
