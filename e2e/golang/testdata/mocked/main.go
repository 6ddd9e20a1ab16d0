// This program uses the SDKs of the schemas beside it, on Pulumi's mocks, and prints a transcript.
package main

import (
	"os"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

// scenario is one run of a program. It is also that run's mock, which echoes what it is given.
type scenario struct {
	name    string
	program func(scenario, *pulumi.Context)
	preview bool
	env     map[string]string
	config  map[string]string
}

// extra holds the scenarios of other files.
var extra []scenario

func main() {
	env := map[string]string{"SHOP_USER": "ada", "SHOP_LOAD": "70", "SHOP_LIT": "true", "SHOP_REGION": "south", "SHOP_RATIO": "0.5"}
	config := map[string]string{
		"shop:region": "west", "shop:retries": "9", "shop:ratio": "0.25", "shop:verbose": "true", "shop:token": "t", "shop:zones": `["a"]`,
	}
	for _, s := range append([]scenario{
		{name: "defaults", program: defaults},
		{name: "environment", program: defaults, env: env},
		{name: "config", program: settings, env: env, config: config},
		{name: "given", program: given, env: env},
		{name: "required", program: required},
		{name: "accessors", program: accessors},
		{name: "preview", program: preview, preview: true},
		{name: "lookup", program: lookup},
		{name: "functions", program: functions},
		{name: "component", program: component},
		{name: "parameterized", program: parameterized},
		{name: "generics", program: generics},
	}, extra...) {
		s.run()
	}
}

func (s scenario) run() {
	os.Clearenv()
	for name, value := range s.env {
		check(os.Setenv(name, value))
	}
	check(pulumi.RunErr(func(ctx *pulumi.Context) error {
		s.program(s, ctx)
		return nil
	}, pulumi.WithMocks("p", "s", s), func(info *pulumi.RunInfo) { info.DryRun, info.Config = s.preview, s.config }))
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (s scenario) value(key string, value any)             { transcript.Value(s.name+"/"+key, value) }
func (s scenario) output(key string, output pulumi.Output) { transcript.Output(s.name+"/"+key, output) }

func (s scenario) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	if args.ReadRPC != nil {
		transcript.Request(s.name+"/"+args.Name+"/read", args.ReadRPC)
	} else {
		transcript.Request(s.name+"/"+args.Name+"/register", args.RegisterRPC)
	}
	if s.preview {
		return "", args.Inputs, nil
	}
	args.Inputs["arn"] = resource.NewProperty("arn:" + args.Name)
	return args.Name + "-id", args.Inputs, nil
}

func (s scenario) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	name := args.Args["name"]
	if name.IsSecret() {
		name = name.SecretValue().Element
	}
	s.value("invoke/"+args.Token+"/"+name.String(), args.Args.MapRepl(nil, unwrapSecret))
	return args.Args, nil
}

func unwrapSecret(value resource.PropertyValue) (any, bool) {
	if !value.IsSecret() {
		return nil, false
	}
	return value.SecretValue().Element.Mappable(), true
}

func (s scenario) MethodCall(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	s.value("call/"+args.Token+"/self", args.Args["__self__"].ResourceReferenceValue().URN)
	delete(args.Args, "__self__")
	s.value("call/"+args.Token+"/args", args.Args.Mappable())
	return args.Args, nil
}
