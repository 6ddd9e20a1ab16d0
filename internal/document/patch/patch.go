// Package patch makes a changed copy of a document, in which all that is kept keeps its position.
package patch

import (
	"maps"
	"slices"

	"github.com/sdkloom/sdkloom/internal/document"
)

// Patch is a set of changes to one value. The zero value changes nothing.
type Patch struct {
	members map[string]*Patch
	write   func(*document.Builder)
	removed bool
	pos     document.Pos
}

// At returns the patch of a member, however deep. Objects that are missing on the way are made.
func (p *Patch) At(path ...string) *Patch {
	for _, key := range path {
		if p.members[key] == nil {
			if p.members == nil {
				p.members = map[string]*Patch{}
			}
			p.members[key] = &Patch{}
		}
		p = p.members[key]
	}
	return p
}

// Remove drops the member.
func (p *Patch) Remove() { p.removed = true }

// SetString replaces the value with a string.
func (p *Patch) SetString(s string) { p.write = func(b *document.Builder) { b.String(s) } }

// SetBool replaces the value with a boolean.
func (p *Patch) SetBool(v bool) { p.write = func(b *document.Builder) { b.Bool(v) } }

// Merge merges an object member by member. Any other value replaces what was there.
func (p *Patch) Merge(v document.Value) {
	p.pos = v.Key().Pos()
	if v.Kind() != document.Object {
		p.write = func(b *document.Builder) { b.Copy(v) }
	}
	for key, member := range v.Members() {
		p.At(key).Merge(member)
	}
}

// Apply returns the changed copy of root.
func (p *Patch) Apply(root document.Value, report *document.Report) document.Value {
	var b document.Builder
	p.apply(&b, root)
	return b.Finish(report)
}

func (p *Patch) apply(b *document.Builder, v document.Value) {
	if v.Exists() {
		b.At(v.Pos())
	}
	if p.write != nil {
		p.write(b)
		return
	}
	if v.Kind() != document.Object && v.Kind() != document.Null {
		b.Copy(v) // Whoever reads the document will say that an object belongs here.
		return
	}
	b.Object()
	added := maps.Clone(p.members)
	for key, member := range v.Members() {
		change := added[key]
		delete(added, key)
		switch {
		case change == nil:
			b.Copy(member.Key())
			b.Copy(member)
		case !change.removed:
			b.Copy(member.Key())
			change.apply(b, member)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(added)) {
		if change := added[key]; !change.removed {
			if change.pos != (document.Pos{}) {
				b.At(change.pos)
			}
			change.apply(b.Key(key), document.Value{})
		}
	}
	b.End()
}
