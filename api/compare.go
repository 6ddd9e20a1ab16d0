package api

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/dialect"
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
	Details []string `json:"details"`
	// Symbols are those of the first language that was compared, and OtherSymbols those of the rest.
	Symbols      []SymbolChange `json:"symbols"`
	OtherSymbols []SymbolChange `json:"otherSymbols,omitempty"`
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
	// Language is that of the symbol's [Listing], so it is empty for Go.
	Language string `json:"language,omitempty"`
}

// Compare returns what differs between two releases in one language, breaking changes first.
// If both were listed from a schema, each change is one cause in the schema.
func Compare(before, after *Listing) []Change {
	return compare([]*comparison{{listings: [2]*Listing{before, after}}})
}

// CompareAll is like [Compare] for releases that have a listing for each of several languages. A cause is one
// change, however many languages it touches. A language that only one release has is passed over.
func CompareAll(before, after []*Listing) []Change {
	var all []*comparison
	for _, later := range after {
		if at := slices.IndexFunc(before, func(l *Listing) bool { return l.Language == later.Language }); at >= 0 {
			all = append(all, &comparison{listings: [2]*Listing{before[at], later}})
		}
	}
	return compare(all)
}

func compare(all []*comparison) []Change {
	var work sync.WaitGroup
	var inSchemas schemaPair
	work.Go(func() { inSchemas = pairSchemas(all) })
	for _, c := range all {
		work.Go(c.findDifferences)
	}
	work.Wait()

	var joined joinedChanges
	for _, c := range all {
		c.findCauses(inSchemas, all[0])
		joined.add(c, c == all[0])
	}
	rank := func(c Change) int {
		if c.Breaking {
			return 0
		}
		return 1
	}
	slices.SortFunc(joined.changes, func(a, b Change) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Action, b.Action))
	})
	return joined.changes
}

func (c *comparison) findDifferences() {
	before, after := c.listings[0], c.listings[1]
	if c.language, c.dialect = after.Language, dialect.Of(after.Language); c.isGo() {
		c.earlier, c.later = newSide(before, folderWithin(after, before)), newSide(after, folderWithin(before, after))
		c.earlier.later = c.later
		c.differences = compareOnPlatforms(c.earlier, c.later)
	} else {
		c.earlier, c.later = newSide(before, ""), newSide(after, "")
		c.compareOtherSymbols()
	}
	c.stems = sync.OnceValue(func() stemPair { return stemPair{c.earlier.stems(), c.later.stems()} })
}

// findCauses groups the differences. Where it can, it groups them as the first language did.
func (c *comparison) findCauses(inSchemas schemaPair, first *comparison) {
	c.groups, c.foldedInto = map[Origin]*group{}, map[Origin]Origin{}
	c.schemaPair = inSchemas
	for _, origin := range inSchemas.differing {
		c.comparePlace(origin)
	}
	if !c.isGo() {
		c.findOtherCauses(first)
		return
	}
	c.comparePaths(c.earlier, c.later)
	for _, d := range c.differences {
		g := c.groupOf(c.cause(d, c.earlier, c.later))
		g.differences = append(g.differences, d)
	}
	c.foldConsequences()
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
