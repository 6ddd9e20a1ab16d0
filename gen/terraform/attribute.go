package terraform

import (
	"encoding/json"
	"slices"

	"github.com/sdkloom/sdkloom/internal/tf/tfview"
)

// attribute is one schema.Schema: a copy of a field, narrowed to what helper/schema accepts.
type attribute struct {
	tfview.Field
	// origin is the name in the Terraform view, which ConflictsWith uses.
	origin string
	goName string
	// nested is the schema map of the items, if they are objects. Type is then a list or a set.
	nested *schemaMap
	// attributeMode makes a list or set of objects an attribute, where it would be a block.
	attributeMode bool
	// single is set if the model holds the only item in place of a slice.
	single bool
	isID   bool
	// conflicts is ConflictsWith as the SDK spells it.
	conflicts []string
}

// attribute adds a field to s.
func (pl *planner) attribute(s *schemaMap, f *tfview.Field, where setting, owner string) *attribute {
	a := &attribute{Field: *f, origin: f.Name}
	s.attributes = append(s.attributes, a)
	a.Description = pl.text(a.Description)

	if why := inexpressible(a.Type); why != "" {
		s.warnings.Warnf(a.Pos, "%q is %s, which helper/schema cannot express, so it becomes a JSON string", a.Name, why)
		a.Sensitive = a.Sensitive || holdsSensitive(a.Type, map[*tfview.Object]bool{})
		a.Type, a.Form = &tfview.Type{Kind: tfview.KindJSON}, tfview.FormAttribute
		if a.Default != nil {
			text, _ := json.Marshal(a.Default) // It is a finite number, a boolean or a string.
			a.Default = string(text)
		}
	}
	if a.Type.Kind == tfview.KindObject {
		if !a.IsBlock() {
			s.warnings.Warnf(a.Pos, "%q is a single object, which helper/schema cannot express, so it becomes a list of one", a.Name)
		}
		a.Type, a.MaxItems = &tfview.Type{Kind: tfview.KindList, Elem: a.Type}, 1
	}
	if a.Type.Leaf().Kind == tfview.KindObject {
		a.single = a.MaxItems == 1
		a.attributeMode = where.attributeMode || !a.IsBlock() && a.Settable()
		stored := where.stored || a.attributeMode || a.Computed || a.Type.Kind == tfview.KindSet
		a.nested = pl.nested(a.Type.Elem.Object, setting{a.attributeMode, stored}, owner+goName(a.Name))
		// Terraform hides an attribute only as a whole.
		a.Sensitive = a.Sensitive || a.nested.sensitive && (a.attributeMode || !a.Settable())
	}

	if !a.Settable() || a.Type.Kind != tfview.KindList && a.Type.Kind != tfview.KindSet {
		a.MinItems, a.MaxItems = 0, 0
	}
	if a.Type.Elem != nil {
		a.Default, a.DefaultEnv = nil, nil
	}
	if a.Default != nil {
		a.Required, a.Optional, a.Computed = false, true, false
	}
	if a.WriteOnly && (where.stored || a.Type.Elem != nil || a.Computed || a.ForceNew || a.Default != nil || len(a.DefaultEnv) > 0) {
		s.warnings.Warnf(a.Pos, "helper/schema does not let %q be write-only, so it is stored in the state, as sensitive", a.Name)
		a.WriteOnly, a.Sensitive = false, true
	}
	s.sensitive = s.sensitive || a.Sensitive || a.nested != nil && a.nested.sensitive
	return a
}

// inexpressible names what helper/schema lacks for t, or returns "".
func inexpressible(t *tfview.Type) string {
	switch leaf := t.Leaf(); {
	case leaf.Kind == tfview.KindJSON:
		return leaf.Why
	case leaf.Kind == tfview.KindDynamic:
		return "of a dynamic type"
	case leaf.Kind == tfview.KindTuple:
		return "a tuple"
	case leaf.Kind == tfview.KindObject && t.Kind == tfview.KindMap:
		return "a map of objects"
	case leaf.Kind == tfview.KindObject && t != leaf && t.Elem != leaf:
		return "a collection of collections of objects"
	}
	for ; t.Elem != nil; t = t.Elem {
		if t.Kind == tfview.KindMap && t.Elem.Elem != nil {
			return "a map of collections"
		}
	}
	return ""
}

func holdsSensitive(t *tfview.Type, seen map[*tfview.Object]bool) bool {
	o := t.Leaf().Object
	if o == nil || seen[o] {
		return false
	}
	seen[o] = true
	return slices.ContainsFunc(o.Fields, func(f *tfview.Field) bool { return f.Sensitive || holdsSensitive(f.Type, seen) })
}

// isPointer reports whether the model needs a pointer to tell unset from zero.
func (a *attribute) isPointer() bool {
	return (a.Type.Elem == nil || a.single) && !a.Required && a.Default == nil && !a.isID
}

func (a *attribute) nestedModel() string {
	if a.nested == nil {
		return ""
	}
	return a.nested.model.name
}

// rank puts the ID first.
func (a *attribute) rank() int {
	if a.isID {
		return 0
	}
	return 1
}

// tag returns the "tf" tag, which the support package reads.
func (a *attribute) tag() string {
	tag := a.Name
	switch {
	case a.isID:
		return tag + ",id"
	case a.WriteOnly:
		return tag + ",writeonly"
	case a.IsBlock() && !a.attributeMode:
		tag += ",block"
	}
	if a.Computed || len(a.DefaultEnv) > 0 {
		tag += ",filled"
	}
	return tag
}
