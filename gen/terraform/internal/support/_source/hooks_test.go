package support

import (
	"errors"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func TestEveryHookThatMatchesNothingIsNamed(t *testing.T) {
	_, err := Hooks{
		Attributes: map[string]AttributeHooks{
			"shelf.lock.port": {}, "data.shelf.name": {}, "provider.region": {},
			"shelf": {}, "shelf.name.first": {}, "data.till.name": {},
		},
		Resources: map[string]ResourceHooks{"shelf": {}, "till": {}},
	}.Apply(newProvider(nil))
	equal(t, strings.Split(err.Error(), "\n"), []string{
		`hooks: there is no attribute "data.till.name"`,
		`hooks: there is no attribute "shelf"`,
		`hooks: there is no attribute "shelf.name.first"`,
		`hooks: there is no resource "till"`,
	})
}

func TestAValidatorRunsOnEachItemAfterTheGeneratedOne(t *testing.T) {
	closed := Check(func(zone string) error { return errors.New(zone + " is closed") })
	provider := must(Hooks{Attributes: map[string]AttributeHooks{"shelf.zones": {Validate: closed}}}.Apply(newProvider(nil)))
	validate := provider.ResourcesMap["shelf"].Schema["zones"].Elem.(*schema.Schema).ValidateDiagFunc
	equal(t, details(validate("c", nil)), `expected one of "a", "b"`)
	equal(t, details(validate("a", nil)), "a is closed")
}

func TestADefaultHookReplacesTheSchemas(t *testing.T) {
	south := func() (any, error) { return "south", nil }
	provider := must(Hooks{Attributes: map[string]AttributeHooks{"provider.region": {Default: south}}}.Apply(newProvider(nil)))
	equal(t, must(provider.Schema["region"].DefaultValue()), "south")
}

func TestAStateFunctionIsAppliedOnce(t *testing.T) {
	hashed := AttributeHooks{State: func(v any) string { return "hash of " + v.(string) }}
	terraform := newCore(t, Hooks{Attributes: map[string]AttributeHooks{"shelf.name": hashed, "shelf.lock.note": hashed}})
	want := object{"id": "1", "serial": "s-1", "name": "hash of a", "lock": []object{{"note": "hash of b"}}}

	terraform.mustApply(object{"name": "a", "lock": []object{{"note": "b"}}})
	equal(t, terraform.shop.got.Name, new("a"))
	terraform.wantState(want)

	equal(t, terraform.refresh(), "")
	terraform.wantState(want)
}
