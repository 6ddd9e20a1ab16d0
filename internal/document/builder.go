package document

import (
	"slices"
	"strconv"
)

// Builder writes a document from first value to last. Inside an object, keys and values take turns.
// The zero value is ready to use.
type Builder struct {
	tree tree
	text []byte
	open []uint32 // the lists and objects that have not ended
	at   uint32
	file uint8
}

// At sets the position of all that is added next. A document may draw on up to 256 files.
func (b *Builder) At(pos Pos) {
	index := slices.Index(b.tree.files, pos.file)
	if index < 0 {
		index = len(b.tree.files)
		b.tree.files = append(b.tree.files, pos.file)
	}
	b.at, b.file = pos.at, uint8(index)
}

// Object starts an object.
func (b *Builder) Object() { b.begin(Object) }

// Array starts a list.
func (b *Builder) Array() { b.begin(Array) }

// End ends the innermost list or object.
func (b *Builder) End() {
	n := &b.tree.nodes[b.open[len(b.open)-1]]
	b.open = b.open[:len(b.open)-1]
	n.end = uint32(len(b.tree.nodes))
	if n.kind == Object {
		n.start /= 2
	}
}

// Key adds a key, and returns b for its value: b.Key("type").String("array").
func (b *Builder) Key(key string) *Builder {
	b.String(key)
	return b
}

// String adds a string.
func (b *Builder) String(s string) { b.scalar(String, 0, s) }

// Bool adds a boolean.
func (b *Builder) Bool(v bool) { b.scalar(Bool, 0, strconv.FormatBool(v)) }

// Int adds a whole number.
func (b *Builder) Int(n int64) { b.scalar(Number, 0, strconv.FormatInt(n, 10)) }

// Float adds a finite number.
func (b *Builder) Float(f float64) { b.scalar(Number, 0, strconv.FormatFloat(f, 'g', -1, 64)) }

// Copy adds a value of another document, with its own positions.
func (b *Builder) Copy(v Value) {
	at, file := b.at, b.file
	b.At(v.Pos())
	switch kind := v.Kind(); kind {
	case Null:
		b.scalar(Null, 0, "")
	case Array, Object:
		b.begin(kind)
		for element := range v.Elements() {
			b.Copy(element)
		}
		for _, member := range v.Members() {
			b.Copy(member.Key())
			b.Copy(member)
		}
		b.End()
	default:
		b.scalar(kind, v.node().flags&unquoted, v.Text())
	}
	b.at, b.file = at, file
}

// Finish returns the document, and reports any key that an object has twice.
func (b *Builder) Finish(report *Report) Value {
	if len(b.tree.files) == 0 {
		b.At(Pos{})
	}
	if b.text != nil {
		b.tree.text = stringOf(b.text)
	}
	for i := range b.tree.nodes {
		if n := &b.tree.nodes[i]; n.kind == Object && n.start > 1 {
			markRepeatedKeys(Value{&b.tree, uint32(i)}, report)
		}
	}
	return Value{&b.tree, 0}
}

func (b *Builder) begin(kind Kind) {
	b.add(kind, 0, 0, 0)
	b.open = append(b.open, uint32(len(b.tree.nodes)-1))
}

func (b *Builder) scalar(kind Kind, flags uint8, text string) {
	b.add(kind, flags, len(b.text), len(b.text)+len(text))
	b.text = append(b.text, text...)
}

func (b *Builder) add(kind Kind, flags uint8, start, end int) {
	if len(b.open) > 0 {
		b.tree.nodes[b.open[len(b.open)-1]].start++
	}
	b.tree.nodes = append(b.tree.nodes, node{b.at, uint32(start), uint32(end), kind, flags, b.file})
}

// markRepeatedKeys hides each key of an object but its first.
func markRepeatedKeys(object Value, report *Report) {
	if hasPlainlyDistinctKeys(object) {
		return
	}
	first := make(map[string]Value, object.Len())
	for name, member := range object.Members() {
		key := member.Key()
		if earlier, ok := first[name]; ok {
			report.Errorf(key.Pos(), "duplicate key %q; the first is at %s", name, earlier.Pos())
			key.node().flags |= repeated
			object.node().start--
		} else {
			first[name] = key
		}
	}
}

// hasPlainlyDistinctKeys spares a map for nearly all objects: the small ones and the sorted ones.
func hasPlainlyDistinctKeys(object Value) bool {
	var few [12]string
	var previous string
	small, count := object.Len() <= len(few), 0
	for name := range object.Members() {
		switch {
		case small && slices.Contains(few[:count], name):
			return false
		case small:
			few[count] = name
		case count > 0 && name <= previous:
			return false
		}
		previous = name
		count++
	}
	return true
}
