package api

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// Change is one difference between two releases, with all the symbols that it touches.
type Change struct {
	// Action is "added", "removed" or "changed".
	Action string `json:"action"`
	// Subject names the cause, as in "resource aws:batch/jobQueue:JobQueue property priority".
	// With Action it identifies the change, and is the same in every release of this package.
	Subject string `json:"subject"`
	// Breaking is set if a program that worked may no longer compile, or may behave differently.
	Breaking bool `json:"breaking"`
	// Details are phrases for people to read.
	Details []string       `json:"details"`
	Symbols []SymbolChange `json:"symbols"`
	// Languages names those whose programs the change breaks, such as "go" and "typescript".
	Languages []string `json:"languages,omitempty"`
}

// SymbolChange is one symbol of a [Change].
type SymbolChange struct {
	Package string `json:"package"`
	// Name is "Type.Member" for a member.
	Name string `json:"name"`
	// Old and New are declarations. Old is empty for an added symbol, and New for a removed one.
	Old string `json:"old,omitempty"`
	New string `json:"new,omitempty"`
}

// Compare returns what differs between two releases, breaking changes first.
// If both were listed from a schema, each change is one cause in the schema.
func Compare(before, after *Listing) []Change {
	c := &comparison{groups: map[Origin]*group{}}
	var work sync.WaitGroup
	if len(before.Facts) > 0 && len(after.Facts) > 0 {
		work.Go(func() {
			c.before, c.after = indexFacts(before), indexFacts(after)
			c.compareFacts()
		})
	}
	earlier, later := newSide(before, folderWithin(after, before)), newSide(after, folderWithin(before, after))
	earlier.later = later
	c.stems = sync.OnceValue(func() stemPair { return stemPair{earlier.stems(), later.stems()} })
	differences := compareOnPlatforms(earlier, later)
	work.Wait()

	c.comparePaths(earlier, later)
	for _, d := range differences {
		g := c.groupOf(c.cause(d, earlier, later))
		g.differences = append(g.differences, d)
	}
	c.foldConsequences()
	var changes []Change
	for _, g := range c.groups {
		if change, ok := c.finish(g); ok {
			changes = append(changes, change)
		}
	}
	rank := func(c Change) int {
		if c.Breaking {
			return 0
		}
		return 1
	}
	slices.SortFunc(changes, func(a, b Change) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Action, b.Action))
	})
	return changes
}

func (c *comparison) comparePaths(before, after *side) {
	if before.root != after.root && before.root != "" && after.root != "" {
		c.groupOf(Origin{Kind: "import path"}).say(true, "was "+printable(before.root)+", is now "+printable(after.root))
	}
	for path, earlier := range before.packages {
		switch later := after.packages[path]; {
		case earlier.isInternal():
		case later == nil && len(earlier.Symbols) == 0:
			g := c.groupOf(Origin{Kind: "package", Token: path})
			g.Action, g.Breaking = guard.Removed, true
		case later != nil && later.Name != earlier.Name:
			c.groupOf(Origin{Kind: "package", Token: path}).say(true, "name was "+earlier.Name+", is now "+later.Name)
		case later != nil && earlier.Split && !later.Split && len(after.Pins) == 0:
			c.groupOf(Origin{Kind: "package", Token: path}).say(true, "no longer split, so the packages in "+path+"/parts are gone")
		}
	}
}

func (c *comparison) subject(o Origin) string {
	part := " property "
	if c.before.has(o, "member") || c.after.has(o, "member") {
		part = " value "
	}
	return o.Kind + prefixed(" ", printable(o.Token)) + prefixed(part, printable(o.Property))
}

// printable quotes text that would not read as one word.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r == '"' || unicode.IsSpace(r) || !unicode.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}
