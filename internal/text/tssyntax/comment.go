package tssyntax

import "strings"

// Comment returns a TSDoc comment that ends in a newline, with indent before each line,
// or "" if there is nothing to say. The text is Markdown.
func Comment(indent, text, deprecation string) string {
	text, deprecation = trimBlanks(text), strings.TrimSpace(deprecation)
	if text == "" && deprecation == "" {
		return ""
	}
	if deprecation == "" && !strings.Contains(text, "\n") {
		return indent + "/** " + defuse(text) + " */\n"
	}
	var comment strings.Builder
	comment.Grow(len(text) + len(deprecation) + (strings.Count(text, "\n")+5)*(len(indent)+6))
	comment.WriteString(indent + "/**\n")
	writeLines(&comment, indent, defuse(text))
	if deprecation != "" {
		if text != "" {
			comment.WriteString(indent + " *\n")
		}
		comment.WriteString(DeprecatedTag(indent, deprecation))
	}
	comment.WriteString(indent + " */\n")
	return comment.String()
}

// trimBlanks and trimEnd spare the table that strings.Trim builds on each call.
func trimBlanks(text string) string {
	for text != "" && isBlank(text[0]) {
		text = text[1:]
	}
	return trimEnd(text)
}

func trimEnd(text string) string {
	for text != "" && isBlank(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

func isBlank(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }

// DeprecatedTag returns the lines that mark something deprecated, for the end of a longer comment, or "".
func DeprecatedTag(indent, deprecation string) string {
	if deprecation = strings.TrimSpace(deprecation); deprecation == "" {
		return ""
	}
	var lines strings.Builder
	writeLines(&lines, indent, "@deprecated "+defuse(deprecation))
	return lines.String()
}

func writeLines(comment *strings.Builder, indent, text string) {
	for line := range strings.Lines(text) {
		comment.WriteString(indent)
		comment.WriteString(" *")
		if line = trimEnd(line); line != "" {
			comment.WriteByte(' ')
			comment.WriteString(line)
		}
		comment.WriteByte('\n')
	}
}

var controlCharacters = strings.NewReplacer("\x00", " ", "\r\n", "\n", "\r", " ")

// defuse keeps text from ending its comment, and from acting as a tag. The compiler drops a
// declaration from its .d.ts file if "@internal" stands anywhere in the comment above it.
func defuse(text string) string {
	// Looking for one byte is quick, and nearly always in vain.
	has := func(c byte) bool { return strings.IndexByte(text, c) >= 0 }
	if has(0) || has('\r') {
		text = controlCharacters.Replace(text)
	}
	if has('*') {
		text = strings.ReplaceAll(text, "*/", `*\/`)
	}
	if !has('@') {
		return text
	}
	return escapeTags(strings.ReplaceAll(text, "@internal", "&#64;internal"))
}

// escapeTags puts a backslash before each "@" that starts a word outside code.
func escapeTags(text string) string {
	var escaped strings.Builder
	escaped.Grow(len(text) + 8)
	fenced := false
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimLeft(line, " \t"), "```") {
			fenced = !fenced
		}
		if fenced || !strings.Contains(line, "@") {
			escaped.WriteString(line)
			continue
		}
		inCode := false
		for i := range len(line) {
			if line[i] == '`' {
				inCode = !inCode
			}
			if line[i] == '@' && !inCode && (i == 0 || strings.IndexByte(" \t{", line[i-1]) >= 0) {
				escaped.WriteByte('\\')
			}
			escaped.WriteByte(line[i])
		}
	}
	return escaped.String()
}
