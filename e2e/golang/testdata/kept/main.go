// This program is written against the types of 1.0.0, and runs on the SDK of 1.1.0.
package main

import (
	"example.com/dock/sdk/go/dock"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

type mocks struct{}

func (mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	transcript.Value(args.Name+"/secret", args.Inputs["code"].IsSecret())
	delete(args.Inputs, "code")
	transcript.Value(args.Name, args.Inputs.Mappable())
	return "id", resource.NewPropertyMapFromMap(map[string]any{"berth": 4, "log": map[string]any{"depth": 2.5}}), nil
}

func (mocks) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	transcript.Value("invoke/"+args.Args["name"].String(), args.Args.Mappable())
	return resource.NewPropertyMapFromMap(map[string]any{"berth": 5}), nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	must(0, pulumi.RunErr(func(ctx *pulumi.Context) error {
		var (
			name    pulumi.StringInput = pulumi.String("ada")
			tide    dock.TideInput     = dock.TideHigh
			rope    dock.RopeInput     = dock.RopeArgs{}
			mooring dock.MooringInput  = dock.MooringArgs{Post: name, Rope: rope}
		)
		boat := must(dock.NewBoat(ctx, "full", &dock.BoatArgs{Name: name, Code: name, Tide: tide, Mooring: mooring}))
		must(dock.NewBoat(ctx, "empty", nil))
		must(dock.NewBoat(ctx, "partial", &dock.BoatArgs{Mooring: dock.MooringArgs{}.ToMooringOutput()}))

		var berth pulumi.IntPtrOutput = boat.Berth
		var log dock.LogPtrOutput = boat.Log
		var depth pulumi.Float64PtrOutput = log.Elem().Depth()
		var found pulumi.IntPtrOutput = dock.LookupBoatOutput(ctx, dock.LookupBoatOutputArgs{Name: name}).Berth()
		transcript.Output("berth", berth)
		transcript.Output("depth", depth)
		transcript.Output("found", found)
		transcript.Output("found without a name", dock.LookupBoatOutput(ctx, dock.LookupBoatOutputArgs{}).Berth())
		return nil
	}, pulumi.WithMocks("p", "s", mocks{})))
}
