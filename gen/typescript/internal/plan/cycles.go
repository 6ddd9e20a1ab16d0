package plan

import "github.com/sdkloom/sdkloom/schema"

// LeadsBack reports whether t holds the resource r, or one whose outputs lead to r in the same way.
func LeadsBack(t *schema.Type, r *schema.Resource) bool {
	pending := liftedResources(nil, t, false)
	if len(pending) == 0 {
		return false
	}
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
