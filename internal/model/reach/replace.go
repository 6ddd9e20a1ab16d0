package reach

import (
	"slices"

	"github.com/sdkloom/sdkloom/schema"
)

// Replacements finds the properties of one package that are marked replaceOnChanges.
type Replacements struct {
	leads map[*schema.Object]bool
}

// NewReplacements learns which objects are worth entering.
func NewReplacements(pkg *schema.Package) Replacements {
	return Replacements{Holders(pkg, func(p *schema.Property) bool { return p.ReplaceOnChanges }, elementObject)}
}

// maxSteps bounds a search, since a few types can have exponentially many paths through them.
const maxSteps = 100_000

// Paths returns the property paths for a resource's option replaceOnChanges, spelt as Pulumi's
// generator does: of nested collections only the outermost shows. It reports too many as an error.
func (r Replacements) Paths(resource *schema.Resource, diagnostics *schema.Diagnostics) []string {
	search := pathSearch{leads: r.leads}
	if search.visit("", resource.Outputs); search.steps > maxSteps {
		diagnostics.Errorf(resource.Pos, "%q has too many paths to properties with replaceOnChanges; mark a property further out", resource.Token)
		return nil
	}
	return search.paths
}

type pathSearch struct {
	leads   map[*schema.Object]bool
	entered []*schema.Property
	steps   int
	paths   []string
}

func elementObject(t *schema.Type) *schema.Object {
	for t.Elem != nil {
		t = t.Elem
	}
	return t.Object
}

// sameType says where a path through a recursive type ends: not at the same object, but at the
// same object in the same collections, and as optional as before.
func sameType(p, q *schema.Property) bool {
	a, b := p.Type, q.Type
	for a.Elem != nil && a.Kind == b.Kind {
		a, b = a.Elem, b.Elem
	}
	return a.Kind == b.Kind && a.Object == b.Object && p.Required == q.Required
}

// pathStep names a property or, if it is a collection, each of its elements.
func pathStep(p *schema.Property) string {
	switch p.Type.Kind {
	case schema.KindArray:
		return p.Name + "[*]"
	case schema.KindMap:
		return p.Name + ".*"
	default:
		return p.Name
	}
}

func (s *pathSearch) visit(prefix string, properties []*schema.Property) {
	for _, p := range properties {
		if s.steps++; s.steps > maxSteps {
			return
		}
		if p.ReplaceOnChanges {
			s.paths = append(s.paths, prefix+pathStep(p))
			continue
		}
		held := elementObject(p.Type)
		if !s.leads[held] || slices.ContainsFunc(s.entered, func(outer *schema.Property) bool { return sameType(outer, p) }) {
			continue
		}
		s.entered = append(s.entered, p)
		s.visit(prefix+pathStep(p)+".", held.Properties)
		s.entered = s.entered[:len(s.entered)-1]
	}
}
