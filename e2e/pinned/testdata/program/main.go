// This program uses generated SDKs on Pulumi's mocks, and prints what it sees.
package main

import (
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"

	"example.com/pinned/sdk/command/command/local"
	"example.com/pinned/sdk/ferry/ferry"
	"example.com/pinned/sdk/referrer/referrer"
	"example.com/pinned/sdk/tls/tls"
)

type mocks struct{}

func (mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	fmt.Println("register", args.TypeToken, args.Name, args.Inputs.StableKeys())
	args.Inputs["privateKeyPem"] = resource.MakeSecret(resource.NewStringProperty("pem"))
	args.Inputs["stdout"] = resource.NewStringProperty("made")
	return "id", args.Inputs, nil
}

func (mocks) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	switch args.Token {
	case "command:local:run":
		if args.Args["command"].StringValue() == "fail" {
			return nil, fmt.Errorf("it failed")
		}
		return resource.PropertyMap{"stdout": args.Args["command"], "stderr": resource.NewStringProperty("")}, nil
	case "ferry:index:getTide":
		return resource.PropertyMap{"count": resource.MakeSecret(resource.NewNumberProperty(7))}, nil
	case "ferry:index:getSailings":
		fmt.Println("invoke", args.Token, args.Args.Mappable())
	}
	return resource.PropertyMap{"algorithm": resource.NewStringProperty("RSA")}, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	must(0, pulumi.RunErr(program, pulumi.WithMocks("project", "stack", mocks{})))
}

func program(ctx *pulumi.Context) error {
	show := func(name string, output pulumi.Output) {
		result, err := internals.UnsafeAwaitOutput(ctx.Context(), output)
		if err != nil {
			fmt.Println(name, "error:", err)
			return
		}
		fmt.Println(name, result.Value, "secret:", result.Secret, "dependencies:", len(result.Dependencies))
	}
	key := must(tls.NewPrivateKey(ctx, "key", &tls.PrivateKeyArgs{Algorithm: pulumi.String("RSA")}))
	show("key", key.PrivateKeyPem)
	show("public key", tls.GetPublicKeyOutput(ctx, tls.GetPublicKeyOutputArgs{PrivateKeyPem: key.PrivateKeyPem}).Algorithm())
	_, err := tls.NewSelfSignedCert(ctx, "cert", &tls.SelfSignedCertArgs{PrivateKeyPem: key.PrivateKeyPem})
	fmt.Println(err)

	command := must(local.NewCommand(ctx, "command", &local.CommandArgs{Create: pulumi.String("true")}))
	show("run", local.RunOutput(ctx, local.RunOutputArgs{Command: command.Stdout, Logging: local.LoggingNone}).Stdout())
	show("failed run", local.RunOutput(ctx, local.RunOutputArgs{Command: pulumi.String("fail")}).Stdout())
	fmt.Println("direct run", must(local.Run(ctx, &local.RunArgs{Command: "now"})).Stdout)

	show("secret result", ferry.GetTideOutput(ctx, ferry.GetTideOutputArgs{}).Count())
	must(ferry.GetSailings(ctx, nil))
	must(ferry.GetSailings(ctx, &ferry.GetSailingsArgs{}))

	stack := must(pulumi.NewStackReference(ctx, "other", nil))
	show("stack", stack.ID())
	show("referrer", must(referrer.NewR(ctx, "referrer", &referrer.RArgs{A: pulumix.Val(stack)})).ID())
	return nil
}
