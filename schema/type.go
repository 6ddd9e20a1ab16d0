package schema

// Kind says what sort of value a [Type] describes.
type Kind uint8

// The kinds of type.
const (
	KindAny Kind = iota
	KindBool
	KindInt
	KindNumber
	KindString
	KindJSON
	KindAsset
	KindArchive
	KindArray
	KindMap
	KindUnion
	KindObject
	KindEnum
	KindResource
)

// IsPrimitive reports whether k is a boolean, a number or a string.
func (k Kind) IsPrimitive() bool { return k >= KindBool && k <= KindString }

// Type is the type of a property, an element or a result. Types may be shared: do not change one.
type Type struct {
	Kind Kind
	// Plain marks an input that takes only known values, not outputs. It does not extend to Elem.
	Plain bool

	Elem     *Type // of an array or a map
	Union    *Union
	Object   *Object
	Enum     *Enum
	Resource *Resource
}

// Union is a choice between types.
type Union struct {
	Members []*Type // as listed
	// Default is the primitive "type" beside "oneOf", or nil.
	Default *Type
	// Discriminator names the property that tells the members apart, if one does.
	Discriminator string
	// Mapping leads from the discriminator's values to references.
	Mapping map[string]string
}

// Walk calls visit for t and for each type inside it. It does not enter named types.
func (t *Type) Walk(visit func(*Type)) {
	visit(t)
	switch t.Kind {
	case KindArray, KindMap:
		t.Elem.Walk(visit)
	case KindUnion:
		for _, member := range t.Union.Members {
			member.Walk(visit)
		}
	}
}
