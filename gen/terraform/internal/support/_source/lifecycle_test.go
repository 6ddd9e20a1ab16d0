package support

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

var errFull = errors.New("the shop is full")

func TestAnUpdateSeesBothModelsAndStoresNullForWhatWasRemoved(t *testing.T) {
	terraform := newCore(t, Hooks{})
	terraform.mustApply(object{"height": 2, "lock": []object{{"port": 22, "note": "ssh"}}})
	terraform.mustApply(object{"lit": true, "lock": []object{{"note": "ssh"}}})
	equal(t, terraform.shop.prior, shelf{ID: "1", Serial: new("s-1"), Height: new(2), Lock: &rule{new(22), new("ssh")}})
	equal(t, terraform.shop.got, shelf{ID: "1", Serial: new("s-1"), Lit: new(true), Lock: &rule{Note: new("ssh")}})
	terraform.wantState(object{"id": "1", "serial": "s-1", "lit": true, "lock": []object{{"note": "ssh"}}})
}

func TestAPlanKeepsNullsAndNoticesAZero(t *testing.T) {
	terraform := newCore(t, Hooks{})
	terraform.mustApply(object{"name": "a", "lock": []object{{"note": "ssh"}}})
	plan := terraform.plan(object{"name": "b", "height": 0, "lock": []object{{"note": "ssh"}}})
	equal(t, terraform.accept(plan.PlannedState, plan.Diagnostics), "")
	terraform.wantState(object{"id": "1", "serial": "s-1", "name": "b", "height": 0, "lock": []object{{"note": "ssh"}}})
}

func TestAFailedCreateKeepsAnObjectThatHasAnID(t *testing.T) {
	terraform := newCore(t, Hooks{})
	terraform.shop.err = errFull
	equal(t, terraform.apply(object{}), errFull.Error())
	terraform.wantState(object{"id": "1", "serial": "s-1"})
}

func TestCreateMustGiveAnID(t *testing.T) {
	terraform := newCore(t, Hooks{})
	terraform.shop.id = ""
	equal(t, terraform.apply(object{}), "the provider created the object and gave it no ID")
	terraform.wantState(nil)
}

func TestAFailedUpdateKeepsThePriorState(t *testing.T) {
	terraform := newCore(t, Hooks{})
	terraform.mustApply(object{"height": 2})
	terraform.shop.err = errFull
	equal(t, terraform.apply(object{"height": 3, "lit": true}), errFull.Error())
	terraform.wantState(object{"id": "1", "serial": "s-1", "height": 2})
}

func TestOnlyNotFoundRemovesAnObjectFromTheState(t *testing.T) {
	for name, operation := range map[string]func(*core) string{
		"read":   (*core).refresh,
		"delete": func(c *core) string { return c.apply(nil) },
	} {
		t.Run(name, func(t *testing.T) {
			terraform := newCore(t, Hooks{})
			terraform.mustApply(object{})
			terraform.shop.err = errFull
			equal(t, operation(terraform), errFull.Error())

			terraform.shop.err = fmt.Errorf("shelf 1: %w", ErrNotFound)
			equal(t, operation(terraform), "")
			terraform.wantState(nil)
		})
	}
}

func TestADataSourceNeedsNoID(t *testing.T) {
	d := schema.TestResourceDataRaw(t, shelfSchema(), object{"name": "a"})
	impl := &shop{}
	equal(t, newProvider(impl).DataSourcesMap["shelf"].ReadContext(t.Context(), d, nil), nil)
	equal(t, impl.got, shelf{Name: new("a")})
	equal(t, d.Id(), "-")
}

func TestAResourceWithoutLogicFailsWhenItIsUsed(t *testing.T) {
	d := schema.TestResourceDataRaw(t, shelfSchema(), nil)
	diagnostics := newProvider(nil).ResourcesMap["shelf"].CreateContext(t.Context(), d, nil)
	equal(t, diagnostics[0].Summary, "this provider does not implement the operation")
}

func TestConfigureGivesTheModelAndTheData(t *testing.T) {
	d := schema.TestResourceDataRaw(t, shelfSchema(), object{"height": 4})
	_, diagnostics := Configure(func(ctx context.Context, config *shelf) error {
		return fmt.Errorf("%d and %d", *config.Height, Data(ctx).Get("height"))
	})(t.Context(), d)
	equal(t, diagnostics[0].Summary, "4 and 4")
	equal(t, Data(t.Context()), nil)
}
