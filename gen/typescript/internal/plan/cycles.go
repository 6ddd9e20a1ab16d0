package plan

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/schema"
)

// IsCircular reports whether an output does without the members of its value, whose types the compiler could not work out.
func (r *Resource) IsCircular(output *schema.Property) bool {
	return slices.Contains(r.circular, output)
}

// findCircularOutputs spares those that were released with members. They formed no cycle then, so each cycle has a newer one.
func (s *Plan) findCircularOutputs(r *Resource) {
	for _, p := range r.Outputs.Properties {
		held := liftedResources(nil, p.Type, false)
		if len(held) == 0 {
			continue
		}
		var tokens []string
		for _, resource := range held {
			tokens = append(tokens, resource.Token)
		}
		if key, value := pinHasMembers+p.Name, strings.Join(tokens, " "); r.Pins[key] == value || !leadBack(held, r.Resource) {
			s.Note(r.Decl, key, value)
		} else {
			r.circular = append(r.circular, p)
		}
	}
}

// leadBack reports whether r is among the resources, or among those that their outputs lead to.
func leadBack(pending []*schema.Resource, r *schema.Resource) bool {
	seen := map[*schema.Resource]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		if next := pending[0]; !seen[next] {
			seen[next] = true
			for _, p := range next.Outputs {
				pending = liftedResources(pending, p.Type, false)
			}
		}
	}
	return seen[r]
}

// liftedResources appends the resources whose members the compiler works out as soon as it meets an
// output of t. It looks through unions and one collection, and leaves what is deeper for later.
func liftedResources(found []*schema.Resource, t *schema.Type, inCollection bool) []*schema.Resource {
	switch {
	case t.Kind == schema.KindResource:
		return append(found, t.Resource)
	case t.Kind == schema.KindUnion:
		for _, member := range t.Union.Members {
			found = liftedResources(found, member, inCollection)
		}
	case t.Elem != nil && !inCollection:
		return liftedResources(found, t.Elem, true)
	}
	return found
}
