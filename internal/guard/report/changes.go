package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
)

type section struct {
	title   string
	changes []api.Change
}

// sections leaves out the empty ones.
func sections(changes []api.Change) []section {
	var breaking, added, changed []api.Change
	for _, change := range changes {
		switch {
		case change.Breaking:
			breaking = append(breaking, change)
		case change.Action == guard.Added:
			added = append(added, change)
		default:
			changed = append(changed, change)
		}
	}
	all := []section{{"Breaking changes", breaking}, {"Added", added}, {"Changed", changed}}
	return slices.DeleteFunc(all, func(s section) bool { return s.changes == nil })
}

// example returns one symbol whose declaration changed, if there is any.
func example(change api.Change) (api.SymbolChange, bool) {
	at := slices.IndexFunc(change.Symbols, func(s api.SymbolChange) bool { return s.Old != "" && s.New != "" && s.Old != s.New })
	if at < 0 {
		return api.SymbolChange{}, false
	}
	return change.Symbols[at], true
}

// Heading returns the start of a change's line, by which waivers name it.
func Heading(change api.Change) string { return change.Action + " " + change.Subject }

// Line returns a change on one line.
func Line(change api.Change) string {
	line := Heading(change)
	if len(change.Details) > 0 {
		line += ": " + strings.Join(change.Details, "; ")
	}
	if len(change.Symbols) > 1 {
		line += " (" + Count(len(change.Symbols), "symbol") + ")"
	}
	return line
}

// Text prints the changes for a terminal.
func Text(out io.Writer, changes []api.Change) {
	for _, section := range sections(changes) {
		fmt.Fprintln(out, section.title+":")
		for _, change := range section.changes {
			fmt.Fprintln(out, "  "+Line(change))
			if symbol, ok := example(change); ok {
				owner := ""
				if name, _, isMember := strings.Cut(symbol.Name, "."); isMember && !strings.HasPrefix(symbol.Old, "func (") {
					owner = name + "."
				}
				fmt.Fprintf(out, "      - %s%s\n      + %s%s\n", owner, symbol.Old, owner, symbol.New)
			}
		}
		fmt.Fprintln(out)
	}
}

// Summary counts the changes.
func Summary(changes []api.Change) string {
	if len(changes) == 0 {
		return "no changes"
	}
	breaking := 0
	for _, change := range changes {
		if change.Breaking {
			breaking++
		}
	}
	return fmt.Sprintf("%s, %d breaking", Count(len(changes), "change"), breaking)
}
