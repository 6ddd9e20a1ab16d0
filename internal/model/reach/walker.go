// Package reach follows properties through a schema's types, to learn what each leads to.
package reach

import "github.com/sdkloom/sdkloom/schema"

// Use is a set of ways in which a type is reached. A flavor may define further bits from [Custom] up.
type Use uint8

// The ways in which a type is reached.
const (
	Input Use = 1 << iota
	Output
	// Optional means that the value, or an object around it, may be absent.
	// An element of an array or a map starts afresh.
	Optional
	Custom
)

// Walker visits what properties lead to. It enters each object once for each use.
type Walker struct {
	// Visit is called for each type on the way, and returns the use of what is inside the type.
	Visit func(t *schema.Type, use Use) Use
	// BeforeProperty, if set, may change the use of a property and of those after it in the list.
	BeforeProperty func(p *schema.Property, use Use) Use

	entered map[entry]struct{}
	pending []entry
}

type entry struct {
	object *schema.Object
	use    Use
}

// Properties visits the types of the properties, and all that they lead to.
func (w *Walker) Properties(properties []*schema.Property, use Use) {
	w.properties(properties, use)
	w.drain()
}

// Type visits t and all that it leads to.
func (w *Walker) Type(t *schema.Type, use Use) {
	w.walk(t, use)
	w.drain()
}

func (w *Walker) drain() {
	for len(w.pending) > 0 {
		next := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		w.properties(next.object.Properties, next.use)
	}
}

func (w *Walker) properties(properties []*schema.Property, use Use) {
	for _, p := range properties {
		if w.BeforeProperty != nil {
			use = w.BeforeProperty(p, use)
		}
		if p.Required {
			w.walk(p.Type, use)
		} else {
			w.walk(p.Type, use|Optional)
		}
	}
}

func (w *Walker) walk(t *schema.Type, use Use) {
	use = w.Visit(t, use)
	switch t.Kind {
	case schema.KindArray, schema.KindMap:
		w.walk(t.Elem, use&^Optional)
	case schema.KindUnion:
		for _, member := range t.Union.Members {
			w.walk(member, use)
		}
	case schema.KindObject:
		next := entry{t.Object, use}
		if _, ok := w.entered[next]; !ok {
			if w.entered == nil {
				w.entered = map[entry]struct{}{}
			}
			w.entered[next] = struct{}{}
			w.pending = append(w.pending, next)
		}
	default:
	}
}
