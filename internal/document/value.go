package document

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"unsafe"
)

// Kind says what sort of thing a [Value] is.
type Kind uint8

// The kinds of value. An absent value is null.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

// String returns the kind with its article, for messages.
func (k Kind) String() string {
	return [...]string{"null", "a boolean", "a number", "a string", "a list", "an object"}[k]
}

// tree holds the nodes in the order of the file. An object's are its keys and values in turn.
type tree struct {
	nodes []node
	text  string
	files []*file
}

type node struct {
	at uint32
	// A scalar is text[start:end]. A list or an object has start children, and end is the node after them.
	start, end uint32
	kind       Kind
	flags      uint8
	file       uint8
}

const (
	escaped  uint8 = 1 << iota // a JSON string that still has its escapes
	unquoted                   // a YAML scalar, which may stand for its own text
	repeated                   // a key that its object already has
)

func (t *tree) next(i uint32) uint32 {
	if n := &t.nodes[i]; n.kind >= Array {
		return n.end
	}
	return i + 1
}

// Value is a part of a document. The zero value is absent: it is null, empty and nowhere.
type Value struct {
	tree  *tree
	index uint32
}

func (v Value) node() *node { return &v.tree.nodes[v.index] }

// Exists reports whether the value is in a document, if only as null.
func (v Value) Exists() bool { return v.tree != nil }

// Kind returns what sort of value this is.
func (v Value) Kind() Kind {
	if v.tree == nil {
		return Null
	}
	return v.node().kind
}

// Pos returns where the value starts.
func (v Value) Pos() Pos {
	if v.tree == nil {
		return Pos{}
	}
	return Pos{v.tree.files[v.node().file], v.node().at}
}

// Text returns a string's content, the spelling of a number or a boolean, and otherwise "".
func (v Value) Text() string {
	if kind := v.Kind(); kind == Null || kind >= Array {
		return ""
	}
	n := v.node()
	text := v.tree.text[n.start:n.end]
	if n.flags&escaped != 0 {
		return unescape(text)
	}
	return text
}

// stringOf and bytesOf convert without copying, so nothing may write to the bytes afterwards.
func stringOf(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
func bytesOf(s string) []byte  { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// IsTrue reports whether the value is the boolean true.
func (v Value) IsTrue() bool { return v.Kind() == Bool && strings.EqualFold(v.Text(), "true") }

// IsUnquoted reports whether the value is a YAML scalar without quotes, which may stand for its own text.
func (v Value) IsUnquoted() bool { return v.tree != nil && v.node().flags&unquoted != 0 }

var yamlBooleans = map[string]bool{"y": true, "yes": true, "on": true, "n": false, "no": false, "off": false}

// SpellsBool reports whether the value is a word that YAML 1.1 took for a boolean, such as yes.
func (v Value) SpellsBool() bool {
	if !v.IsUnquoted() {
		return false
	}
	_, ok := yamlBooleans[strings.ToLower(v.Text())]
	return ok
}

// Int returns a whole number, however it is spelt, if it fits.
func (v Value) Int() (int64, bool) {
	if v.Kind() != Number {
		return 0, false
	}
	if n, err := strconv.ParseInt(v.Text(), 0, 64); err == nil {
		return n, true
	}
	if f, ok := v.Float(); ok && f == math.Trunc(f) && math.Abs(f) < 1<<63 {
		return int64(f), true
	}
	return 0, false
}

// Float returns a number, if it is finite.
func (v Value) Float() (float64, bool) {
	if v.Kind() != Number {
		return 0, false
	}
	if n, err := strconv.ParseInt(v.Text(), 0, 64); err == nil {
		return float64(n), true
	}
	f, err := strconv.ParseFloat(strings.ReplaceAll(v.Text(), "_", ""), 64)
	return f, err == nil && !math.IsInf(f, 0) && !math.IsNaN(f)
}

// Len returns the number of a list's elements or an object's members.
func (v Value) Len() int {
	if v.Kind() < Array {
		return 0
	}
	return int(v.node().start)
}

// Elements yields the elements of a list, and nothing for any other value.
func (v Value) Elements() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if v.Kind() != Array {
			return
		}
		for i, end := v.index+1, v.node().end; i < end && yield(Value{v.tree, i}); {
			i = v.tree.next(i)
		}
	}
}

// Members yields the keys and values of an object in the order of the file, and nothing for any other value.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) { v.members(yield) }
}

func (v Value) members(yield func(string, Value) bool) {
	if v.Kind() != Object {
		return
	}
	for i, end := v.index+1, v.node().end; i < end; i = v.tree.next(i + 1) {
		if key := (Value{v.tree, i}); key.node().flags&repeated == 0 && !yield(key.Text(), Value{v.tree, i + 1}) {
			return
		}
	}
}

// Get returns a member of an object, or an absent value. It takes time in proportion to [Value.Len].
func (v Value) Get(key string) Value {
	for name, member := range v.Members() {
		if name == key {
			return member
		}
	}
	return Value{}
}

// Field is [Value.Get] for a key in any case, as [Report.Fields] takes it.
func (v Value) Field(key string) Value {
	if member := v.Get(key); member.Exists() {
		return member
	}
	for name, member := range v.Members() {
		if strings.EqualFold(name, key) {
			return member
		}
	}
	return Value{}
}

// Key returns the key of a value that is a member of an object. It means nothing for any other.
func (v Value) Key() Value {
	if v.index == 0 {
		return v
	}
	return Value{v.tree, v.index - 1}
}
