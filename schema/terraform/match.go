package terraform

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/text/suggest"
)

// anyDepth is the pattern that stands for any number of steps, or none.
const anyDepth = "**"

// compareSpecificity puts the key that spells out less first. The order in the file plays no part.
func compareSpecificity(a, b *rule) int {
	spelt := func(r *rule) int { return len(r.key) - strings.Count(r.key, "*") }
	return cmp.Or(cmp.Compare(spelt(a), spelt(b)), cmp.Compare(len(b.key), len(a.key)), cmp.Compare(a.key, b.key))
}

// cursor is a rule that has matched a path so far, and the index of its next pattern.
type cursor struct {
	rule *rule
	next int
}

// cursors are the rules that may match at or below one place, in the order of the rules.
type cursors []cursor

func start(rules []*rule, kind entityKind) (cs cursors) {
	for _, r := range rules {
		if r.kind == kind {
			cs = cs.add(cursor{r, 0})
		}
	}
	return cs
}

func (cs cursors) add(c cursor) cursors {
	for i := len(cs) - 1; i >= 0 && cs[i].rule == c.rule; i-- {
		if cs[i] == c {
			return cs
		}
	}
	cs = append(cs, c)
	if c.next < len(c.rule.patterns) && c.rule.patterns[c.next] == anyDepth {
		return cs.add(cursor{c.rule, c.next + 1})
	}
	return cs
}

// step goes down to the entity or attribute of that name.
func (cs cursors) step(name string) (below cursors) {
	for _, c := range cs {
		if c.next == len(c.rule.patterns) {
			continue
		}
		if pattern := c.rule.patterns[c.next]; pattern == anyDepth {
			below = below.add(c)
		} else if matched, _ := path.Match(pattern, name); matched {
			below = below.add(cursor{c.rule, c.next + 1})
		}
	}
	return below
}

// settings returns those of the rules that end here, and notes that the rules have matched.
func (cs cursors) settings() (list []*setting) {
	for _, c := range cs {
		if c.next == len(c.rule.patterns) {
			c.rule.matched = true
			list = append(list, c.rule.settings...)
		}
	}
	return list
}

// suggestFrom notes the nearest name for each rule whose next step is spelt out and is not among names.
func (cs cursors) suggestFrom(names []string) {
	for _, c := range cs {
		if c.rule.matched || c.rule.hint != "" || c.next == len(c.rule.patterns) {
			continue
		}
		if pattern := c.rule.patterns[c.next]; !strings.Contains(pattern, "*") && !slices.Contains(names, pattern) {
			c.rule.hint = suggest.Hint(pattern, names)
		}
	}
}
