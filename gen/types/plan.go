package types

import (
	"cmp"
	"slices"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/schema"
)

// A declaration is an enum, or else a record of properties.
type declaration struct {
	origin     *schema.Decl
	enum       *schema.Enum
	properties []*schema.Property
	// part is "Inputs" or "Outputs" for a side of a resource or a function, and empty for a named type.
	part string

	name        string
	group       string // the module, after the package's name if that is another package
	description string
	selected    bool
}

// A plan holds the declarations of a whole package, so that a selection changes no name.
type plan struct {
	declarations []*declaration // those with the first claim to a name come first
	named        map[*schema.Decl]*declaration
	scope        *naming.Scope
}

// newPlan names the declarations of pkg. The function identifier adapts a name to the language.
func newPlan(pkg *schema.Package, only *gen.Selection, scope *naming.Scope, identifier func(string) string) *plan {
	p := &plan{named: map[*schema.Decl]*declaration{}, scope: scope}
	for _, object := range pkg.Objects {
		p.addType(&object.Decl, object.Properties, nil)
	}
	for _, enum := range pkg.Enums {
		p.addType(&enum.Decl, nil, enum)
	}
	slices.SortStableFunc(p.declarations, func(a, b *declaration) int {
		return cmp.Or(cmp.Compare(a.origin.Module, b.origin.Module), cmp.Compare(a.origin.Token, b.origin.Token))
	})
	for _, resource := range pkg.Resources {
		p.addParts(&resource.Decl, "resource", resource.Inputs, resource.Outputs)
	}
	for _, function := range pkg.Functions {
		if !function.IsMethod {
			p.addParts(&function.Decl, "function", propertiesOf(function.Inputs), propertiesOf(function.Outputs))
		}
	}
	p.addForeignTypes(only)

	for _, d := range p.declarations {
		d.group = d.origin.Module
		if d.origin.Package != pkg {
			d.group = d.origin.Package.Name + "/" + d.group
		}
		d.name = scope.Claim(identifier(exportedName(d.group + "/" + d.origin.Name() + "/" + d.part)))
	}
	return p
}

func (p *plan) addType(origin *schema.Decl, properties []*schema.Property, enum *schema.Enum) {
	d := &declaration{origin: origin, enum: enum, properties: properties, description: origin.Description}
	p.named[origin] = d
	p.declarations = append(p.declarations, d)
}

// addParts adds the inputs and outputs of a resource or a function. Its own description is left out,
// since that tells how to use it from an SDK.
func (p *plan) addParts(origin *schema.Decl, kind string, inputs, outputs []*schema.Property) {
	add := func(part, noun string, properties []*schema.Property) {
		if len(properties) > 0 {
			description := "The " + noun + " of the " + kind + " `" + origin.Token + "`."
			p.declarations = append(p.declarations, &declaration{origin: origin, properties: properties, part: part, description: description})
		}
	}
	add("Inputs", "inputs", inputs)
	add("Outputs", "outputs", outputs)
}

func propertiesOf(object *schema.Object) []*schema.Property {
	if object == nil {
		return nil
	}
	return object.Properties
}

// addForeignTypes adds a copy of each type of another package that is referred to, and marks what is selected.
func (p *plan) addForeignTypes(only *gen.Selection) {
	own := p.declarations
	all := reach.Walker{Visit: func(t *schema.Type, _ reach.Use) reach.Use {
		switch {
		case t.Kind == schema.KindObject && p.of(t) == nil:
			p.addType(&t.Object.Decl, t.Object.Properties, nil)
		case t.Kind == schema.KindEnum && p.of(t) == nil:
			p.addType(&t.Enum.Decl, nil, t.Enum)
		}
		return 0
	}}
	selected := reach.Walker{Visit: func(t *schema.Type, _ reach.Use) reach.Use {
		if d := p.of(t); d != nil {
			d.selected = true
		}
		return 0
	}}
	for _, d := range own {
		all.Properties(d.properties, 0)
		if only.Has(d.origin) {
			d.selected = true
			selected.Properties(d.properties, 0)
		}
	}
}

// of returns the declaration of an object or an enum, and nil for any other type.
func (p *plan) of(t *schema.Type) *declaration {
	switch t.Kind {
	case schema.KindObject:
		return p.named[&t.Object.Decl]
	case schema.KindEnum:
		return p.named[&t.Enum.Decl]
	default:
		return nil
	}
}
