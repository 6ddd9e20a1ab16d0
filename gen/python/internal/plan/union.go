package plan

import (
	"slices"

	"github.com/sdkloom/sdkloom/schema"
)

// runtimeTellsApart reports whether an output can be annotated with a union. The runtime
// builds a value of the member that fits what it receives, so no two may fit.
func (s *SDK) runtimeTellsApart(u *schema.Union) bool {
	members := flattened(u)
	if !areScalars(members) && !s.hasOutputUnions {
		return false
	}
	if areScalars(members) && slices.ContainsFunc(members, isEnum) {
		return false // It makes no enum's member for a union.
	}
	for i, a := range members {
		for _, b := range members[:i] {
			if !areDisjoint(a, b, nil) {
				return false
			}
		}
	}
	return true
}

// standInKind is what an output is annotated with if its union cannot be.
func standInKind(u *schema.Union) schema.Kind {
	members := flattened(u)
	if !areScalars(members) {
		return schema.KindAny // The runtime refuses a list or an object where a primitive is annotated.
	}
	if i := slices.IndexFunc(members, isEnum); i >= 0 {
		return members[i].Enum.Kind
	}
	if u.Default != nil && u.Default.Kind.IsPrimitive() {
		return u.Default.Kind
	}
	return schema.KindAny
}

func flattened(u *schema.Union) (members []*schema.Type) {
	for _, member := range u.Members {
		if member.Kind == schema.KindUnion {
			members = append(members, flattened(member.Union)...)
		} else {
			members = append(members, member)
		}
	}
	return members
}

func isEnum(t *schema.Type) bool { return t.Kind == schema.KindEnum }

func areScalars(types []*schema.Type) bool {
	return !slices.ContainsFunc(types, func(t *schema.Type) bool { return !t.Kind.IsPrimitive() && t.Kind != schema.KindEnum })
}

// wireKind is the same for types whose values travel alike.
func wireKind(t *schema.Type) schema.Kind {
	kind := t.Kind
	if kind == schema.KindEnum {
		kind = t.Enum.Kind
	}
	switch kind {
	case schema.KindInt:
		return schema.KindNumber
	case schema.KindObject:
		return schema.KindMap
	default:
		return kind
	}
}

// areDisjoint reports whether no value on the wire fits both types. Entered holds the objects that are being compared.
func areDisjoint(a, b *schema.Type, entered []*schema.Object) bool {
	switch {
	case a.Kind == schema.KindUnion:
		return !slices.ContainsFunc(a.Union.Members, func(member *schema.Type) bool { return !areDisjoint(member, b, entered) })
	case b.Kind == schema.KindUnion:
		return areDisjoint(b, a, entered)
	case isAnything(a) || isAnything(b):
		return false
	case wireKind(a) != wireKind(b):
		return true
	case a.Kind == schema.KindEnum && b.Kind == schema.KindEnum:
		return !slices.ContainsFunc(a.Enum.Values, func(v *schema.EnumValue) bool {
			return slices.ContainsFunc(b.Enum.Values, func(w *schema.EnumValue) bool { return v.Value == w.Value })
		})
	case a.Kind == schema.KindResource:
		return a.Resource != b.Resource
	}
	return requiresWhatCannotFit(a, b, entered) || requiresWhatCannotFit(b, a, entered)
}

// requiresWhatCannotFit reports whether a is an object with a required property that no value of b has.
func requiresWhatCannotFit(a, b *schema.Type, entered []*schema.Object) bool {
	const most = 4 // bounds the work on recursive types
	if a.Kind != schema.KindObject || slices.Contains(entered, a.Object) || len(entered) >= most {
		return false
	}
	entered = append(slices.Clip(entered), a.Object)
	return slices.ContainsFunc(a.Object.Properties, func(p *schema.Property) bool {
		if !p.Required {
			return false
		}
		if b.Kind == schema.KindMap {
			return areDisjoint(p.Type, b.Elem, entered)
		}
		i := slices.IndexFunc(b.Object.Properties, func(other *schema.Property) bool { return other.Name == p.Name })
		if i < 0 {
			return true
		}
		other := b.Object.Properties[i]
		return p.Const != nil && other.Const != nil && p.Const != other.Const || areDisjoint(p.Type, other.Type, entered)
	})
}
