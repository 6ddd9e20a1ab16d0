package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/e2e/terraform/shop"
	"github.com/sdkloom/sdkloom/e2e/terraform/shop/support"
)

// Without Terraform's raw values, a zero inside a block reads as unset, so those are drawn non-zero.
func TestReadReturnsWhatWasWritten(t *testing.T) {
	word := rapid.StringMatching(`[a-z]{1,3}`)
	number := rapid.Float64Range(1, 1e9)
	tag := rapid.Custom(func(t *rapid.T) shop.ShelfTag {
		return shop.ShelfTag{Key: word.Draw(t, "key"), Rank: rapid.Ptr(number, true).Draw(t, "rank")}
	})
	lock := rapid.Custom(func(t *rapid.T) shop.ShelfLockBlock {
		policy := rapid.Map(rapid.Ptr(rapid.IntMin(1), true), func(n *int) shop.ShelfLockPolicy { return shop.ShelfLockPolicy{Tries: n} })
		return shop.ShelfLockBlock{Key: rapid.Ptr(word, true).Draw(t, "key"), Policy: rapid.SliceOfN(policy, 1, 3).Draw(t, "policy")}
	})
	rapid.Check(t, func(t *rapid.T) {
		want := &shop.Shelf{
			ID:       word.Draw(t, "id"),
			Name:     rapid.String().Draw(t, "name"),
			Label:    rapid.Ptr(rapid.String(), true).Draw(t, "label"),
			Height:   rapid.Ptr(rapid.Int(), true).Draw(t, "height"),
			Lit:      rapid.Ptr(rapid.Bool(), true).Draw(t, "lit"),
			Category: rapid.SliceOfDistinct(word, rapid.ID).Draw(t, "category"),
			Grid:     rapid.SliceOf(rapid.SliceOf(number)).Draw(t, "grid"),
			Prices:   rapid.MapOf(word, number).Draw(t, "prices"),
			Tag:      rapid.SliceOfDistinct(tag, func(tag shop.ShelfTag) string { return tag.Key }).Draw(t, "tag"),
			Lock:     rapid.Ptr(lock, true).Draw(t, "lock"),
		}
		d := shop.NewShelfResource(nil).Data(nil)
		if err := shop.WriteShelf(d, want); err != nil {
			t.Fatal(err)
		}
		byKey := cmpopts.SortSlices(func(a, b shop.ShelfTag) bool { return a.Key < b.Key })
		if diff := cmp.Diff(want, shop.ReadShelf(d), cmpopts.EquateEmpty(), cmpopts.SortSlices(strings.Compare), byKey); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestReadInAUnitTest(t *testing.T) {
	got := shop.ReadShelf(schema.TestResourceDataRaw(t, shop.ShelfSchema(), map[string]any{"name": "a", "height": 0, "lit": false}))
	if diff := cmp.Diff(&shop.Shelf{Name: "a", Material: "oak", Height: new(0), Lit: new(false)}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAHookMustMatch(t *testing.T) {
	_, err := shop.New(shop.Implementation{Hooks: support.Hooks{
		Attributes: map[string]support.AttributeHooks{"shop_shelf.lock.key": {}, "data.shop_shelf.id": {}, "provider.token": {}, "shop_shelf.name.x": {}},
		Resources:  map[string]support.ResourceHooks{"shop_rack": {}},
	}})
	if want := "hooks: there is no attribute \"shop_shelf.name.x\"\nhooks: there is no resource \"shop_rack\""; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
