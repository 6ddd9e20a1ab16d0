package dumptest

import "github.com/sdkloom/sdkloom/internal/tf/tfshape"

// FromView writes a Terraform view as the dump that it stands for.
func FromView(view *tfshape.Provider) Provider {
	schemas := func(list []*tfshape.Resource) map[string]Schema {
		table := map[string]Schema{}
		for _, r := range list {
			table[r.Name] = Schema{Version: r.SchemaVersion, Block: blockOf(r.Object)}
		}
		return table
	}
	return Provider{Provider: Schema{Block: blockOf(view.Config)}, Resources: schemas(view.Resources), DataSources: schemas(view.DataSources)}
}

var kindNames = map[tfshape.Kind]string{
	tfshape.KindDynamic: "dynamic", tfshape.KindBool: "bool", tfshape.KindInt: "number", tfshape.KindNumber: "number",
	tfshape.KindString: "string", tfshape.KindJSON: "string", tfshape.KindList: "list", tfshape.KindSet: "set", tfshape.KindMap: "map",
	tfshape.KindObject: "single",
}

func blockOf(o *tfshape.Object) Block {
	b := Block{Attributes: map[string]Attribute{}, Blocks: map[string]Nesting{}}
	for _, f := range o.Fields {
		a := Attribute{
			Description: f.Description, Required: f.Required, Optional: f.Optional, Computed: f.Computed,
			Sensitive: f.Sensitive, WriteOnly: f.WriteOnly, Deprecated: f.Deprecation != "",
		}
		nesting := Nesting{Mode: kindNames[f.Type.Kind], MinItems: f.MinItems, MaxItems: f.MaxItems}
		switch f.Form {
		case tfshape.FormAttribute:
			a.Type = typeOf(f.Type)
			b.Attributes[f.Name] = a
		case tfshape.FormNested:
			nesting.Attributes, a.Nested = blockOf(f.Type.Leaf().Object).Attributes, &nesting
			b.Attributes[f.Name] = a
		default:
			if f.Form == tfshape.FormGroup {
				nesting.Mode = "group"
			}
			nesting.Block = new(blockOf(f.Type.Leaf().Object))
			b.Blocks[f.Name] = nesting
		}
	}
	return b
}

func typeOf(t *tfshape.Type) any {
	switch {
	case t.Elem != nil:
		return []any{kindNames[t.Kind], typeOf(t.Elem)}
	case t.Kind == tfshape.KindTuple:
		members := []any{}
		for _, elem := range t.Elems {
			members = append(members, typeOf(elem))
		}
		return []any{"tuple", members}
	case t.Kind == tfshape.KindObject:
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
