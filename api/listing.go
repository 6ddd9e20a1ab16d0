package api

import "github.com/sdkloom/sdkloom/internal/guard"

// Listing is the exported API of a tree of packages, in one language and at one release.
type Listing struct {
	// Version is semantic, without "v", and Date is YYYY-MM-DD. Either is empty if unknown.
	Version, Date string
	// ImportPath is that of the tree's root folder, or empty if unknown.
	// In other languages it is the name that programs install and import, such as "@pulumi/aws".
	ImportPath string
	Packages   []*Package
	// Facts and Pins are empty unless the listing was made from a schema.
	Facts []Fact
	Pins  []Pin
	// Language is empty for Go. Any other is named as its flavor is, such as "typescript".
	Language string `json:",omitempty"`
	// Runtime is the oldest version of Pulumi's runtime that the SDK works with, or empty for no limit.
	Runtime string `json:",omitempty"`
	// Platforms holds the packages of Go source that differ from those above on some platforms, by the names of
	// those, as in "js/wasm plan9/amd64". A package without a name is absent there. It is nil if that is not known.
	Platforms map[string][]*Package `json:",omitempty"`
}

// Package is one importable package, or as much of an internal one as programs can reach.
type Package struct {
	// Path is slash-separated and relative to the root, which is ".".
	Path string
	Name string
	// Imports leads from each qualifier that the symbols use to its import path.
	Imports map[string]string
	// Symbols are in no particular order. No two have the same Owner and Name.
	Symbols []Symbol
	// Split is set for Go source that has parts, which programs can import. A schema does not tell.
	Split bool `json:",omitempty"`
}

// Kind says what a [Symbol] declares.
type Kind uint8

// The kinds of symbol.
const (
	Const Kind = iota
	Var
	Func
	Type
	Field
	Method
	InterfaceMethod
	Embedded // a field without a name, or an element of an interface
)

// Symbol is one exported declaration, or one member of a type. Each text is one line.
//
// The fields are described for Go. In other languages, each parameter is a [Field] of its function or method, and:
//
//	Kind          Type                 Binding                    Value
//	Type          "class", "enum" ...  base class, values' type   its file
//	Func, Method  the result's type                               a function's file
//	Field, Var    its type             "given", "read" or both    a parameter's position from 1, a variable's file
//	Const                                                         its value
type Symbol struct {
	Kind Kind
	// Implied marks what programs can rely on although documentation does not list it,
	// such as a promoted field, or an unexported type that a function returns.
	Implied bool
	// Owner is the type of which this is a member, or empty.
	Owner string
	Name  string
	// Binding is a method's receiver, as in "o *T", or a type's parameters, as in "[T any]".
	// For a constant whose type and value do not show what it comes to, it is that, as in "time.Duration = 1000".
	Binding string
	// Type is what follows the name: "int", "(n int) error", "struct", "interface" or "= Other".
	Type string
	// Value is a constant's value, a field's quoted tag, "..." for a variable of inferred type,
	// or the definition behind an alias of a type that is not listed.
	Value string
	// Origin is nil unless the symbol comes from a schema.
	Origin *Origin
}

// String returns the declaration on one line. Fields and interface methods leave out their owner.
func (s *Symbol) String() string {
	switch s.Kind {
	case Const:
		return "const " + s.Name + prefixed(" ", s.Type) + prefixed(" = ", s.Value) + prefixed(" // ", s.Binding)
	case Var:
		return "var " + s.Name + prefixed(" ", s.Type)
	case Func:
		return "func " + s.Name + s.Type
	case Type:
		return "type " + s.Name + s.Binding + " " + s.Type
	case Field:
		return s.Name + " " + s.Type + prefixed(" ", s.Value)
	case Method:
		return "func (" + s.Binding + ") " + s.Name + s.Type
	case InterfaceMethod:
		return s.Name + s.Type
	default:
		return s.Type + prefixed(" ", s.Value)
	}
}

// Declaration returns one of the listing's symbols on one line. For Go, that is [Symbol.String].
func (l *Listing) Declaration(s *Symbol) string {
	if l.Language == guard.Go {
		return s.String()
	}
	switch s.Kind {
	case Const:
		return s.Name + prefixed(" = ", s.Value)
	case Type:
		return s.Type + " " + s.Name + prefixed(": ", s.Binding)
	case Func, Method:
		return s.Name + "()" + prefixed(": ", s.Type)
	case Field:
		return s.Name + prefixed(": ", s.Type) + prefixed(", at position ", s.Value)
	default:
		return s.Name + prefixed(": ", s.Type)
	}
}

func (s *Symbol) fullName() string { return guard.SymbolName{Owner: s.Owner, Name: s.Name}.String() }

// prefixed returns nothing for an empty text.
func prefixed(separator, text string) string {
	if text == "" {
		return ""
	}
	return separator + text
}

// Origin is a place in a schema: a declaration, or one of its properties, values or methods.
type Origin struct {
	Kind     string // as in [Pin]
	Token    string
	Property string // empty for the declaration itself
}

// Fact is something that a schema says, whether or not Go's types show it.
//
// Each declaration has the key "declared". It may have "deprecated"; "accepted", if it is a type
// that programs pass in; and "alias TOKEN" for each earlier token. An enum's value has "member".
//
// A property's keys are a role ("input", "output", "state" or "value"), a dot and one of "type",
// "required", "default", "const", "secret", "replaces" and "deprecated". A type quotes the
// tokens that it refers to, and has " | " between alternatives.
type Fact struct {
	Origin     *Origin
	Key, Value string
}
