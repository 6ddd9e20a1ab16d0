package crossplane

import (
	"slices"

	"github.com/sdkloom/sdkloom/internal/tf/tfshape"
)

// view is a choice among an object's fields. It ends the name of the struct that holds them.
type view string

const (
	// parameters are what the user can set.
	parameters view = "Parameters"
	// observation is what only the provider sets, and the blocks that lead to it.
	observation view = "Observation"
	// state is all but the secrets. The status holds the elements of a set in full, because
	// nothing else tells which of the parameters an element belongs to.
	state view = "State"
)

// member is a field as one view holds it.
type member struct {
	*field
	view view
}

func (o *object) members(v view) []member {
	var members []member
	for _, f := range o.fields {
		if f.key != "" && (v == parameters && f.Settable() || v == observation && f.observed() || v == state && !f.secret()) {
			members = append(members, member{f, v})
		}
	}
	return members
}

// inner returns the view of the member's objects.
func (m member) inner() view {
	switch {
	case m.view == parameters:
		return parameters
	case m.object.settable && (m.view == state || m.unordered()):
		return state
	}
	return observation
}

// holdsStruct reports whether one of the package's structs is at the bottom of the member's type.
func (m member) holdsStruct() bool { return m.object != nil && !m.secret() }

func (m member) structName() string { return m.object.shape.name + string(m.inner()) }

// required reports whether a manifest must have the member.
func (m member) required() bool { return m.view == parameters && m.Required }

// pointer reports whether Go holds the member behind a pointer, so that it can be unset.
func (m member) pointer() bool {
	if t := m.heldType(); !m.secret() && !isScalar(t) {
		return t.Elem == nil
	}
	return m.Optional
}

// tag returns the member's JSON tag. Collections are omitted only when nil, since an empty one is a value.
func (m member) tag() string {
	switch {
	case m.required():
		return m.key
	case m.pointer():
		return m.key + ",omitempty"
	case m.heldType().Elem != nil:
		return m.key + ",omitzero"
	}
	return m.key
}

// bounds returns the limits on the number of items that the API server is to enforce; zero is none.
func (m member) bounds() (minItems, maxItems int) {
	if kind := m.heldType().Kind; m.view != parameters || m.secret() || kind != tfshape.KindList && kind != tfshape.KindSet {
		return 0, 0
	}
	return m.MinItems, m.MaxItems
}

// distinct reports whether the API server is to refuse repeated items.
func (m member) distinct() bool {
	return m.view == parameters && !m.secret() && m.Type.Kind == tfshape.KindSet && isScalar(m.Type.Elem)
}

// allowed returns the values that the API server is to accept for t, which is the member's type or
// one inside it. Nil is any. The status takes whatever the provider says.
func (m member) allowed(t *tfshape.Type) []any {
	if m.view != parameters || m.secret() {
		return nil
	}
	var values []any
	for _, value := range t.Enum {
		if !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// goStruct is one view of one shape.
type goStruct struct {
	name    string
	shape   *shape
	view    view
	members []member
	// key is where the struct is first held; empty for the resource's own.
	key string
}

// planStructs lists the views that the spec and the status lead to.
func (r *resource) planStructs() {
	planned := map[string]bool{}
	add := func(s *shape, v view, key string) {
		if name := s.name + string(v); !planned[name] {
			planned[name] = true
			r.structs = append(r.structs, &goStruct{name, s, v, s.object.members(v), key})
		}
	}
	add(r.root.shape, parameters, "")
	add(r.root.shape, observation, "")
	for i := 0; i < len(r.structs); i++ { //nolint:intrange // the list grows
		for _, m := range r.structs[i].members {
			if m.holdsStruct() {
				add(m.object.shape, m.inner(), m.key)
			}
		}
	}
}

// codecName ends the names of a member's codecs. Those of the resource's own fields are named
// after the resource, but a block that is in both spec and status needs a second name.
func (r *resource) codecName(s *goStruct, m member) string {
	if s.shape == r.root.shape && (s.view == parameters || !m.Settable()) {
		return r.typeName + "_" + m.goName
	}
	return s.name + "_" + m.goName
}
