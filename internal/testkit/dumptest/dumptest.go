// Package dumptest draws Terraform provider schemas for property tests, with every sort of type and
// nesting, and with names that are chosen to clash.
package dumptest

import (
	"encoding/json"
	"strings"

	"pgregory.net/rapid"
)

// Provider is one provider of a dump.
type Provider struct {
	Provider    Schema            `json:"provider"`
	Resources   map[string]Schema `json:"resource_schemas,omitempty"`
	DataSources map[string]Schema `json:"data_source_schemas,omitempty"`
}

// Schema is that of a provider, a resource or a data source.
type Schema struct {
	Version int   `json:"version"`
	Block   Block `json:"block"`
}

// Block is the body of a block.
type Block struct {
	Attributes map[string]Attribute `json:"attributes,omitempty"`
	Blocks     map[string]Nesting   `json:"block_types,omitempty"`
}

// Attribute has either a Type, in cty's JSON notation, or is Nested.
type Attribute struct {
	Type        any      `json:"type,omitempty"`
	Nested      *Nesting `json:"nested_type,omitempty"`
	Description string   `json:"description,omitempty"`
	Required    bool     `json:"required,omitempty"`
	Optional    bool     `json:"optional,omitempty"`
	Computed    bool     `json:"computed,omitempty"`
	Sensitive   bool     `json:"sensitive,omitempty"`
	WriteOnly   bool     `json:"write_only,omitempty"`
	Deprecated  bool     `json:"deprecated,omitempty"`
}

// Nesting is a nested block, which has a Block, or a nested type, which has Attributes.
type Nesting struct {
	Mode       string               `json:"nesting_mode"`
	Block      *Block               `json:"block,omitempty"`
	Attributes map[string]Attribute `json:"attributes,omitempty"`
	MinItems   int                  `json:"min_items,omitempty"`
	MaxItems   int                  `json:"max_items,omitempty"`
}

// JSON returns the dump of a provider that is called "shop".
func (p Provider) JSON() []byte {
	data, err := json.Marshal(map[string]any{
		"format_version":   "1.0",
		"provider_schemas": map[string]Provider{"registry.opentofu.org/example/shop": p},
	})
	if err != nil {
		panic(err)
	}
	return data
}

var (
	names = rapid.SampledFrom(strings.Fields(
		"id urn pulumi version alias provider count timeouts tag tags rule rules rule_tag tag_1 tag1 3d 7 _ type func " +
			"get_tag args output array config schema new data test linux Mixed-Case größe"))
	descriptions = rapid.SampledFrom([]string{"", "", "Plain.", "Ends */ a comment\n//go:generate false\n\"`\\"})
)

// Draw returns a provider.
func Draw(t *rapid.T) Provider {
	schemas := func(label string) map[string]Schema {
		table := map[string]Schema{}
		for _, name := range distinct(t, label, 4) {
			table["shop_"+name] = Schema{Version: rapid.IntRange(0, 2).Draw(t, "version"), Block: block(t, 2)}
		}
		return table
	}
	return Provider{Provider: Schema{Block: block(t, 1)}, Resources: schemas("resources"), DataSources: schemas("data sources")}
}

func distinct(t *rapid.T, label string, most int) []string {
	return rapid.SliceOfNDistinct(names, 0, most, rapid.ID).Draw(t, label)
}

func oneIn(t *rapid.T, n int) bool { return rapid.IntRange(1, n).Draw(t, "chance") == n }

func block(t *rapid.T, depth int) Block {
	b := Block{Attributes: map[string]Attribute{}, Blocks: map[string]Nesting{}}
	for _, name := range distinct(t, "fields", 5) {
		if depth == 0 || !oneIn(t, 3) {
			b.Attributes[name] = attribute(t, depth, false)
			continue
		}
		nested := Nesting{Mode: rapid.SampledFrom([]string{"list", "set", "single", "group", "map"}).Draw(t, "mode"), Block: new(block(t, depth-1))}
		if nested.Mode == "list" || nested.Mode == "set" {
			nested.MinItems, nested.MaxItems = rapid.IntRange(0, 1).Draw(t, "min"), rapid.IntRange(0, 2).Draw(t, "max")
		}
		b.Blocks[name] = nested
	}
	return b
}

func attribute(t *rapid.T, depth int, readOnly bool) Attribute {
	a := Attribute{Description: descriptions.Draw(t, "description"), Sensitive: oneIn(t, 5), Deprecated: oneIn(t, 5), Computed: true}
	if !readOnly {
		presence := rapid.IntRange(0, 3).Draw(t, "presence")
		a.Required, a.Optional, a.Computed = presence == 0, presence == 1 || presence == 2, presence >= 2
		a.WriteOnly = !a.Computed && oneIn(t, 5)
	}
	if depth == 0 || !oneIn(t, 5) {
		a.Type = valueType(t, depth+1)
		return a
	}
	a.Nested = &Nesting{Mode: rapid.SampledFrom([]string{"single", "list", "set", "map"}).Draw(t, "mode"), Attributes: map[string]Attribute{}}
	for _, name := range distinct(t, "attributes", 3) {
		a.Nested.Attributes[name] = attribute(t, depth-1, !a.Required && !a.Optional)
	}
	return a
}

func valueType(t *rapid.T, depth int) any {
	kinds := []string{"string", "number", "bool", "dynamic", "list", "set", "map", "object", "tuple"}
	if depth == 0 {
		kinds = kinds[:4]
	}
	switch kind := rapid.SampledFrom(kinds).Draw(t, "kind"); kind {
	case "list", "set", "map":
		return []any{kind, valueType(t, depth-1)}
	case "object":
		members := map[string]any{}
		for _, name := range distinct(t, "members", 3) {
			members[name] = valueType(t, depth-1)
		}
		return []any{kind, members}
	case "tuple":
		members := []any{}
		for range rapid.IntRange(0, 2).Draw(t, "length") {
			members = append(members, valueType(t, depth-1))
		}
		return []any{kind, members}
	default:
		return kind
	}
}
