package dumptest

import "github.com/sdkloom/sdkloom/internal/tf/tfview"

// FromView writes a Terraform view as the dump that it stands for.
func FromView(view *tfview.Provider) Provider {
	schemas := func(list []*tfview.Resource) map[string]Schema {
		table := map[string]Schema{}
		for _, r := range list {
			table[r.Name] = Schema{Version: r.SchemaVersion, Block: blockOf(r.Object)}
		}
		return table
	}
	return Provider{Provider: Schema{Block: blockOf(view.Config)}, Resources: schemas(view.Resources), DataSources: schemas(view.DataSources)}
}

var kindNames = map[tfview.Kind]string{
	tfview.KindDynamic: "dynamic", tfview.KindBool: "bool", tfview.KindInt: "number", tfview.KindNumber: "number",
	tfview.KindString: "string", tfview.KindJSON: "string", tfview.KindList: "list", tfview.KindSet: "set", tfview.KindMap: "map",
	tfview.KindObject: "single",
}

func blockOf(o *tfview.Object) Block {
	b := Block{Attributes: map[string]Attribute{}, Blocks: map[string]Nesting{}}
	for _, f := range o.Fields {
		a := Attribute{
			Description: f.Description, Required: f.Required, Optional: f.Optional, Computed: f.Computed,
			Sensitive: f.Sensitive, WriteOnly: f.WriteOnly, Deprecated: f.Deprecation != "",
		}
		nesting := Nesting{Mode: kindNames[f.Type.Kind], MinItems: f.MinItems, MaxItems: f.MaxItems}
		switch f.Form {
		case tfview.FormAttribute:
			a.Type = typeOf(f.Type)
			b.Attributes[f.Name] = a
		case tfview.FormNested:
			nesting.Attributes, a.Nested = blockOf(f.Type.Leaf().Object).Attributes, &nesting
			b.Attributes[f.Name] = a
		default:
			if f.Form == tfview.FormGroup {
				nesting.Mode = "group"
			}
			nesting.Block = new(blockOf(f.Type.Leaf().Object))
			b.Blocks[f.Name] = nesting
		}
	}
	return b
}

func typeOf(t *tfview.Type) any {
	switch {
	case t.Elem != nil:
		return []any{kindNames[t.Kind], typeOf(t.Elem)}
	case t.Kind == tfview.KindTuple:
		members := []any{}
		for _, elem := range t.Elems {
			members = append(members, typeOf(elem))
		}
		return []any{"tuple", members}
	case t.Kind == tfview.KindObject:
		members := map[string]any{}
		for _, f := range t.Object.Fields {
			members[f.Name] = typeOf(f.Type)
		}
		return []any{"object", members}
	}
	return kindNames[t.Kind]
}

// WithoutIDNotes drops the description and flags of each resource's own "id", which a conversion does not keep.
func (p Provider) WithoutIDNotes() Provider {
	for _, r := range p.Resources {
		if id := r.Block.Attributes["id"]; id.Computed && id.Type == "string" {
			r.Block.Attributes["id"] = Attribute{Type: id.Type, Optional: id.Optional, Computed: true}
		}
	}
	return p
}
