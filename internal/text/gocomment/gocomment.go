package gocomment

import (
	"strings"
	"sync"

	"github.com/sdkloom/sdkloom/internal/text/description"
)

// Doc returns the doc comment of a package or a top-level declaration, with a newline after each line.
// It returns "" if there is nothing to say.
func Doc(description, deprecation string) string {
	return convert(description, deprecation, false)
}

// Field is like [Doc] for a struct field or a grouped constant: each line is indented by one tab.
// Such comments are shown as they are written, so a link's address follows its text.
func Field(description, deprecation string) string {
	return convert(description, deprecation, true)
}

// A converter holds the buffers that one conversion needs.
type converter struct {
	parser
	printer
}

var converters = sync.Pool{New: func() any { return new(converter) }}

func convert(text, deprecation string, isField bool) string {
	c := converters.Get().(*converter)
	defer converters.Put(c)
	if line := strings.TrimSuffix(text, "\n"); deprecation == "" && isSentence(line) {
		c.start(isField)
		c.prose(" ", " ", line)
		return string(c.comment)
	}
	c.parser = parser{blocks: c.blocks[:0]}
	c.parse(description.For(description.Go, text))
	if strings.TrimSpace(deprecation) != "" {
		c.parseDeprecation(description.For(description.Go, deprecation))
	}
	return c.print(c.blocks, c.definitions, isField)
}

// special is 1 for the bytes that can mean something in the middle of a line.
var special = func() (table [256]byte) {
	for c := range table {
		if c < ' ' || c > '~' || c == '{' || startsInline[c] && c != '`' {
			table[c] = 1
		}
	}
	return table
}()

// isSentence reports whether text is one line that needs at most to be wrapped, as most descriptions are.
func isSentence(text string) bool {
	if text == "" || !isLetter(text[0]) || text[len(text)-1] == ' ' {
		return false
	}
	rest := text
	for ; len(rest) >= 4; rest = rest[4:] {
		if special[rest[0]]|special[rest[1]]|special[rest[2]]|special[rest[3]] != 0 {
			return false
		}
	}
	for i := range len(rest) {
		if special[rest[i]] != 0 {
			return false
		}
	}
	return !hasPairedQuotes(text)
}

// parseDeprecation adds the paragraph by which Go's tools know that something is deprecated.
func (p *parser) parseDeprecation(message string) {
	const label = "Deprecated:"
	if len(message) >= len(label) && strings.EqualFold(message[:len(label)], label) {
		message = strings.TrimSpace(message[len(label):])
	}
	if _, _, isCode := description.Fence(firstLine(message)); isCode || message == "" {
		message = "do not use.\n" + message
	}
	p.parse(p.paragraph(label + " " + message))
}
