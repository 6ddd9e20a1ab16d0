package plan

import "github.com/sdkloom/sdkloom/schema"

// BuiltinKind returns the kind that stands for t in Go, if t is not a named type or a collection.
// A union is the primitive of its first enum, or else anything.
func BuiltinKind(t *schema.Type) schema.Kind {
	switch t.Kind {
	case schema.KindJSON:
		return schema.KindAny
	case schema.KindUnion:
		for _, member := range t.Union.Members {
			if member.Kind == schema.KindEnum {
				return member.Enum.Kind
			}
		}
		return schema.KindAny
	default:
		return t.Kind
	}
}

// Builtin is how Go and Pulumi's runtime spell a kind.
type Builtin struct{ Plain, Stem string }

// Builtins holds the spelling of each kind that is no named type and no collection.
var Builtins = [...]Builtin{
	schema.KindAny:     {"interface{}", ""},
	schema.KindBool:    {"bool", "Bool"},
	schema.KindInt:     {"int", "Int"},
	schema.KindNumber:  {"float64", "Float64"},
	schema.KindString:  {"string", "String"},
	schema.KindAsset:   {"pulumi.AssetOrArchive", "AssetOrArchive"},
	schema.KindArchive: {"pulumi.Archive", "Archive"},
}

// runtimeHas reports whether the runtime has types for such a collection of its builtins.
func runtimeHas(w Wrapping) bool {
	return w.depth() <= 3 && w != Bare.in(mapWrapper, ArrayWrapper, ArrayWrapper)
}

// isDeepCollection reports whether the runtime's types for a collection came with [model.DeepCollections].
func isDeepCollection(kind schema.Kind, w Wrapping) bool {
	switch {
	case w.depth() < 3:
		return false
	case kind == schema.KindString:
		return w != Bare.in(mapWrapper, mapWrapper, mapWrapper)
	case kind == schema.KindAny:
		return w != Bare.in(ArrayWrapper, ArrayWrapper, mapWrapper)
	default:
		return true
	}
}
