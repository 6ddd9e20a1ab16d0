package plugin

import (
	"reflect"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Flags say who sets a [Field] and how its value travels.
type Flags uint8

// The flags.
const (
	// Required fields must be set by the user.
	Required Flags = 1 << iota
	// Optional fields may be set by the user.
	Optional
	// Computed fields may be set by the provider.
	Computed
	// Sensitive values are kept in Secrets, never in the resource.
	Sensitive
	// WriteOnly values are sent to the provider, which never gives them back.
	WriteOnly
	// NestedBlock marks a block, as opposed to an attribute. An absent collection of blocks is empty, not null.
	NestedBlock
	// NeverNull marks a single block that has a value even when it is absent.
	NeverNull
	// ExternalName marks the field that travels in the crossplane.io/external-name annotation.
	ExternalName
)

// Field is an attribute or a nested block.
type Field struct {
	// Name is Terraform's name.
	Name string
	// GoName names the field in those structs that have it.
	GoName string
	Type   cty.Type
	// Block describes the objects at the bottom of Type, if there are any.
	Block *Block
	Flags Flags
	// ConflictsWith names the fields of the same block that cannot be set together with this one.
	ConflictsWith []string
}

// Is reports whether the field has any of the flags.
func (f *Field) Is(flags Flags) bool { return f.Flags&flags != 0 }

// in returns the field of a struct. The result is invalid if the struct is, or has no such field.
func (f *Field) in(owner reflect.Value) reflect.Value {
	if !owner.IsValid() || f.GoName == "" {
		return reflect.Value{}
	}
	return owner.FieldByName(f.GoName)
}

func (f *Field) shape() shape { return shape{f.Type, f.Block} }

// variesInType reports whether Terraform sends the field's blocks as a tuple or an object,
// because one may differ in type from the next.
func (f *Field) variesInType() bool {
	return f.Is(NestedBlock) && (f.Type.IsListType() || f.Type.IsMapType()) && f.Type.HasDynamicTypes()
}

// Block describes a resource, or an object inside one. Do not change it.
//
// Several structs may stand for one block, each with some of its fields: one holds the
// parameters, and another what was observed.
type Block struct {
	// Type is the provider's type for the object.
	Type   cty.Type
	Fields []Field

	holdsSecret bool // at any depth
	needsSecret bool // holds one that is required
}

// NewBlock returns the block of the given fields, which are sorted by name.
func NewBlock(fields []Field) *Block {
	b := &Block{Fields: fields}
	types := make(map[string]cty.Type, len(fields))
	for _, f := range fields {
		types[f.Name] = f.Type
		if f.variesInType() {
			types[f.Name] = cty.DynamicPseudoType
		}
		switch {
		case f.Is(Sensitive):
			b.holdsSecret = true
			b.needsSecret = b.needsSecret || f.Is(Required)
		case f.Block != nil:
			b.holdsSecret = b.holdsSecret || f.Block.holdsSecret
			b.needsSecret = b.needsSecret || f.Block.needsSecret
		}
	}
	b.Type = cty.Object(types)
	return b
}

// field returns the field of a name that generated code gives.
func (b *Block) field(name string) *Field {
	i, _ := slices.BinarySearchFunc(b.Fields, name, func(f Field, name string) int { return strings.Compare(f.Name, name) })
	return &b.Fields[i]
}

// shape is a type on the way down from a field to its objects or primitives.
type shape struct {
	cty.Type
	block *Block
}

func (s shape) elem() shape { return shape{s.ElementType(), s.block} }

// isJSON reports whether Go holds the value as raw JSON.
func (s shape) isJSON() bool { return s.Equals(cty.DynamicPseudoType) || s.IsTupleType() }
