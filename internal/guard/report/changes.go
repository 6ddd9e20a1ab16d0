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

// example returns one symbol whose declaration changed, if there is any. For a break, it is in a language that breaks.
func example(change api.Change) (api.SymbolChange, bool) {
	for _, s := range slices.Concat(change.Symbols, change.OtherSymbols) {
		isTelling := len(change.Languages) == 0 || slices.Contains(change.Languages, guard.LanguageName(s.Language))
		if isTelling && s.Old != "" && s.New != "" && s.Old != s.New {
			return s, true
		}
	}
	return api.SymbolChange{}, false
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

// LineIn is [Line] with the languages that the change breaks, unless Go is the only one that was compared.
func LineIn(change api.Change, compared []string) string {
	if len(change.Languages) == 0 || slices.Equal(compared, []string{guard.Go}) {
		return Line(change)
	}
	return Line(change) + " [breaks " + strings.Join(change.Languages, ", ") + "]"
}

// Text prints the changes in some languages for a terminal.
func Text(out io.Writer, changes []api.Change, compared []string) {
	for _, section := range sections(changes) {
		fmt.Fprintln(out, section.title+":")
		for _, change := range section.changes {
			fmt.Fprintln(out, "  "+LineIn(change, compared))
			if symbol, ok := example(change); ok {
				owner := ""
				if at := strings.LastIndexByte(symbol.Name, '.'); at >= 0 && strings.HasPrefix(symbol.Old, symbol.Name[at+1:]) {
					owner = symbol.Name[:at+1]
				} else if name, _, isMember := strings.Cut(symbol.Name, "."); isMember && symbol.Language == guard.Go && !strings.HasPrefix(symbol.Old, "func (") {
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
