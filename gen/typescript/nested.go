package typescript

import (
	"slices"

	"github.com/sdkloom/sdkloom/schema"
)

// reaching returns the objects that have a property for which wanted is true, or that lead to one.
// The step function returns the object that a property's type leads to, or nil.
func reaching(objects []*schema.Object, wanted func(*schema.Property) bool, step func(*schema.Type) *schema.Object) map[*schema.Object]bool {
	holders := map[*schema.Object][]*schema.Object{}
	var found []*schema.Object
	for pending := slices.Clone(objects); len(pending) > 0; pending = pending[1:] {
		holder := pending[0]
		for _, p := range holder.Properties {
			if wanted(p) {
				found = append(found, holder)
			}
			if held := step(p.Type); held != nil {
				if holders[held] == nil && held.Package != objects[0].Package {
					pending = append(pending, held)
				}
				holders[held] = append(holders[held], holder)
			}
		}
	}
	reached := map[*schema.Object]bool{}
	for ; len(found) > 0; found = found[1:] {
		if !reached[found[0]] {
			reached[found[0]] = true
			found = append(found, holders[found[0]]...)
		}
	}
	return reached
}

// objectsWithDefaults does not look into collections or unions, where no defaults are applied.
func (s *sdk) objectsWithDefaults() map[*schema.Object]bool {
	return reaching(s.pkg.Objects, (*schema.Property).HasDefault, func(t *schema.Type) *schema.Object { return t.Object })
}

// maxReplaceSteps bounds the search for paths, of which a few types can have exponentially many.
const maxReplaceSteps = 100_000

// replaceSearch lists the paths to a resource's outputs that are marked replaceOnChanges.
type replaceSearch struct {
	leads   map[*schema.Object]bool
	entered []*schema.Object
	steps   int
	paths   []string
}

func elementObject(t *schema.Type) *schema.Object {
	for t.Elem != nil {
		t = t.Elem
	}
	return t.Object
}

func (s *sdk) planReplaceOnChanges() {
	objects := s.pkg.Objects
	for _, dependency := range s.pkg.Dependencies {
		objects = slices.Concat(objects, dependency.Objects)
	}
	leads := reaching(objects, func(p *schema.Property) bool { return p.ReplaceOnChanges }, elementObject)
	s.root.walk(func(m *module) {
		for _, r := range m.resources {
			search := replaceSearch{leads: leads}
			if search.visit("", r.Outputs); search.steps > maxReplaceSteps {
				s.diagnostics.Errorf(r.Pos, "%q has too many paths to properties with replaceOnChanges; mark a property further out", r.Token)
			}
			r.replaceOnChanges = search.paths
		}
	})
}

func (r *replaceSearch) visit(prefix string, properties []*schema.Property) {
	for _, p := range properties {
		if r.steps++; r.steps > maxReplaceSteps {
			return
		}
		if p.ReplaceOnChanges {
			r.paths = append(r.paths, prefix+p.Name)
			continue
		}
		held := elementObject(p.Type)
		if !r.leads[held] || slices.Contains(r.entered, held) {
			continue
		}
		separator := "."
		switch p.Type.Kind {
		case schema.KindArray:
			separator = "[*]."
		case schema.KindMap:
			separator = ".*."
		default:
		}
		r.entered = append(r.entered, held)
		r.visit(prefix+p.Name+separator, held.Properties)
		r.entered = r.entered[:len(r.entered)-1]
	}
}

// leadsBack reports whether t is the resource r, or one whose outputs lead to r in the same way.
func leadsBack(t *schema.Type, r *schema.Resource) bool {
	if t.Kind != schema.KindResource && t.Kind != schema.KindUnion {
		return false
	}
	seen := map[*schema.Resource]bool{}
	for pending := []*schema.Type{t}; len(pending) > 0; pending = pending[1:] {
		switch next := pending[0]; {
		case next.Kind == schema.KindUnion:
			pending = append(pending, next.Union.Members...)
		case next.Kind == schema.KindResource && !seen[next.Resource]:
			seen[next.Resource] = true
			for _, p := range next.Resource.Outputs {
				pending = append(pending, p.Type)
			}
		}
	}
	return seen[r]
}
