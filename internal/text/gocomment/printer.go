package gocomment

import (
	"slices"
	"strings"
	"unicode"
)

// A line of prose longer than wrapAbove bytes is broken into lines of about wrapAt. The gap between
// the two spares text that its author has already wrapped.
const wrapAbove, wrapAt = 120, 100

// A printer writes blocks as a comment.
type printer struct {
	inliner
	comment []byte
	slashes string // what each line starts with
	isField bool
}

func (p *printer) start(isField bool) {
	p.comment, p.isField, p.slashes = p.comment[:0], isField, "//"
	if isField {
		p.slashes = "\t//"
	}
}

func (p *printer) print(blocks []block, references map[string]string, isField bool) string {
	p.start(isField)
	p.links = links{references: references}
	if references != nil {
		p.used = map[string]bool{}
	}
	blocks = p.simplify(blocks)
	if !isField {
		blocks = separateIndented(blocks)
	}
	for i := 0; i < len(blocks); {
		if i > 0 {
			p.line("", "")
		}
		b, n := blocks[i], 1
		switch b.kind {
		case heading:
			p.line(" # ", b.text)
		case code:
			p.code(b.text)
		case item:
			n = listLength(blocks[i:])
			p.list(blocks[i : i+n])
		case paragraph:
			beforeProse := i+1 < len(blocks) && !blocks[i+1].isIndented() || i+1 == len(blocks) && len(p.order) > 0
			if !isField && i > 0 && beforeProse && passesForHeading(b.text) {
				b.text += closingMark(blocks[i+1:])
			}
			p.paragraph(b.text)
		}
		i += n
	}
	for i, text := range p.order {
		if i == 0 {
			p.line("", "")
		}
		p.line(" ", "["+text+"]: "+p.targets[text])
	}
	return string(p.comment)
}

// closingMark returns the punctuation that ends a paragraph before the given blocks.
func closingMark(next []block) string {
	if len(next) > 0 && next[0].marker != "" {
		return ":"
	}
	return "."
}

// simplify turns the Markdown in blocks into trimmed text, and removes the blocks that have none.
func (p *printer) simplify(blocks []block) []block {
	kept := blocks[:0]
	for _, b := range blocks {
		switch b.kind {
		case definition:
			kept = append(kept, b)
			continue
		case code:
			b.text = unindent(b.text)
		default:
			b.text = strings.TrimSpace(p.plain(strings.TrimSpace(b.text), !p.isField && b.kind != heading))
			if !p.isField {
				b.text = defuseQuotes(b.text)
			}
		}
		// Go has one level of heading, on which "Example" right under "Example Usage" says nothing.
		if b.text == "" || b.kind == heading && b.text == "Example" && len(kept) > 0 && kept[len(kept)-1].kind == heading {
			continue
		}
		if b.kind == item && b.marker == "" && (len(kept) == 0 || kept[len(kept)-1].kind != item) {
			b.kind = paragraph
		}
		kept = append(kept, b)
	}
	return p.withoutDefinitions(kept)
}

// withoutDefinitions removes the definitions of links. One that no link has used is all that tells
// the reader of its address, so it becomes a paragraph.
func (p *printer) withoutDefinitions(blocks []block) []block {
	kept := blocks[:0]
	for _, b := range blocks {
		if b.kind == definition {
			label, address, _ := linkDefinition(b.text)
			if p.used[address] {
				continue
			}
			b = block{kind: paragraph, text: defuseQuotes(strings.TrimSpace(label + ": " + address))}
		}
		kept = append(kept, b)
	}
	return kept
}

func (b block) isIndented() bool { return b.kind == item || b.kind == code }

func listLength(blocks []block) int {
	n := 0
	for n < len(blocks) && blocks[n].kind == item {
		n++
	}
	return n
}

// separateIndented works around Go's use of indentation for both lists and code: it cannot tell them
// apart where they touch, and sees neither unless some line is not indented.
func separateIndented(blocks []block) []block {
	for i := 0; i < len(blocks); i++ {
		end := i + listLength(blocks[i:])
		touchesCode := i > 0 && blocks[i-1].kind == code || end < len(blocks) && blocks[end].kind == code
		if touchesCode || end-i == len(blocks) {
			for j, b := range blocks[i:end] {
				blocks[i+j] = block{paragraph, b.marker, strings.TrimPrefix(b.marker+" "+b.text, " ")}
			}
		}
		i = end
	}
	if len(blocks) > 0 && !slices.ContainsFunc(blocks, func(b block) bool { return b.kind != code }) {
		return slices.Insert(blocks, 0, block{kind: paragraph, text: "Example:"})
	}
	return blocks
}

func (p *printer) line(lead, text string) {
	p.comment = append(append(append(append(p.comment, p.slashes...), lead...), text...), '\n')
}

func (p *printer) paragraph(text string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			p.prose(" ", " ", line)
		}
	}
}

// list prints items. Go has one kind of marker in a list, so an item of the other kind continues the one before.
func (p *printer) list(items []block) {
	const continuation = "     "
	bullets := items[0].marker == "-"
	for _, b := range items {
		for line := range strings.Lines(b.marker + " " + b.text) {
			line = strings.TrimSpace(line)
			switch marker, content := listMarker(line); {
			case marker == "-" && bullets:
				p.prose("   - ", continuation, content)
			case marker != "" && marker != "-" && !bullets:
				p.prose("  "+marker+" ", continuation, content)
			case line != "":
				p.prose(continuation, continuation, line)
			}
		}
	}
}

// prose prints one trimmed line, wrapped if it is long.
func (p *printer) prose(lead, continuation, line string) {
	line = defuseProse(line)
	for limit := wrapAbove; len(line) > limit; limit = wrapAt {
		at := breakPoint(line)
		if at < 0 {
			break
		}
		p.line(lead, strings.TrimRightFunc(line[:at], unicode.IsSpace))
		lead, line = continuation, line[at+1:]
	}
	p.line(lead, line)
}

// breakPoint returns the space at which to break line, or -1. It is outside code spans, and before a
// word that means nothing special at the start of a line.
func breakPoint(line string) int {
	breaksAt := func(i int) bool {
		return line[i] == ' ' && (isLetter(line[i+1]) || isOneOf(line[i+1], "`(\"'")) && !isDirective(line[i+1:])
	}
	inCode := strings.Count(line[:wrapAt], "`")%2 == 1
	for i, inCode := wrapAt-1, inCode; i > 0; i-- {
		if inCode = inCode != (line[i] == '`'); !inCode && breaksAt(i) {
			return i
		}
	}
	for i := wrapAt; i < len(line)-1; i++ {
		if inCode = inCode != (line[i] == '`'); !inCode && breaksAt(i) {
			return i
		}
	}
	return -1
}

func (p *printer) code(text string) {
	if marker, _ := listMarker(strings.TrimSpace(firstLine(text))); marker != "" && !p.isField {
		p.line("\t", "---") // Without a line before it, a YAML sequence would be read as a list.
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimRightFunc(line, unicode.IsSpace); line == "" {
			p.line("", "")
		} else {
			p.line("\t", defuseCode(line))
		}
	}
}

// unindent removes the blank lines around code, and the indentation that all its other lines share.
func unindent(text string) string {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	blank := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	text = text[strings.LastIndexByte(text[:blank], '\n')+1:]
	indent := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	if indent == "" {
		return text
	}
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			shared := 0
			for shared < len(indent) && line[shared] == indent[shared] {
				shared++
			}
			indent = indent[:shared]
		}
	}
	return strings.ReplaceAll("\n"+text, "\n"+indent, "\n")[1:]
}
