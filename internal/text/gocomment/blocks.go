package gocomment

import (
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/text/description"
)

type kind int

const (
	paragraph kind = iota
	heading
	item // of a list; Go's lists do not nest
	code
	definition // of a reference link
)

// A block is a piece of Markdown without the syntax that made it a block.
type block struct {
	kind   kind
	marker string // of an item: "-", or a number and a dot
	text   string
}

// A parser splits Markdown into blocks. It is lenient where descriptions are: a list may start
// anywhere, at any indentation.
type parser struct {
	blocks      []block
	definitions map[string]string // the addresses of reference links, by lower-case label
}

func (p *parser) parse(text string) {
	for text != "" {
		text = p.block(text)
	}
}

func (p *parser) add(k kind, text string) { p.blocks = append(p.blocks, block{kind: k, text: text}) }

// block reads the block at the start of text and returns what follows it.
func (p *parser) block(text string) (rest string) {
	line, rest, _ := strings.Cut(text, "\n")
	body := strings.TrimSpace(line)
	if body == "" || isRule(body) || p.define(body) {
		return rest
	}
	if marker, _, ok := description.Fence(line); ok {
		inside, rest := cutLines(rest, func(line string) bool {
			line = strings.TrimSpace(line)
			return !strings.HasPrefix(line, marker) || strings.Trim(line, marker[:1]) != ""
		})
		p.add(code, inside)
		_, rest, _ = strings.Cut(rest, "\n")
		return rest
	}
	if level, title := description.Heading(body); level > 0 && !isIndented(line) {
		p.add(heading, strings.TrimSuffix(title, " "+body[:level]))
		return rest
	}
	if marker, content := listMarker(body); marker != "" {
		end := len(strings.TrimRightFunc(line, unicode.IsSpace))
		content, rest = cutParagraph(text[end-len(content):])
		p.blocks = append(p.blocks, block{item, marker, content})
		return rest
	}
	inList := len(p.blocks) > 0 && p.blocks[len(p.blocks)-1].kind == item
	switch {
	case inList && strings.HasPrefix(line, "  "):
		text, rest = cutParagraph(text)
		p.add(item, text)
	case isIndented(line):
		text, rest = cutLines(text, func(line string) bool { return line == "" || isIndented(line) })
		p.add(code, text)
	case isQuote(body):
		text, rest = cutLines(text, func(line string) bool { return isQuote(strings.TrimSpace(line)) })
		more, after := cutLines(rest, continuesParagraph)
		p.parse(unquote(text) + more)
		rest = after
	case body[0] == '|' && isTableRule(firstLine(rest)):
		text, rest = cutLines(text, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "|") })
		p.add(code, alignTable(text))
	case isRule(firstLine(rest)) && !strings.ContainsAny(body[len(body)-1:], ".:"):
		p.add(heading, body)
	default:
		rest = p.paragraph(text)
	}
	return rest
}

// paragraph reads a paragraph. Unfenced JSON or code at its end becomes a block of code.
func (p *parser) paragraph(text string) (rest string) {
	line, rest, _ := strings.Cut(text, "\n")
	for !strings.HasSuffix(line, "{") || !strings.HasPrefix(rest, "  ") {
		next, after, _ := strings.Cut(rest, "\n")
		if !continuesParagraph(next) {
			p.add(paragraph, text[:len(text)-len(rest)])
			return rest
		}
		line, rest = next, after
	}
	p.add(paragraph, text[:len(text)-len(rest)-len("{\n")])
	inside, rest := cutLines(rest, func(line string) bool { return line != "" && isOneOf(line[0], " \t}]") })
	p.add(code, "{\n"+inside)
	return rest
}

// define records line if it is the definition of a reference link.
func (p *parser) define(line string) bool {
	label, address, ok := linkDefinition(line)
	if !ok {
		return false
	}
	p.add(definition, line)
	if p.definitions == nil {
		p.definitions = map[string]string{}
	}
	p.definitions[strings.ToLower(label)] = address
	return true
}

func linkDefinition(line string) (label, address string, ok bool) {
	if line[0] != '[' {
		return "", "", false
	}
	label, address, _ = strings.Cut(line[1:], "]: ")
	return label, address, isWebAddress(address) && !strings.ContainsAny(label, "[]")
}

// cutLines splits text before the first line that does not belong.
func cutLines(text string, belongs func(line string) bool) (lines, rest string) {
	for rest = text; rest != ""; {
		line, after, _ := strings.Cut(rest, "\n")
		if !belongs(line) {
			break
		}
		rest = after
	}
	return text[:len(text)-len(rest)], rest
}

func cutParagraph(text string) (lines, rest string) {
	_, rest, _ = strings.Cut(text, "\n")
	_, rest = cutLines(rest, continuesParagraph)
	return text[:len(text)-len(rest)], rest
}

func continuesParagraph(line string) bool {
	line = strings.TrimSpace(line)
	if line == "" || isLetter(line[0]) {
		return line != ""
	}
	_, _, fence := description.Fence(line)
	level, _ := description.Heading(line)
	marker, _ := listMarker(line)
	_, _, defines := linkDefinition(line)
	// A number such as "443." can end a sentence that was wrapped just before it.
	startsItem := marker != "" && len(marker) <= len("99.")
	return !fence && level == 0 && !startsItem && !defines && !isRule(line) && !isQuote(line)
}

// listMarker splits a trimmed line that Markdown or Go takes for a list item. It returns the marker
// as gofmt writes it, or "" for any other line.
func listMarker(line string) (marker, content string) {
	digits := 0
	for digits < len(line) && isDigit(line[digits]) {
		digits++
	}
	switch rest := line[digits:]; {
	case rest == "":
		return "", ""
	case digits > 0 && (rest[0] == '.' || rest[0] == ')'):
		marker, content = line[:digits]+".", rest[1:]
	case line[0] == '-' || line[0] == '*' || line[0] == '+':
		marker, content = "-", line[1:]
	case strings.HasPrefix(line, "•"):
		marker, content = "-", line[len("•"):]
	}
	if content == "" || content[0] != ' ' && content[0] != '\t' {
		return "", ""
	}
	return marker, strings.TrimSpace(content)
}

func isIndented(line string) bool {
	return strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t")
}

func isRule(line string) bool {
	return len(line) >= 3 && strings.IndexByte("-=*_", line[0]) >= 0 && strings.Trim(line, line[:1]) == ""
}

// isQuote reports whether a trimmed line is quoted, and is not a comparison such as ">= 2" or "> 0".
func isQuote(line string) bool {
	if !strings.HasPrefix(line, ">") {
		return false
	}
	line = strings.TrimLeft(line, "> ")
	if marker, _ := listMarker(line); marker != "" {
		return true
	}
	return line == "" || line[0] != '=' && !isDigit(line[0])
}

var alerts = strings.NewReplacer("[!NOTE]", "Note:", "[!TIP]", "Tip:", "[!IMPORTANT]", "Important:",
	"[!WARNING]", "Warning:", "[!CAUTION]", "Caution:")

func unquote(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		for strings.HasPrefix(strings.TrimLeftFunc(line, unicode.IsSpace), ">") {
			_, line, _ = strings.Cut(line, ">")
		}
		out.WriteString(alerts.Replace(strings.TrimPrefix(line, " ")))
	}
	return out.String()
}

func isTableRule(line string) bool {
	return strings.Contains(line, "-") && strings.Contains(line, "|") && strings.Trim(line, "|-: ") == ""
}

// alignTable lays a table out in columns, since Go's comments have no tables.
func alignTable(text string) string {
	var out strings.Builder
	columns := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	cells := inliner{}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); isTableRule(line) {
			continue
		}
		row := strings.Split(strings.Trim(strings.ReplaceAll(line, `\|`, "\x00"), "|"), "|")
		for i, cell := range row {
			row[i] = cells.plain(strings.TrimSpace(strings.ReplaceAll(cell, "\x00", "|")), false)
		}
		_, _ = columns.Write([]byte(strings.Join(row, "\t") + "\n")) // A Builder does not fail.
	}
	_ = columns.Flush()
	return out.String()
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
