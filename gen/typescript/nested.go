package typescript

import (
	"github.com/sdkloom/sdkloom/internal/model/usage"
	"github.com/sdkloom/sdkloom/schema"
)

// objectsWithDefaults does not look into collections or unions, where no defaults are applied.
func (s *sdk) objectsWithDefaults() map[*schema.Object]bool {
	return usage.Reaching(s.pkg, (*schema.Property).HasDefault, func(t *schema.Type) *schema.Object { return t.Object })
}

func (s *sdk) planReplaceOnChanges() {
	replacements := usage.NewReplacements(s.pkg)
	s.root.walk(func(m *module) {
		for _, r := range m.resources {
			r.replaceOnChanges = replacements.Paths(r.Resource, &s.diagnostics)
		}
	})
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
