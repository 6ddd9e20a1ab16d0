package support

import (
	"cmp"
	"slices"
	"testing"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func TestAModelTellsUnsetFromZero(t *testing.T) {
	for name, c := range map[string]struct {
		config object
		want   shelf
	}{
		"unset":             {object{}, shelf{}},
		"zero":              {object{"name": "", "height": 0, "lit": false}, shelf{Name: new(""), Height: new(0), Lit: new(false)}},
		"empty collections": {object{"tags": object{}, "zones": []string{}}, shelf{Tags: map[string]string{}, Zones: []string{}}},
		"empty block":       {object{"lock": []object{{}}}, shelf{Lock: &rule{}}},
		"zero in a block":   {object{"lock": []object{{"port": 0}}}, shelf{Lock: &rule{Port: new(0)}}},
	} {
		t.Run(name, func(t *testing.T) {
			terraform := newCore(t, Hooks{})
			terraform.mustApply(c.config)
			equal(t, terraform.shop.got, c.want)
		})
	}
}

func TestEachItemOfASetKeepsItsOwnUnsetFields(t *testing.T) {
	terraform := newCore(t, Hooks{})
	terraform.mustApply(object{"gate": []object{{"note": "a", "port": 0}, {"note": "b"}, {"note": "c", "port": 3}}})
	gates := terraform.shop.got.Gates
	slices.SortFunc(gates, func(a, b rule) int { return cmp.Compare(*a.Note, *b.Note) })
	equal(t, gates, []rule{{new(0), new("a")}, {nil, new("b")}, {new(3), new("c")}})
}

func TestAWriteOnlyValueReachesTheModelAndNotTheState(t *testing.T) {
	terraform := newCore(t, Hooks{})
	terraform.mustApply(object{"password": "hush"})
	equal(t, terraform.shop.got.Password, new("hush"))
	terraform.wantState(object{"id": "1", "serial": "s-1"})
}

// This is how a provider's author tests, with no Terraform behind the data.
func TestReadGivesBackWhatWasWritten(t *testing.T) {
	want := shelf{
		ID: "7", Height: new(0), Lit: new(true), Tags: map[string]string{"a": "b"}, Zones: []string{"b", "a"},
		Lock: &rule{Port: new(22)}, Gates: []rule{{Note: new("side")}},
	}
	d := schema.TestResourceDataRaw(t, shelfSchema(), nil)
	equal(t, Write(d, &want), nil)
	var got shelf
	Read(d, &got)
	equal(t, got, want)
}
