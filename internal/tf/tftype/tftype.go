// Package tftype parses and prints Terraform's type syntax, such as "map(list(string))",
// which is how "language.terraform" records the exact type of a property.
package tftype

import (
	"fmt"
	"strconv"
	"strings"
	"text/scanner"
)

// Kind is a type's keyword.
type Kind string

// The kinds of type.
const (
	Bool    Kind = "bool"
	Number  Kind = "number"
	String  Kind = "string"
	Dynamic Kind = "any"
	List    Kind = "list"
	Set     Kind = "set"
	Map     Kind = "map"
	Tuple   Kind = "tuple"
	Object  Kind = "object"
)

// maxDepth bounds the recursion of [Parse].
const maxDepth = 256

// Type is a Terraform type.
type Type struct {
	Kind Kind
	// Elems holds the element of a collection, or the members of a tuple or an object.
	Elems []*Type
	// Names holds the name of each member of an object. It is nil for a bare "object",
	// whose members are declared elsewhere.
	Names []string
}

// IsCollection reports whether t is a list, a set or a map.
func (t *Type) IsCollection() bool { return t.Kind == List || t.Kind == Set || t.Kind == Map }

// Leaf returns what is inside all of the collections around it.
func (t *Type) Leaf() *Type {
	for t.IsCollection() {
		t = t.Elems[0]
	}
	return t
}

// String returns the text that [Parse] reads.
func (t *Type) String() string {
	members := make([]string, len(t.Elems))
	for i, elem := range t.Elems {
		members[i] = elem.String()
		if t.Kind == Object {
			members[i] = strconv.Quote(t.Names[i]) + "=" + members[i]
		}
	}
	switch {
	case t.IsCollection():
		return string(t.Kind) + "(" + members[0] + ")"
	case t.Kind == Tuple:
		return "tuple([" + strings.Join(members, ",") + "])"
	case t.Names != nil:
		return "object({" + strings.Join(members, ",") + "})"
	}
	return string(t.Kind)
}

// Parse reads a type.
func Parse(text string) (*Type, error) {
	switch kind := Kind(text); kind {
	case Bool, Number, String, Dynamic, Object:
		return &Type{Kind: kind}, nil
	}
	var p parser
	p.Init(strings.NewReader(text))
	p.Error = func(_ *scanner.Scanner, message string) { p.fail("%s", message) }
	p.next()
	t := p.parse(0)
	if p.token != scanner.EOF {
		p.fail("unexpected %q", p.TokenText())
	}
	if p.err != nil {
		return nil, p.err
	}
	return t, nil
}

type parser struct {
	scanner.Scanner
	token rune
	err   error
}

func (p *parser) next() { p.token = p.Scan() }

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
}

func (p *parser) expect(tokens string) {
	for _, token := range tokens {
		if p.token != token {
			p.fail("expected %q", string(token))
		}
		p.next()
	}
}

// members calls member for each item of a comma-separated list that the token end closes.
func (p *parser) members(end rune, member func()) {
	for p.err == nil && p.token != end {
		member()
		if p.token != end {
			p.expect(",")
		}
	}
	p.expect(string(end) + ")")
}

func (p *parser) parse(depth int) *Type {
	t := &Type{Kind: Kind(p.TokenText())}
	if depth > maxDepth {
		p.fail("nested more than %d deep", maxDepth)
		return t
	}
	p.next()
	elem := func() { t.Elems = append(t.Elems, p.parse(depth+1)) }
	switch t.Kind {
	case Bool, Number, String, Dynamic:
	case List, Set, Map:
		p.expect("(")
		elem()
		p.expect(")")
	case Tuple:
		p.expect("([")
		p.members(']', elem)
	case Object:
		if p.token != '(' {
			break
		}
		t.Names = []string{}
		p.expect("({")
		p.members('}', func() {
			t.Names = append(t.Names, p.name())
			p.expect("=")
			elem()
		})
	default:
		p.fail("%q is not one of bool, number, string, any, list, set, map, tuple and object", t.Kind)
	}
	return t
}

func (p *parser) name() string {
	defer p.next()
	if p.token == scanner.Ident {
		return p.TokenText()
	}
	name, err := strconv.Unquote(p.TokenText())
	if err != nil {
		p.fail("expected the name of an attribute")
	}
	return name
}
