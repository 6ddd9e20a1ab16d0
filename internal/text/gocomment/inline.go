package gocomment

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkloom/sdkloom/internal/text/description"
)

// An inliner removes the Markdown from the text of blocks. Descriptions are full of globs and regular
// expressions outside code spans, so it takes less for markup than a Markdown renderer would.
type inliner struct {
	links

	out      []byte
	emphasis map[string]int // where in out each kind of emphasis was opened and is not yet closed
	bracket  int            // where in out the text of a link may have started, or -1
}

var startsInline = [256]bool{'`': true, '*': true, '_': true, '[': true, ']': true, '<': true, '&': true, '\\': true}

func plainLength(text string) int {
	for i := range len(text) {
		if startsInline[text[i]] {
			return i
		}
	}
	return len(text)
}

// plain returns text without its Markdown. Links become Go's [text] if linked is set.
func (in *inliner) plain(text string, linked bool) string {
	i := plainLength(text)
	if i == len(text) {
		return text
	}
	in.out, in.bracket, in.linked = append(in.out[:0], text[:i]...), -1, linked
	clear(in.emphasis)
	for i < len(text) {
		i += in.markup(text, i)
		n := plainLength(text[i:])
		in.out = append(in.out, text[i:i+n]...)
		i += n
	}
	if string(in.out) == text {
		return text
	}
	return string(in.out)
}

// markup converts what starts at text[i] and returns its length.
func (in *inliner) markup(text string, i int) int {
	rest := text[i:]
	switch rest[0] {
	case '`':
		return in.codeSpan(rest)
	case '*', '_':
		return in.delimiter(text, i)
	case '[':
		in.bracket = len(in.out)
	case ']':
		if n := in.link(rest); n > 0 {
			return n
		}
		in.bracket = -1
	case '<':
		if end := strings.IndexAny(rest[1:], "<> \n") + 1; end > 0 && rest[end] == '>' && isWebAddress(rest[1:end]) {
			in.out = append(in.out, rest[1:end]...)
			return end + 1
		}
	case '&':
		if n := in.entity(rest); n > 0 {
			return n
		}
	case '\\':
		if strings.HasPrefix(rest, `\*`) || strings.HasPrefix(rest, `\_`) {
			in.out = append(in.out, rest[1])
			return 2
		}
	}
	in.out = append(in.out, rest[0])
	return 1
}

// codeSpan keeps a code span between single backticks, which still show where a literal ends.
func (in *inliner) codeSpan(text string) int {
	ticks, length := description.CodeSpan(text)
	if ticks == 1 || length == ticks {
		in.out = append(in.out, text[:length]...)
	} else if content := strings.TrimSpace(text[ticks : length-ticks]); strings.Contains(content, "`") {
		in.out = append(in.out, content...)
	} else {
		in.out = append(append(append(in.out, '`'), content...), '`')
	}
	return length
}

func (in *inliner) entity(text string) int {
	const longest = len("&thetasym;")
	length := strings.IndexByte(text[:min(len(text), longest)], ';') + 1
	decoded := html.UnescapeString(text[:length])
	r, size := utf8.DecodeRuneInString(decoded)
	if size != len(decoded) || r == utf8.RuneError || !unicode.IsGraphic(r) {
		return 0
	}
	in.out = append(in.out, decoded...)
	return length
}

// delimiter handles a run of asterisks or underscores. One that opens emphasis is written, and taken
// back when the emphasis is closed.
func (in *inliner) delimiter(text string, i int) int {
	after := strings.TrimLeft(text[i:], text[i:i+1])
	run := text[i : len(text)-len(after)]
	previous, next := byte(' '), byte(' ')
	if i > 0 {
		previous = text[i-1]
	}
	if after != "" {
		next = after[0]
	}
	if start, open := in.emphasis[run]; open && closesEmphasis(run, previous, next) {
		delete(in.emphasis, run)
		in.remove(start, len(run))
		return len(run)
	}
	if opensEmphasis(run, previous, next) {
		if in.emphasis == nil {
			in.emphasis = map[string]int{}
		}
		in.emphasis[run] = len(in.out)
	}
	in.out = append(in.out, run...)
	return len(run)
}

func opensEmphasis(run string, previous, next byte) bool {
	switch run {
	case "**", "***":
		return !isOneOf(previous, `/.'"`) && !isOneOf(next, " \n/.,)") && !isWordByte(previous)
	case "__":
		return isOneOf(previous, " \n(") && 'A' <= next && next <= 'Z' // but not __init__
	case "*", "_":
		return isOneOf(previous, " \t\n([*_") && (isWordByte(next) || isOneOf(next, "`[*"))
	}
	return false
}

func closesEmphasis(run string, previous, next byte) bool {
	if run == "**" || run == "***" {
		return !isOneOf(previous, " \n/")
	}
	return (isWordByte(previous) || isOneOf(previous, "`).:!?*")) && isOneOf(next, " \t\n.,:;!?)]*_")
}

func (in *inliner) remove(start, length int) {
	in.out = slices.Delete(in.out, start, start+length)
	for run, at := range in.emphasis {
		if at > start {
			in.emphasis[run] = at - length
		}
	}
	if in.bracket > start {
		in.bracket -= length
	}
}

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }
func isWordByte(c byte) bool          { return isLetter(c) || isDigit(c) || c >= utf8.RuneSelf }
