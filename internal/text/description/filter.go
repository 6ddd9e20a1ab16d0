package description

import (
	"bytes"
	"strings"
)

// A filter copies a description to out, leaving out markup and what is meant for other readers.
type filter struct {
	lang Language
	text string // what is still to be read
	out  []byte

	examples
	elements
	unclosedComment bool // no "-->" lies ahead
}

func (f *filter) run() string {
	for f.text != "" {
		f.line()
	}
	f.closeSections(1)
	return string(bytes.TrimSpace(f.out))
}

// line reads a code block, or prose up to the end of the line or the next marker of a block.
func (f *filter) line() {
	line := firstLine(f.text)
	if marker, language, ok := Fence(line); ok {
		f.codeBlock(line, marker, languageNamed(language))
		return
	}
	body := trimIndent(line)
	switch {
	case body == "":
		f.text = strings.TrimPrefix(f.text[len(line):], "\n")
		if len(f.lists) == 0 {
			f.blankLine()
		}
		return
	case f.paragraphs > 0 || len(f.lists) > 0:
		f.text = f.text[len(line)-len(body):] // Indentation means nothing in HTML, but code in Markdown.
	case isCallout(body):
		f.out = append(f.out, "> "...)
		f.text = trimIndent(f.text[len(line)-len(body)+2:])
	}
	if level, title := Heading(line); level > 0 {
		f.openSection(level, title)
		f.prose()
		f.sections[len(f.sections)-1].body = len(f.out)
		return
	}
	f.prose()
}

// isCallout reports whether line starts one of the notes of Terraform's documentation.
func isCallout(line string) bool {
	hasArrow := strings.HasPrefix(line, "->") || strings.HasPrefix(line, "~>") || strings.HasPrefix(line, "!>")
	if !hasArrow || len(line) < len("-> A") {
		return false
	}
	note := trimIndent(line[2:])
	return note != "" && (note[0] == '*' || 'A' <= note[0] && note[0] <= 'Z') // but not "~> 1.2"
}

var startsMarkup = [256]bool{'<': true, '{': true, '`': true}

// prose copies the rest of the line, rewriting its markup.
func (f *filter) prose() {
	start := len(f.out)
	for left := len(firstLine(f.text)); left > 0; {
		plain := 0
		for plain < left && !startsMarkup[f.text[plain]] {
			plain++
		}
		if f.copy(plain); plain == left {
			break
		}
		left -= plain
		before := len(f.text)
		switch {
		case f.text[0] == '`':
			_, length := CodeSpan(f.text[:left])
			f.copy(length)
		case !f.shortcode() && !f.comment() && !f.tag():
			f.copy(1)
		default:
			if f.atLineStart() {
				f.text = trimIndent(f.text)
			}
		}
		if left -= before - len(f.text); left < 0 {
			left = len(firstLine(f.text)) // The markup spanned lines.
		}
	}
	f.text = strings.TrimPrefix(f.text, "\n")
	if !f.atItemStart() {
		f.endLine()
	}
	if len(f.out) > start {
		f.afterProgram = false
	}
}

// comment skips an HTML comment.
func (f *filter) comment() bool {
	if f.unclosedComment || !strings.HasPrefix(f.text, "<!--") {
		return false
	}
	inside, rest, closed := strings.Cut(f.text[len("<!--"):], "-->")
	if !closed {
		f.unclosedComment = true
		return false
	}
	f.text = rest
	switch strings.TrimSpace(inside) {
	case "Start PulumiCodeChooser":
		f.inChooser = true
	case "End PulumiCodeChooser":
		f.inChooser = false
	}
	return true
}

func (f *filter) copy(n int) {
	f.out = append(f.out, f.text[:n]...)
	f.text = f.text[n:]
}

func (f *filter) atLineStart() bool {
	return len(f.out) == 0 || f.out[len(f.out)-1] == '\n'
}

func (f *filter) endLine() {
	f.out = bytes.TrimRight(f.out, " \t")
	if !f.atLineStart() {
		f.out = append(f.out, '\n')
	}
}

func (f *filter) blankLine() {
	f.endLine()
	if n := len(f.out); n > 1 && f.out[n-2] != '\n' {
		f.out = append(f.out, '\n')
	}
}

// truncate takes back the output from offset on.
func (f *filter) truncate(offset int) {
	f.out = f.out[:min(offset, len(f.out))]
	for n := len(f.sections); n > 0 && f.sections[n-1].start >= offset; n-- {
		f.sections = f.sections[:n-1]
	}
}
