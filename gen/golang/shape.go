package golang

import (
	"cmp"
	"strings"

	"github.com/sdkloom/sdkloom/schema"
)

// collectionOf returns what is inside all the arrays and maps of t, and their shape.
func collectionOf(t *schema.Type) (leaf *schema.Type, shape string) {
	switch t.Kind {
	case schema.KindArray:
		leaf, shape = collectionOf(t.Elem)
		return leaf, shape + "Array"
	case schema.KindMap:
		leaf, shape = collectionOf(t.Elem)
		return leaf, shape + "Map"
	default:
		return t, ""
	}
}

func leafOf(t *schema.Type) *schema.Type {
	for t.Kind == schema.KindArray || t.Kind == schema.KindMap {
		t = t.Elem
	}
	return t
}

// innerShape drops the outermost pointer or collection.
func innerShape(shape string) string {
	return shape[:strings.LastIndexAny(shape, "PAM")]
}

// outerPrefix spells the outermost pointer or collection of a shape in Go.
func outerPrefix(shape string) string {
	switch {
	case strings.HasSuffix(shape, "Array"):
		return "[]"
	case strings.HasSuffix(shape, "Map"):
		return "map[string]"
	default:
		return "*"
	}
}

// shapePrefix spells a whole shape in Go.
func shapePrefix(shape string) string {
	if shape == "" {
		return ""
	}
	return outerPrefix(shape) + shapePrefix(innerShape(shape))
}

func shapeDepth(shape string) int { return strings.Count(shape, "Array") + strings.Count(shape, "Map") }

// compareVariants puts the value first, then its pointer, then collections by depth.
func compareVariants(a, b variant) int {
	return cmp.Or(cmp.Compare(shapeDepth(a.shape), shapeDepth(b.shape)), cmp.Compare(a.shape, b.shape))
}

// builtinKind returns the kind that stands for t in Go, if t is not a named type or a collection.
// A union is the primitive of its first enum, or else anything.
func builtinKind(t *schema.Type) schema.Kind {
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

// builtin is how Go and Pulumi's runtime spell a kind.
type builtin struct{ plain, stem string }

var builtins = [...]builtin{
	schema.KindAny:     {"interface{}", ""},
	schema.KindBool:    {"bool", "Bool"},
	schema.KindInt:     {"int", "Int"},
	schema.KindNumber:  {"float64", "Float64"},
	schema.KindString:  {"string", "String"},
	schema.KindAsset:   {"pulumi.AssetOrArchive", "AssetOrArchive"},
	schema.KindArchive: {"pulumi.Archive", "Archive"},
}

// runtimeHas reports whether the runtime has types for such a collection of its builtins.
func runtimeHas(shape string) bool { return shapeDepth(shape) <= 3 && shape != "MapArrayArray" }

// isDeepCollection reports whether the runtime's types for a collection came with [model.DeepCollections].
func isDeepCollection(kind schema.Kind, shape string) bool {
	cameEarlier := kind == schema.KindString && shape == "MapMapMap" || kind == schema.KindAny && shape == "ArrayArrayMap"
	return shapeDepth(shape) == 3 && !cameEarlier
}
