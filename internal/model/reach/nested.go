package reach

import (
	"slices"

	"github.com/sdkloom/sdkloom/schema"
)

// Holders returns the objects, of pkg and of the packages it depends on, that have a wanted
// property or lead to one that has. Step returns the object that a type leads to, or nil.
func Holders(pkg *schema.Package, wanted func(*schema.Property) bool, step func(*schema.Type) *schema.Object) map[*schema.Object]bool {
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

// EachType calls visit for every type that the package spells out, with the place of its property or function.
func EachType(pkg *schema.Package, visit func(schema.Pos, *schema.Type)) {
	properties := slices.Clone(pkg.Config)
	objects := slices.Clone(pkg.Objects)
	for _, r := range append([]*schema.Resource{pkg.Provider}, pkg.Resources...) {
		properties, objects = append(append(properties, r.Inputs...), r.Outputs...), append(objects, r.State)
	}
	for _, f := range pkg.Functions {
		objects = append(objects, f.Inputs, f.Outputs)
		if f.Returns != nil {
			properties = append(properties, &schema.Property{Pos: f.Pos, Type: f.Returns})
		}
	}
	for _, object := range objects {
		if object != nil {
			properties = append(properties, object.Properties...)
		}
	}
	for _, p := range properties {
		p.Type.Walk(func(t *schema.Type) { visit(p.Pos, t) })
	}
}
