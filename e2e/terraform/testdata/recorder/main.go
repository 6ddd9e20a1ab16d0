// Recorder serves the provider of testdata/golden/convert/nesting. It saves each model that it is
// given as OPERATION.json in the working folder.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/plugin"

	"github.com/sdkloom/sdkloom/e2e/terraform/shop"
	"github.com/sdkloom/sdkloom/e2e/terraform/shop/support"
)

func record(operation string, model any) error {
	data, err := json.Marshal(model)
	return errors.Join(err, os.WriteFile(operation+".json", data, 0o666))
}

type shelves struct{}

func (shelves) Create(ctx context.Context, shelf *shop.Shelf) error {
	err := errors.Join(record("create", shelf), record("timeout", map[string]string{"create": support.Data(ctx).Timeout("create").String()}))
	shelf.ID, shelf.History = "1", []shop.Restock{{Count: new(0.0)}}
	if shelf.Aisle == nil {
		shelf.Aisle = new(0.0)
	}
	return err
}

func (shelves) Read(_ context.Context, shelf *shop.Shelf) error { return record("read", shelf) }

func (shelves) Update(_ context.Context, prior, shelf *shop.Shelf) error {
	if shelf.Material == "LEAD" {
		return errors.New("too heavy")
	}
	return errors.Join(record("prior", prior), record("update", shelf))
}

func (shelves) Delete(context.Context, *shop.Shelf) error { return support.ErrNotFound }

type locks struct{}

func (locks) Create(_ context.Context, lock *shop.ShelfLock) error {
	err := record("lock", lock)
	lock.ID = "2"
	return err
}

// Read respells the JSON, as a real service would.
func (locks) Read(_ context.Context, lock *shop.ShelfLock) error {
	lock.Manifest = " " + strings.TrimSpace(lock.Manifest)
	return nil
}

func (locks) Update(context.Context, *shop.ShelfLock, *shop.ShelfLock) error { return nil }
func (locks) Delete(context.Context, *shop.ShelfLock) error                  { return nil }

type shelfLookup struct{}

func (shelfLookup) Read(_ context.Context, shelf *shop.ShelfData) error { return record("data", shelf) }

func main() {
	p, err := shop.New(shop.Implementation{
		Configure: func(_ context.Context, config *shop.Config) error { return record("config", config) },
		Hooks: support.Hooks{Attributes: map[string]support.AttributeHooks{
			"shop_shelf.material": {State: func(value any) string { return strings.ToLower(value.(string)) }},
			"shop_shelf.lock.key": {State: func(value any) string { return "hash of " + value.(string) }},
			"shop_shelf.category": {
				Hash: func(value any) int { return schema.HashString(strings.ToLower(value.(string))) },
				Validate: support.Check(func(category string) error {
					if category == "" {
						return errors.New("a category must not be empty")
					}
					return nil
				}),
			},
		}},
		Shelf:     shelves{},
		ShelfLock: locks{},
		ShelfData: shelfLookup{},
	})
	if err == nil {
		err = p.InternalValidate()
	}
	if err != nil {
		log.Fatal(err)
	}
	plugin.Serve(&plugin.ServeOpts{GRPCProviderFunc: support.Server(p)})
}
