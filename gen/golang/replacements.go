package golang

import (
	"slices"

	"github.com/sdkloom/sdkloom/schema"
)

// The paths through nested types can be exponentially many. This bounds the search in one resource.
const maxReplacementSteps = 100_000

// findReplacements lists, for each resource, the properties at any depth whose change replaces it.
func (p *plan) findReplacements() {
	search := replacementSearch{entered: map[replacementStep]bool{}, fruitful: p.fruitfulObjects()}
	for _, d := range p.decls {
		if d.kind != resourceDecl {
			continue
		}
		search.paths, search.steps = nil, 0
		if search.walk("", d.outputs.properties); search.steps > maxReplacementSteps {
			p.diagnostics.Errorf(d.source.Pos, "%q has more than %d paths toward properties with \"replaceOnChanges\"; "+
				"set it on a property that holds them instead", d.source.Token, maxReplacementSteps)
			return
		}
		slices.Sort(search.paths)
		d.replaceOnChanges = search.paths
	}
}

// fruitfulObjects returns the objects that lead to a property with replaceOnChanges.
func (p *plan) fruitfulObjects() map[*schema.Object]bool {
	var objects, found []*schema.Object
	for pkg := range p.plans {
		objects = append(objects, pkg.Objects...)
	}
	for _, o := range objects {
		if slices.ContainsFunc(o.Properties, func(p *schema.Property) bool { return p.ReplaceOnChanges }) {
			found = append(found, o)
		}
	}
	if found == nil {
		return nil
	}
	holders := map[*schema.Object][]*schema.Object{}
	for _, o := range objects {
		for _, property := range o.Properties {
			if inner := leafOf(property.Type).Object; inner != nil {
				holders[inner] = append(holders[inner], o)
			}
		}
	}
	fruitful := map[*schema.Object]bool{}
	for i := 0; i < len(found); i++ {
		if o := found[i]; !fruitful[o] {
			fruitful[o], found = true, append(found, holders[o]...)
		}
	}
	return fruitful
}

type replacementSearch struct {
	fruitful map[*schema.Object]bool
	entered  map[replacementStep]bool
	paths    []string
	steps    int
}

// replacementStep is what may not repeat along a path. As in Pulumi's SDK, an object may come again in another shape.
type replacementStep struct {
	object   *schema.Object
	shape    string
	required bool
}

func (s *replacementSearch) walk(prefix string, properties []*schema.Property) {
	for _, property := range properties {
		if property.ReplaceOnChanges {
			s.paths = append(s.paths, prefix+property.Name)
			s.steps++
			continue
		}
		if !s.fruitful[leafOf(property.Type).Object] || s.steps > maxReplacementSteps {
			continue
		}
		leaf, shape := collectionOf(property.Type)
		if step := (replacementStep{leaf.Object, shape, property.Required}); !s.entered[step] {
			s.entered[step] = true
			s.steps++
			s.walk(prefix+property.Name+wildcards(property.Type)+".", leaf.Object.Properties)
			delete(s.entered, step)
		}
	}
}

// wildcards spells the way to every element of a type's collections.
func wildcards(t *schema.Type) string {
	switch t.Kind {
	case schema.KindArray:
		return "[*]" + wildcards(t.Elem)
	case schema.KindMap:
		return ".*" + wildcards(t.Elem)
	default:
		return ""
	}
}
