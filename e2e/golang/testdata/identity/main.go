// This program prints the outputs of resources that declare id and urn.
package main

import (
	"context"

	"example.com/pulumi-booth/sdk/go/booth"
	generic "example.com/pulumi-booth/sdk/go/booth/x"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

type mocks struct{}

func (mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	args.Inputs["seat"] = resource.NewProperty("7a")
	return args.Name + "-id", args.Inputs, nil
}

func (mocks) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) { return nil, nil }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func show(key string, output pulumi.Output) {
	transcript.Value(key, must(internals.UnsafeAwaitOutput(context.Background(), output)).Value)
}

func showTicket(name string, id, urn, seat pulumi.Output) {
	show(name+"/id", id)
	show(name+"/urn", urn)
	show(name+"/seat", seat)
}

func main() {
	must(0, pulumi.RunErr(func(ctx *pulumi.Context) error {
		made := must(booth.NewTicket(ctx, "new", nil))
		showTicket("new", made.Id, made.Urn, made.Seat)
		read := must(booth.GetTicket(ctx, "get", pulumi.ID("get-id"), nil))
		showTicket("get", read.Id, read.Urn, read.Seat)
		typed := must(generic.NewTicket(ctx, "generic", nil))
		showTicket("generic", typed.Id, typed.Urn, typed.Seat)
		stub := must(booth.NewStub(ctx, "stub", &booth.StubArgs{Ticket: made}, pulumi.Parent(made)))
		showTicket("referred", stub.Ticket.Id(), stub.Ticket.Urn(), stub.Ticket.Seat())
		show("number/id", stub.Id)
		return nil
	}, pulumi.WithMocks("p", "s", mocks{})))
}
