package api

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

type comparison struct {
	before, after facts // nil unless both releases come from a schema
	groups        map[Origin]*group
	stems         func() map[Origin][2]string
}

// stems returns each declaration's shortest symbol in two releases. Its other names are made from that.
func stems(sides ...*side) map[Origin][2]string {
	found := map[Origin][2]string{}
	for i, side := range sides {
		for _, pkg := range side.packages {
			for name, symbol := range pkg.top {
				if symbol.Origin == nil {
					continue
				}
				if stem := found[*symbol.Origin]; stem[i] == "" || cmp.Or(len(name)-len(stem[i]), cmp.Compare(name, stem[i])) < 0 {
					stem[i] = name
					found[*symbol.Origin] = stem
				}
			}
		}
	}
	return found
}

// group collects the differences that have one cause.
type group struct {
	Change
	origin Origin
	// inSchema is set if the schemas differ at origin.
	inSchema    bool
	differences []*difference
}

func (g *group) say(breaking bool, detail string) {
	g.Breaking = g.Breaking || breaking
	if !slices.Contains(g.Details, detail) {
		g.Details = append(g.Details, detail)
	}
}

func (c *comparison) groupOf(origin Origin) *group {
	if c.groups[origin] == nil {
		c.groups[origin] = &group{origin: origin}
	}
	return c.groups[origin]
}

func (c *comparison) cause(d *difference, before, after *side) Origin {
	if d.movedImport[0] != "" {
		origin := Origin{Kind: "import", Token: d.movedImport[0]}
		c.groupOf(origin).say(true, "is now "+printable(d.movedImport[1]))
		return origin
	}
	symbol := cmp.Or(d.whole, d.symbol())
	if c.before == nil || symbol.Origin == nil {
		return goCause(symbol, d.pkg, before.packages[d.pkg.path], after.packages[d.pkg.path])
	}
	if declaration := symbol.Origin.declaration(); c.before[declaration] == nil || c.after[declaration] == nil {
		return declaration
	}
	return *symbol.Origin
}

// foldConsequences moves what only follows from another change into that change.
func (c *comparison) foldConsequences() {
	if c.before == nil {
		return
	}
	ordered := slices.SortedFunc(maps.Values(c.groups), func(a, b *group) int {
		return cmp.Or(cmp.Compare(a.origin.Kind, b.origin.Kind), cmp.Compare(a.origin.Token, b.origin.Token), cmp.Compare(a.origin.Property, b.origin.Property))
	})
	c.foldIntoProperties(ordered)
	c.foldTypes(ordered)
	// A property whose Go type changed although the schema did not refers to something that was renamed.
	for _, g := range ordered {
		if c.groups[g.origin] == g && !g.inSchema && g.origin.Property != "" {
			for _, target := range append(c.after.references(g.origin), g.origin.declaration()) {
				if cause := c.groups[target]; cause != nil {
					c.fold(g, cause)
					break
				}
			}
		}
	}
}

// foldIntoProperties finds the property that keeps its struct from being compared with ==.
func (c *comparison) foldIntoProperties(ordered []*group) {
	for _, g := range ordered {
		whole := c.groups[g.origin.declaration()]
		if g.inSchema && g.origin.Property != "" && whole != nil && whole != g && !whole.inSchema {
			whole.differences = slices.DeleteFunc(whole.differences, func(d *difference) bool {
				follows := d.note != "" && d.before != nil && slices.ContainsFunc(g.differences, func(field *difference) bool {
					return field.after != nil && field.after.Kind == Field && field.after.Owner == d.after.Name && !field.pkg.comparable(field.after.Type, 0)
				})
				if follows {
					g.differences = append(g.differences, d)
				}
				return follows
			})
		}
	}
}

// foldTypes gives each type that came, went, or gained or lost variants to the change that uses it.
func (c *comparison) foldTypes(ordered []*group) {
	properties := map[Origin][]Origin{}
	for _, side := range []facts{c.before, c.after} {
		for origin := range side {
			if origin.Property != "" {
				properties[origin.declaration()] = append(properties[origin.declaration()], origin)
			}
		}
	}
	var visit func(cause *group, place Origin)
	visit = func(cause *group, place Origin) {
		for _, origin := range append([]Origin{place}, properties[place]...) {
			for _, target := range slices.Concat(c.before.references(origin), c.after.references(origin)) {
				if g := c.groups[target]; g != nil && g != cause && g.follows(cause) {
					c.fold(g, cause)
					visit(cause, target)
				}
			}
		}
	}
	// Types come last, so that one is a cause only if nothing else explains it.
	for _, types := range []bool{false, true} {
		for _, g := range ordered {
			isType := g.origin.Kind == "type" && g.origin.Property == ""
			if c.groups[g.origin] == g && isType == types && (g.inSchema || isType) {
				visit(g, g.origin)
			}
		}
	}
}

// follows reports whether the group of a declaration can be a consequence of a change that refers to it.
func (g *group) follows(cause *group) bool {
	if len(g.Details) > 0 || g.origin.Kind != "type" && g.inSchema {
		return false
	}
	gains := slices.ContainsFunc(g.differences, func(d *difference) bool { return d.before == nil })
	loses := slices.ContainsFunc(g.differences, func(d *difference) bool { return d.before != nil })
	switch cause.Action {
	case "added":
		return !loses
	case "removed":
		return !gains
	}
	return len(cause.differences) > 0
}

func (c *comparison) fold(g, cause *group) {
	cause.differences = append(cause.differences, g.differences...)
	delete(c.groups, g.origin)
}

// finish reports false for a group that means nothing to a program, such as an unused type's new token.
func (c *comparison) finish(g *group) (Change, bool) {
	slices.SortFunc(g.differences, func(a, b *difference) int {
		x, y := a.symbol(), b.symbol()
		return cmp.Or(cmp.Compare(a.pkg.path, b.pkg.path), cmp.Compare(cmp.Or(x.Owner, x.Name), cmp.Or(y.Owner, y.Name)),
			cmp.Compare(x.Owner, y.Owner), cmp.Compare(x.Name, y.Name), cmp.Compare(a.note, b.note))
	})
	g.Subject, g.Symbols = c.subject(g.origin), make([]SymbolChange, 0, len(g.differences))
	var gained, lost []string
	added, removed := 0, 0
	for _, d := range g.differences {
		symbol := d.symbol()
		change := SymbolChange{Package: d.pkg.path, Name: strings.TrimPrefix(symbol.Owner+"."+symbol.Name, ".")}
		if d.before != nil {
			change.Old = d.before.String()
		} else if added++; d.whole == nil {
			gained = append(gained, change.Name)
		}
		if d.after != nil {
			change.New = d.after.String()
		} else if removed++; d.whole == nil {
			lost = append(lost, change.Name)
		}
		if g.Breaking = g.Breaking || d.breaking; d.note != "" {
			g.say(false, d.note)
		}
		g.Symbols = append(g.Symbols, change)
	}
	if g.inSchema && g.origin.Kind == "resource" && g.origin.Property == "" && g.Action == "removed" && !g.Breaking && !c.hasAlias(g.origin.Token) {
		g.say(true, "its Go names now stand for another token, so existing stacks replace it")
	}
	if len(g.Symbols)+len(g.Details) == 0 && !g.Breaking {
		return Change{}, false
	}
	if g.Action == "" {
		switch g.Action = "changed"; {
		case len(g.Symbols) == 0:
		case added == len(g.Symbols):
			g.Action = "added"
		case removed == len(g.Symbols) && c.before[g.origin] == nil:
			g.Action = "removed"
		}
	}
	if !g.inSchema && c.before[g.origin] != nil {
		if stem := c.stems()[g.origin]; stem[0] != stem[1] && stem[0] != "" && stem[1] != "" {
			g.say(false, "its Go name was "+stem[0]+", is now "+stem[1])
		} else {
			g.sayNames("loses", lost)
			g.sayNames("gains", gained)
		}
	}
	if g.Details == nil {
		g.Details = []string{}
	}
	return g.Change, true
}

func (c *comparison) hasAlias(token string) bool {
	for origin := range c.after {
		if origin.Property == "" && c.after.has(origin, "alias "+token) {
			return true
		}
	}
	return false
}

func (g *group) sayNames(verb string, names []string) {
	const shown = 3
	if len(names) > shown {
		g.say(false, fmt.Sprintf("%s %s and %d more", verb, strings.Join(names[:shown], ", "), len(names)-shown))
	} else if len(names) > 0 {
		g.say(false, verb+" "+strings.Join(names, ", "))
	}
}
