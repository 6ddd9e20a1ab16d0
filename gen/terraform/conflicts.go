package terraform

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/tf/tfview"
)

// resolveConflicts spells each ConflictsWith path as the SDK does, and drops those that it would refuse.
// A schema map that several entities share keeps a path only if it means the same in all of them.
func resolveConflicts(entities []*entity) {
	type reference struct {
		from *attribute
		path string
	}
	keys := map[reference]string{}
	for _, e := range entities {
		e.root.walk(map[*schemaMap]bool{}, func(s *schemaMap) {
			for _, a := range s.attributes {
				for _, path := range a.ConflictsWith {
					key, problem := conflictKey(e.root, a, path)
					earlier, seen := keys[reference{a, path}]
					switch {
					case !seen && problem == "":
						keys[reference{a, path}], a.conflicts = key, append(a.conflicts, key)
						continue
					case seen && key == earlier, seen && earlier == "":
						continue
					case problem == "":
						problem = "the path leads elsewhere in another resource that has this type"
					}
					keys[reference{a, path}] = ""
					a.conflicts = slices.DeleteFunc(a.conflicts, func(key string) bool { return key == earlier })
					s.warnings.Warnf(a.Pos, "the conflict of %q with %q in %s is left out: %s", a.Name, path, e.view.Name, problem)
				}
			}
		})
	}
}

func conflictKey(root *schemaMap, from *attribute, path string) (key, problem string) {
	if !from.Optional {
		return "", "only an optional attribute can have one"
	}
	var target *attribute
	var steps []string
	within := root
	for name := range strings.SplitSeq(path, ".") {
		if target != nil {
			if within = target.nested; within != nil && (target.Type.Kind != tfview.KindList || target.MaxItems != 1) {
				return "", "helper/schema follows a path only through lists of at most one item"
			}
		}
		index := -1
		if within != nil {
			index = slices.IndexFunc(within.attributes, func(a *attribute) bool { return a.origin == name })
		}
		if index < 0 {
			return "", "there is no such attribute"
		}
		target = within.attributes[index]
		steps = append(steps, target.Name)
	}
	switch {
	case target == from:
		return "", "that is the attribute itself"
	case target.Required || target.isID:
		return "", "that attribute is always set"
	}
	return strings.Join(steps, ".0."), ""
}
