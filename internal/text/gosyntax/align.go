package gosyntax

import (
	"strings"
	"unicode/utf8"
)

// Row is a struct field or a grouped constant, to be printed as
// Doc, a tab, Name, NameGap, Type, TypeGap, Tag.
type Row struct {
	Doc, Name, Type, Tag string
	NameGap, TypeGap     string
}

// Align sets the gaps as gofmt would. Rows must all have a tag, or none.
func Align(rows []Row) {
	for start := 0; start < len(rows); {
		// A comment line ends the run of rows that line up.
		end := start + 1
		for end < len(rows) && rows[end].Doc == "" {
			end++
		}
		alignRun(rows[start:end])
		start = end
	}
}

func alignRun(run []Row) {
	nameWidth, typeWidth := 0, 0
	for i := range run {
		nameWidth = max(nameWidth, utf8.RuneCountInString(run[i].Name))
		typeWidth = max(typeWidth, utf8.RuneCountInString(run[i].Type))
	}
	for i := range run {
		row := &run[i]
		row.NameGap = strings.Repeat(" ", 1+nameWidth-utf8.RuneCountInString(row.Name))
		if row.Tag != "" {
			row.TypeGap = strings.Repeat(" ", 1+typeWidth-utf8.RuneCountInString(row.Type))
		}
	}
}
