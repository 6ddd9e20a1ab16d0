package reach

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/schema"
)

func TestOptionalSpreadsThroughObjectsButNotCollections(t *testing.T) {
	object := func(token string) *schema.Type {
		return &schema.Type{Kind: schema.KindObject, Object: &schema.Object{Decl: schema.Decl{Token: token}}}
	}
	outer, inner, element := object("outer"), object("inner"), object("element")
	outer.Object.Properties = []*schema.Property{
		{Type: inner, Required: true},
		{Type: &schema.Type{Kind: schema.KindArray, Elem: element}},
		{Type: outer},
	}
	got := map[string]Use{}
	walker := Walker{Visit: func(t *schema.Type, use Use) Use {
		if t.Object != nil {
			got[t.Object.Token] |= use
		}
		return use
	}}
	walker.Properties([]*schema.Property{{Type: outer}}, Output)
	want := map[string]Use{"outer": Output | Optional, "inner": Output | Optional, "element": Output}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
