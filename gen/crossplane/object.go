package crossplane

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/tf/tfshape"
)

// object is a resource or an object inside one, with its own descriptions.
type object struct {
	fields []*field
	shape  *shape

	settable       bool // some field is
	observed       bool // some field belongs in an observation
	computedSecret bool // at any depth
}

// shape is what the objects of a resource share when they differ only in their descriptions.
type shape struct {
	id int
	// name starts the names of the shape's structs. It is the shortest path to the shape.
	name string
	// object is the one at that path.
	object *object
}

// field is an attribute or a nested block.
type field struct {
	*tfshape.Field
	// goName and key are empty if no struct holds the field.
	goName string
	key    string
	// object is at the bottom of the field's type, or nil.
	object *object
	// externalName marks the field that travels in an annotation.
	externalName bool
	// conflicts names the siblings that cannot be set together with this field.
	conflicts []string
}

// secret reports whether the field's value is kept out of the resource.
func (f *field) secret() bool { return f.Sensitive || f.WriteOnly }

// single reports whether the field is a list or set of at most one block, which Go holds as that block.
func (f *field) single() bool {
	return f.IsBlock() && f.MaxItems == 1 && (f.Type.Kind == tfshape.KindList || f.Type.Kind == tfshape.KindSet)
}

// heldType is the field's type as Go and manifests have it.
func (f *field) heldType() *tfshape.Type {
	if f.single() {
		return f.Type.Elem
	}
	return f.Type
}

// unordered reports whether the field's objects are in a set, where position does not identify them.
func (f *field) unordered() bool {
	for t := f.heldType(); t != nil; t = t.Elem {
		if t.Kind == tfshape.KindSet {
			return true
		}
	}
	return false
}

// observed reports whether an observation holds the field.
func (f *field) observed() bool {
	switch {
	case f.secret() || f.externalName:
		return false
	case !f.Settable():
		return true
	}
	// The status of a set says which element each computed secret belongs to.
	return f.object != nil && (f.object.observed || f.object.computedSecret && f.unordered())
}

type objectPlanner struct {
	camelCase bool
	id        *tfshape.Field
	objects   map[*tfshape.Object]*object
	shapes    map[string]*shape // by signature
}

func (r *resource) planObjects() {
	p := objectPlanner{camelCase: r.flavor.CamelCase, objects: map[*tfshape.Object]*object{}, shapes: map[string]*shape{}}
	if id := r.ID; id != nil && !id.Sensitive && !id.WriteOnly && isScalar(id.Type) {
		p.id = id
	}
	r.root = p.object(r.Object, true)
	r.nameShapes()
}

func (p *objectPlanner) object(view *tfshape.Object, atRoot bool) *object {
	if o := p.objects[view]; o != nil {
		return o
	}
	o := &object{}
	for _, member := range view.Fields {
		f := &field{Field: member, externalName: member == p.id}
		if inner := member.Type.Leaf().Object; inner != nil {
			f.object = p.object(inner, false)
		}
		o.fields = append(o.fields, f)
		o.settable = o.settable || f.Settable()
		o.observed = o.observed || f.observed()
		o.computedSecret = o.computedSecret || f.secret() && f.Computed || f.object != nil && f.object.computedSecret
	}
	p.nameFields(o)
	o.findConflicts(atRoot)

	signature := o.signature()
	if p.shapes[signature] == nil {
		p.shapes[signature] = &shape{id: len(p.shapes)}
	}
	o.shape, p.objects[view] = p.shapes[signature], o
	return o
}

// nameFields names the provider's own fields first, and then the references to Secrets.
func (p *objectPlanner) nameFields(o *object) {
	goNames, keys := scope{"DeepCopy": true, "DeepCopyInto": true}, scope{}
	name := func(f *field, name string) {
		f.goName = goNames.claim(pascal(name), itself)
		f.key = keys.claim(manifestKey(name, p.camelCase), itself)
	}
	for _, f := range o.fields {
		if !f.secret() && !f.externalName {
			name(f, f.Name)
		}
	}
	for _, f := range o.fields {
		if f.secret() && f.Settable() {
			name(f, f.Name+"_secret_ref")
		}
	}
}

// findConflicts keeps the conflicts between siblings, and makes them mutual.
func (o *object) findConflicts(atRoot bool) {
	names := func(a, b *field) bool {
		return slices.ContainsFunc(a.ConflictsWith, func(path string) bool {
			return atRoot && path == b.Name || !atRoot && strings.HasSuffix(path, "."+b.Name)
		})
	}
	for _, a := range o.fields {
		for _, b := range o.fields {
			if a != b && a.Settable() && b.Settable() && (names(a, b) || names(b, a)) {
				a.conflicts = append(a.conflicts, b.Name)
			}
		}
	}
}

// signature spells out all that the object's Go code depends on.
func (o *object) signature() string {
	var text []byte
	for _, f := range o.fields {
		text = fmt.Appendf(text, "%q %q %q %d %d %s", f.Name, f.flags(), f.conflicts, f.MinItems, f.MaxItems, typeSignature(f.Type, f.object))
	}
	return string(text)
}

func typeSignature(t *tfshape.Type, leaf *object) []byte {
	text := fmt.Appendf(nil, "%d %#v (", t.Kind, t.Enum)
	switch {
	case t.Elem != nil:
		text = append(text, typeSignature(t.Elem, leaf)...)
	case leaf != nil:
		text = fmt.Append(text, leaf.shape.id)
	case t.Object != nil: // inside a tuple
		for _, f := range t.Object.Fields {
			text = fmt.Appendf(text, "%q %s", f.Name, typeSignature(f.Type, nil))
		}
	}
	for _, elem := range t.Elems {
		text = append(text, typeSignature(elem, nil)...)
	}
	return append(text, ')')
}

// nameShapes names the resource's type and then its shapes, level by level.
func (r *resource) nameShapes() {
	names := scope{}
	for _, name := range fixedNames {
		names[name] = true
	}
	structNames := func(name string) []string {
		return []string{name + string(parameters), name + string(observation), name + string(state)}
	}
	if r.typeName = r.kind; names[r.kind] {
		r.typeName += "Resource"
	}
	r.typeName = names.claim(r.typeName, func(name string) []string {
		return append(structNames(name), name, name+"List", name+"Spec", name+"Status", "Encode"+name, "Decode"+name, "Merge"+name)
	})

	r.root.shape.name, r.root.shape.object = r.typeName, r.root
	r.shapes = []*shape{r.root.shape}
	for i := 0; i < len(r.shapes); i++ {
		prefix := r.shapes[i].name
		if i == 0 {
			prefix = ""
		}
		for _, f := range r.shapes[i].object.fields {
			if f.object != nil && f.object.shape.object == nil {
				f.object.shape.name, f.object.shape.object = names.claim(prefix+pascal(f.Name), structNames), f.object
				r.shapes = append(r.shapes, f.object.shape)
			}
		}
	}
}

func isScalar(t *tfshape.Type) bool { return t.Kind >= tfshape.KindBool && t.Kind <= tfshape.KindJSON }
