// Package refusals holds small schemas that Pulumi's generator refuses, and near misses that it
// accepts. One test holds "gen validate" to them, and another Pulumi's generator itself.
package refusals

import (
	_ "embed" // for the cases
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"unicode/utf8"
)

// Case is one schema. In a file of cases it is a paragraph, whose first line is the title.
type Case struct {
	// Title is a part of the warning, if the schema is refused.
	Title string
	// File is a name for the schema, which ends in .json or .yaml.
	File   string
	Schema string
	// Place is "line:column" of the warning, which the file of cases marks with "»".
	Place string
}

var (
	//go:embed refused.txt
	refused string
	//go:embed accepted.txt
	accepted string
)

// Refused returns schemas that have one fault each.
func Refused() []Case { return parse(refused) }

// Accepted returns schemas that come close to a rule, but keep it.
func Accepted() []Case { return parse(accepted) }

// SchemasDir returns the folder of the packages that the cases refer to.
func SchemasDir() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "external")
}

func parse(text string) []Case {
	var cases []Case
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(text, "\r\n", "\n"), "\n\n") {
		if strings.HasPrefix(paragraph, "#") {
			continue
		}
		title, schema, _ := strings.Cut(paragraph, "\n")
		before, after, _ := strings.Cut(schema, "»")
		lines := strings.Split(before, "\n")
		place := fmt.Sprintf("%d:%d", len(lines), utf8.RuneCountInString(lines[len(lines)-1])+1)
		file := "schema.yaml"
		if strings.HasPrefix(schema, "{") {
			file = "schema.json"
		}
		cases = append(cases, Case{Title: title, File: file, Schema: before + after, Place: place})
	}
	return cases
}
