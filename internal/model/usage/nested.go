package usage

import (
	"slices"

	"github.com/sdkloom/sdkloom/schema"
)

// Reaching returns the objects, of pkg and of the packages it depends on, that have a wanted
// property or lead to one that has. Step returns the object that a type leads to, or nil.
func Reaching(pkg *schema.Package, wanted func(*schema.Property) bool, step func(*schema.Type) *schema.Object) map[*schema.Object]bool {
	var objects, found []*schema.Object
	for packages, i := []*schema.Package{pkg}, 0; i < len(packages); i++ {
		objects = append(objects, packages[i].Objects...)
		for _, dependency := range packages[i].Dependencies {
			if !slices.Contains(packages, dependency) {
				packages = append(packages, dependency)
			}
		}
	}
	for _, object := range objects {
		if slices.ContainsFunc(object.Properties, wanted) {
			found = append(found, object)
		}
	}
	if len(found) == 0 {
		return nil
	}
	holders := map[*schema.Object][]*schema.Object{}
	for _, holder := range objects {
		for _, p := range holder.Properties {
			if held := step(p.Type); held != nil {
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
