package description

import "strings"

// Summary returns a description for a reader who uses no SDK, up to its first heading.
// What follows a heading is about Pulumi programs. A "#" in a code block starts none.
func Summary(text string) string {
	text = For(Plain, text)
	rest := text
	for rest != "" && !isHeading(firstLine(rest)) {
		marker, _, opensCode := Fence(firstLine(rest))
		if _, rest, _ = strings.Cut(rest, "\n"); opensCode {
			_, rest = cutCode(rest, marker)
		}
	}
	return strings.TrimSpace(text[:len(text)-len(rest)])
}

func isHeading(line string) bool {
	const indentOfCode = "    "
	level, _ := Heading(strings.TrimLeft(line, " "))
	return level > 0 && !strings.HasPrefix(line, indentOfCode)
}
