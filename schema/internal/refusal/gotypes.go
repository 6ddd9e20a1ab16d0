package refusal

import (
	"slices"

	"github.com/sdkloom/sdkloom/internal/document"
)

// goTypes finds the types for which Pulumi's Go generator writes code that does not parse.
func (c *checker) goTypes() {
	asInput := c.objectsUsedAs(inputs, state)
	allAreInputs := isTrue(c.options("go").Field("generateExtraInputTypes"))
	hasTypes := map[string]bool{}
	for _, d := range c.decls {
		if (d.kind == objectKind || d.kind == enumKind) && !d.isOverlay {
			hasTypes[c.goFolder(d)] = true
			asInput[d] = asInput[d] || allAreInputs
		}
	}
	for _, d := range c.all() {
		c.positionalInputs(d)
		for role, property := range d.generatedProperties() {
			isInput := role == inputs || role == state || asInput[d]
			if !d.isMethod && d.kind != configKind {
				c.nestedCollections(property, isInput, hasTypes)
			}
			if d.kind == objectKind || role == inputs && d.kind != functionKind {
				c.untypedDefault(property)
			}
			if d.kind != configKind {
				c.importName(d, property)
				c.externalImportName(property)
			}
		}
	}
}

// objectsUsedAs returns the object types that properties in the given roles lead to, however indirectly.
func (c *checker) objectsUsedAs(roles ...role) map[*decl]bool {
	used := map[*decl]bool{}
	var pending []*decl
	note := func(t document.Value) {
		if d := c.ownTarget(t); d != nil && d.kind == objectKind && !used[d] {
			used[d] = true
			pending = append(pending, d)
		}
	}
	for _, d := range c.all() {
		for role, property := range d.generatedProperties() {
			if slices.Contains(roles, role) {
				walkType(property, note)
			}
		}
	}
	for len(pending) > 0 {
		object := pending[0]
		pending = pending[1:]
		for _, property := range object.body.Field("properties").Members() {
			walkType(property, note)
		}
	}
	return used
}

// innermost returns the elements of nested arrays and maps, and how deep they lie.
func innermost(t document.Value) (inner document.Value, depth int) {
	for ; isSet(element(t)); depth++ {
		t = element(t)
	}
	return t, depth
}

// nestedCollections looks for collections of collections of another package's type or, in an input, of a
// resource. Pulumi tries to declare them among the types of the module of that name, if this package has any.
func (c *checker) nestedCollections(property document.Value, isInput bool, hasTypes map[string]bool) {
	walkType(property, func(t document.Value) {
		inner, depth := innermost(t)
		used := c.target(inner)
		if depth < 2 || used == nil || isTrue(inner.Field("plain")) {
			return
		}
		isResource := used.kind == resourceKind || used.kind == providerKind
		isForeignType := !isResource && used != c.ownTarget(inner)
		isDeclaredHere := isForeignType || isResource && isInput
		if isDeclaredHere && hasTypes[c.goFolder(&decl{module: c.module(used.middle)})] {
			c.refuse(golang, property.Key(), "property %q, which holds resources or another package's types in nested arrays or maps", property.Key().Text())
		}
	})
}

func (c *checker) positionalInputs(d *decl) {
	generics := c.options("go").Field("generics").Text()
	if order := d.body.Field("multiArgumentInputs"); order.Len() > 0 && d.hasOwnFile() && generics != "" && generics != "none" {
		c.refuse(golang, order.Key(), `"multiArgumentInputs" together with "generics"`)
	}
}

func (c *checker) untypedDefault(property document.Value) {
	value := property.Field("default")
	if !isSet(value) {
		value = property.Field("defaultInfo")
	}
	if !isSet(value) || isTrue(property.Field("plain")) {
		return
	}
	ref, members := property.Field("$ref").Text(), property.Field("oneOf")
	for member := range members.Elements() {
		if d := c.target(member); d != nil && d.kind == enumKind {
			return // The union is spelt as the enum's values.
		}
	}
	if isSet(members) || ref == "pulumi.json#/Any" || ref == "pulumi.json#/Json" {
		c.refuse(golang, value.Key(), "a default for a value of any type, or for a union without an enum")
	}
}
