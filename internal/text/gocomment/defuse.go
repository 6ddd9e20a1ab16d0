package gocomment

import (
	"go/doc/comment"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isDirective reports whether a trimmed line could pass for an instruction to a tool: a build
// constraint, a go: directive, or a marker of Kubernetes' generators.
func isDirective(line string) bool {
	rest, found := strings.CutPrefix(line, "+")
	if !found {
		rest, found = strings.CutPrefix(line, "go:")
	}
	return found && rest != "" && isLetter(rest[0])
}

// defuseProse rewrites a trimmed line of prose that would be read as a directive, a heading or the
// definition of a link.
func defuseProse(line string) string {
	switch {
	case isDirective(line) || strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "#\t"):
		end := strings.IndexAny(line+" ", " \t`[")
		if strings.HasPrefix(line[end:], "`") {
			return "`" + line[:end] + "` " + line[end:]
		}
		return "`" + line[:end] + "`" + line[end:]
	case line[0] == '[' && strings.Contains(line, "://"):
		return strings.NewReplacer("]: ", "] : ", "]:\t", "] : ").Replace(line)
	}
	return line
}

// defuseCode puts a backslash before a line of code that would be read as a directive.
func defuseCode(line string) string {
	if body := strings.TrimLeftFunc(line, unicode.IsSpace); isDirective(body) {
		return line[:len(line)-len(body)] + `\` + body
	}
	return line
}

// defuseQuotes rewrites the pairs of backticks and of apostrophes that gofmt would make curly quotes.
// A pair of apostrophes is nearly always an empty string, which stays one.
func defuseQuotes(text string) string {
	if !hasPairedQuotes(text) {
		return text
	}
	for strings.Contains(text, "``") {
		text = strings.ReplaceAll(text, "``", "`")
	}
	return strings.ReplaceAll(text, "''", `""`)
}

func hasPairedQuotes(text string) bool {
	return strings.Contains(text, "``") || strings.Contains(text, "''")
}

// passesForHeading reports whether gofmt would make a heading of text if it stood between two paragraphs.
func passesForHeading(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	if !unicode.IsLetter(last) && !unicode.IsDigit(last) || strings.ContainsAny(text, "\n:") {
		return false
	}
	_, isHeading := new(comment.Parser).Parse("a\n\n" + text + "\n\nb").Content[1].(*comment.Heading)
	return isHeading
}
