package main

import (
	"fmt"

	depot "example.com/pulumi-depot/sdk/go/depot/x"
	"example.com/pulumi-kiosk/sdk/go/kiosk"
	"example.com/pulumi-shop/sdk/v2/go/shop"
	"example.com/pulumi-shop/sdk/v2/go/shop/config"
	"example.com/pulumi-shop/sdk/v2/go/shop/store"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

func defaults(s scenario, ctx *pulumi.Context) {
	must(shop.NewProvider(ctx, "provider", nil))
	must(shop.NewShelf(ctx, "shelf", &shop.ShelfArgs{
		Name:  pulumi.String("top"),
		Size:  shop.SizeArgs{Width: pulumi.Float64(2)},
		Label: &shop.LabelArgs{Text: pulumi.String("tea"), Size: shop.SizeArgs{Width: pulumi.Float64(1)}},
	}))
	s.value("Defaults", (&shop.Size{Width: 3}).Defaults())
	s.value("Defaults/nil", (*shop.Size)(nil).Defaults())
	settings(s, ctx)
}

func settings(s scenario, ctx *pulumi.Context) {
	s.value("config", map[string]any{
		"region": config.GetRegion(ctx), "retries": config.GetRetries(ctx), "ratio": config.GetRatio(ctx),
		"verbose": config.GetVerbose(ctx), "token": config.GetToken(ctx), "zones": config.GetZones(ctx),
	})
}

// given passes zero values, which must beat defaults, and options, which must join the schema's.
func given(_ scenario, ctx *pulumi.Context) {
	provider := must(shop.NewProvider(ctx, "provider", &shop.ProviderArgs{
		Region: pulumi.String(""), Token: pulumi.String("hidden"), Zones: pulumi.ToStringArray([]string{"a"}),
	}))
	must(shop.NewShelf(ctx, "shelf", &shop.ShelfArgs{
		Name: pulumi.String("top"), Kind: pulumi.String("not the constant"), Boards: pulumi.Int(0), Fixed: pulumi.Bool(false),
		Wood: shop.WoodOak, Owner: pulumi.String(""), Load: pulumi.Int(0), Lit: pulumi.Bool(false), Code: pulumi.String("1234"),
	},
		pulumi.Provider(provider), pulumi.Version("9.9.9"), pulumi.PluginDownloadURL("https://mirror.invalid"),
		pulumi.AdditionalSecretOutputs([]string{"owner"}), pulumi.ReplaceOnChanges([]string{"name"}),
		pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("old")}})))
}

func required(s scenario, ctx *pulumi.Context) {
	_, err := shop.NewShelf(ctx, "nil", nil)
	s.value("nil", fmt.Sprint(err))
	_, err = shop.NewShelf(ctx, "empty", &shop.ShelfArgs{})
	s.value("empty", fmt.Sprint(err))
}

func accessors(s scenario, ctx *pulumi.Context) {
	label := shop.LabelArgs{
		Text: pulumi.String("tea"), Wood: shop.WoodOak, Notes: pulumi.ToStringArray([]string{"green"}),
		Counts: pulumi.IntMap{"tins": pulumi.Int(7)}, Size: shop.SizeArgs{Width: pulumi.Float64(1)},
	}
	full := must(shop.NewShelf(ctx, "full", &shop.ShelfArgs{
		Name: pulumi.String("full"), Label: label, Labels: shop.LabelArray{label}, ByAisle: shop.LabelMap{"a": label},
	}))
	bare := must(shop.NewShelf(ctx, "bare", &shop.ShelfArgs{Name: pulumi.String("bare")}))
	secret := pulumi.ToSecret(label.ToLabelPtrOutput()).(shop.LabelPtrOutput)
	for name, label := range map[string]shop.LabelPtrOutput{"set": full.Label, "nil": bare.Label, "secret": secret} {
		s.labelAccessors(name, label)
	}
	s.output("Index", full.Labels.Index(pulumi.Int(0)).Text())
	s.output("MapIndex", full.ByAisle.MapIndex(pulumi.String("a")).Size().Width())
	s.output("MapIndex/absent", full.ByAisle.MapIndex(pulumi.String("b")).Text())
	s.output("resource", full.ToShelfOutput().Arn())
	s.output("resources", shop.ShelfArray{bare, full}.ToShelfArrayOutput().Index(pulumi.Int(1)).Name())
	s.output("ToLabelPtrOutput", label.ToLabelOutput().ToLabelPtrOutput().Text())
	s.output("LabelPtr", shop.LabelPtr(&label).ToLabelPtrOutput().Text())
	s.output("enum", shop.WoodPine.ToWoodOutput().ToStringPtrOutput())
	crate := must(store.NewCrate(ctx, "crate", &store.CrateArgs{Shelf: full, Note: secret.Text(), Depth: bare.Label.Size().Width()}))
	s.output("reference", crate.Shelf)
	s.output("reference/Name", crate.Shelf.Name())
}

func (s scenario) labelAccessors(key string, label shop.LabelPtrOutput) {
	s.output(key+"/Text", label.Text())
	s.output(key+"/Notes", label.Notes())
	s.output(key+"/Counts", label.Counts())
	s.output(key+"/Wood", label.Wood())
	s.output(key+"/Size.Width", label.Size().Width())
	s.output(key+"/Elem.Text", label.Elem().Text())
}

func preview(s scenario, ctx *pulumi.Context) {
	shelf := must(shop.NewShelf(ctx, "shelf", &shop.ShelfArgs{Name: pulumi.String("top")}))
	s.labelAccessors("label", shelf.Label)
	must(store.NewCrate(ctx, "crate", &store.CrateArgs{ShelfArn: shelf.Arn, Note: shelf.Label.Text()}))
	must(shop.NewShelf(ctx, "copy", &shop.ShelfArgs{Name: shelf.Name, Size: shelf.Size}))
	s.output("function", shop.LookupShelfOutput(ctx, shop.LookupShelfOutputArgs{Name: shelf.Arn}).Limit())
}

func lookup(s scenario, ctx *pulumi.Context) {
	shelf := must(shop.GetShelf(ctx, "shelf", pulumi.ID("found"), &shop.ShelfState{Name: pulumi.String("top"), Code: pulumi.String("1234")}))
	s.output("Name", shelf.Name)
	must(store.GetCrate(ctx, "crate", pulumi.ID("found"), nil))
	s.output("ShelfExists", shop.ShelfExists(ctx, pulumi.ID("shelf-id"), nil))
}

func functions(s scenario, ctx *pulumi.Context) {
	s.value("LookupShelf", must(shop.LookupShelf(ctx, &shop.LookupShelfArgs{Name: "plain", Size: &shop.Size{Width: 2}})))
	s.value("GetClock", must(shop.GetClock(ctx)))
	s.output("GetClockOutput", shop.GetClockOutput(ctx).Zone())
	crate := must(store.NewCrate(ctx, "crate", &store.CrateArgs{Note: pulumi.String("from a crate")}))
	for key, name := range map[string]pulumi.StringInput{
		"known": pulumi.String("known"), "dependent": crate.Note.Elem(), "secret": pulumi.ToSecret("secret").(pulumi.StringOutput),
	} {
		result := shop.LookupShelfOutput(ctx, shop.LookupShelfOutputArgs{Name: name})
		s.output("LookupShelfOutput/"+key, result)
		s.output("LookupShelfOutput/"+key+"/Size.Unit", result.Size().Unit())
	}
}

func component(s scenario, ctx *pulumi.Context) {
	aisle := must(store.NewAisle(ctx, "aisle", &store.AisleArgs{Sign: pulumi.String("Tea")}))
	s.output("Rename", must(aisle.Rename(ctx, &store.AisleRenameArgs{Sign: pulumi.String("Coffee")})).Sign())
	check(aisle.Sweep(ctx))
}

func parameterized(s scenario, ctx *pulumi.Context) {
	must(kiosk.NewProvider(ctx, "provider", nil))
	stand := must(kiosk.NewStand(ctx, "stand", nil))
	s.output("GetSignOutput", kiosk.GetSignOutput(ctx, kiosk.GetSignOutputArgs{Sign: stand.Sign}).Sign())
}

func generics(s scenario, ctx *pulumi.Context) {
	bare := must(depot.NewBay(ctx, "bare", &depot.BayArgs{Name: pulumi.String("a")}))
	bay := must(depot.NewBay(ctx, "generic", &depot.BayArgs{
		Name: bare.Name, Code: pulumix.Ptr("1234"), Tags: pulumix.Val([]string{"cold"}),
		Door: &depot.DoorArgs{Width: pulumix.Val(3)},
	}))
	s.output("Code", bay.Code)
	s.output("Floors", bay.Floors)
	s.output("Door", bay.Door)
	s.output("Door.Width", bay.Door.Elem().Width())
	s.value("LookupBay", must(depot.LookupBay(ctx, &depot.LookupBayArgs{Name: "plain"})))
	s.output("LookupBayOutput", depot.LookupBayOutput(ctx, depot.LookupBayOutputArgs{Name: bay.Name}).Name())
}
