package api

import (
	"cmp"
	"strings"

	"github.com/sdkloom/sdkloom/internal/guard/dialect"
)

// otherPair compares one package at two releases, in a language other than Go.
type otherPair struct {
	*comparison
	was, is *indexed
}

func (c *comparison) compareOtherSymbols() {
	for path, earlier := range c.earlier.packages {
		p := otherPair{c, earlier, cmp.Or(c.later.packages[path], &indexed{})}
		for name, before := range earlier.top {
			if after := p.is.top[name]; after != nil {
				p.compareWithMembers(before, after)
			} else {
				p.removed(before, nil)
			}
		}
	}
	for path, later := range c.later.packages {
		p := otherPair{c, cmp.Or(c.earlier.packages[path], &indexed{}), later}
		for name, after := range later.top {
			if p.was.top[name] == nil {
				p.added(after, nil)
			}
		}
	}
}

// membersOf returns the members of a type, or the parameters of a function or a method.
func (p *indexed) membersOf(s *Symbol) []*Symbol {
	if s.Kind != Type && s.Kind != Func && s.Kind != Method {
		return nil
	}
	return p.members[s.fullName()]
}

func (p otherPair) removed(s, whole *Symbol) {
	p.differences = append(p.differences, &difference{pkg: p.was, before: s, whole: whole, breaking: true})
	for _, member := range p.was.membersOf(s) {
		p.removed(member, cmp.Or(whole, s))
	}
}

func (p otherPair) added(s, whole *Symbol) {
	mustBeGiven := whole == nil && s.isGiven() && !p.dialect.MayBeAbsent(s.Type)
	p.differences = append(p.differences, &difference{pkg: p.is, after: s, whole: whole, breaking: mustBeGiven})
	for _, member := range p.is.membersOf(s) {
		p.added(member, cmp.Or(whole, s))
	}
}

func (p otherPair) compareWithMembers(before, after *Symbol) {
	p.compareOne(before, after)
	earlier, later := p.was.membersOf(before), p.is.membersOf(after)
	// Most types are as they were, member for member.
	for len(earlier) > 0 && len(later) > 0 && earlier[0].Name == later[0].Name {
		p.compareWithMembers(earlier[0], later[0])
		earlier, later = earlier[1:], later[1:]
	}
	unmatched := make(map[string]*Symbol, len(later))
	for _, member := range later {
		unmatched[member.Name] = member
	}
	for _, member := range earlier {
		if now := unmatched[member.Name]; now != nil {
			p.compareWithMembers(member, now)
			delete(unmatched, member.Name)
		} else {
			p.removed(member, nil)
		}
	}
	for _, member := range unmatched {
		p.added(member, nil)
	}
}

func (p otherPair) compareOne(before, after *Symbol) {
	add := func(d difference) {
		d.pkg, d.before, d.after = p.is, before, after
		p.differences = append(p.differences, &d)
	}
	if before.Origin != nil && after.Origin != nil && *before.Origin != *after.Origin {
		add(difference{breaking: true, isReassigned: true})
	}
	switch {
	case before.Kind != after.Kind, before.Kind == Const && before.Value != after.Value, before.Kind == Type && before.Type != after.Type:
		add(difference{breaking: true})
		return
	case before.Kind == Type && before.Binding != after.Binding:
		add(difference{breaking: true})
	case before.Type != after.Type:
		add(difference{breaking: !p.stillFits(before, after)})
	}
	switch {
	case before.Value == after.Value, before.Value == "":
	case before.Kind == Field:
		add(difference{breaking: true, movedParameter: true, note: "moves positional parameters in " + p.dialect.Title})
	default:
		add(difference{breaking: true, note: "its " + p.dialect.Title + " file was " + printable(before.Value) + ", is now " + printable(after.Value)})
	}
}

// stillFits reports whether what programs give is still taken, and what they read is still what they expect.
func (p otherPair) stillFits(before, after *Symbol) bool {
	if before.isGiven() && !p.dialect.Accepts(after.Type, before.Type, p.earlier.enumBase) {
		return false
	}
	isOnlyGiven := before.Binding == dialect.Given
	return isOnlyGiven || p.dialect.Accepts(before.Type, after.Type, p.later.enumBase)
}

func (s *Symbol) isGiven() bool {
	return s.Binding == dialect.Given || s.Binding == dialect.GivenAndRead
}

// enumBase returns the type of an enum's values, and "" if the dotted name is not that of an enum.
func (s *side) enumBase(name string) string {
	path := "."
	if at := strings.LastIndexByte(name, '.'); at >= 0 {
		path, name = strings.ReplaceAll(name[:at], ".", "/"), name[at+1:]
	}
	if pkg := s.packages[path]; pkg != nil && pkg.top[name] != nil && pkg.top[name].Type == "enum" {
		return pkg.top[name].Binding
	}
	return ""
}
