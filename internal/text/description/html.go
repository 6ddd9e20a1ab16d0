package description

import (
	"bytes"
	"html"
	"strconv"
	"strings"
)

// elements is what a filter knows of the HTML elements around its position.
type elements struct {
	paragraphs int
	lists      []int // for each open list, the number of its next item; 0 for bullets
	itemStart  int   // where the text of the last list item starts in the output
	href       string
	open       map[string]int // how many of each element are open
	lastClose  map[string]int // how much text is left at the last closing tag of each element
}

// wrappers holds the Markdown that stands for both tags of the elements that need no more.
var wrappers = map[string]string{
	"b": "**", "strong": "**", "i": "*", "em": "*",
	"span": "", "u": "", "small": "", "sub": "", "sup": "", "font": "",
}

// maxTag bounds the search for the end of a tag.
const maxTag = 1000

// tag rewrites the HTML tag at the start of the text. Only a known element that is also closed
// counts, because descriptions write placeholders such as <name> and <code> in the same way.
func (f *filter) tag() bool {
	if f.text[0] != '<' {
		return false
	}
	head := f.text[1:min(len(f.text), maxTag)]
	end := strings.IndexAny(head, "<>")
	if end < 0 || head[end] != '>' {
		return false
	}
	inside, closing := strings.CutPrefix(head[:end], "/")
	name, attributes := inside, ""
	if i := strings.IndexAny(inside, " \n/"); i >= 0 {
		name, attributes = inside[:i], inside[i:]
	}
	rewrite := rewriterOf(name)
	if rewrite == nil || !f.isPaired(name, closing) {
		return false
	}
	f.text = f.text[end+len("<>"):]
	rewrite(f, tag{name, attributes, closing})
	return true
}

type tag struct {
	name, attributes string
	closing          bool
}

func rewriterOf(name string) func(*filter, tag) {
	switch name {
	case "p", "div", "note", "important", "blockquote", "details", "summary", "dl", "dt", "dd":
		return (*filter).paragraphTag
	case "h1", "h2", "h3", "h4", "h5", "h6":
		return (*filter).headingTag
	case "ul", "ol":
		return (*filter).listTag
	case "li":
		return (*filter).itemTag
	case "a":
		return (*filter).linkTag
	case "code", "tt", "kbd", "pre":
		return (*filter).codeTag
	case "br":
		return func(f *filter, _ tag) { f.endLine() }
	}
	if _, ok := wrappers[name]; ok {
		return func(f *filter, t tag) { f.out = append(f.out, wrappers[t.name]...) }
	}
	return nil
}

// isPaired reports whether a tag has its counterpart, or is one that HTML lets stand alone.
func (f *filter) isPaired(name string, closing bool) bool {
	if name == "br" || name == "p" || name == "li" {
		return true
	}
	if f.open == nil {
		f.open, f.lastClose = map[string]int{}, map[string]int{}
	}
	if closing {
		if f.open[name] == 0 {
			return false
		}
		f.open[name]--
		return true
	}
	left, known := f.lastClose[name]
	if !known {
		left = len(f.text) - strings.LastIndex(f.text, "</"+name+">")
		f.lastClose[name] = left
	}
	if left > len(f.text) {
		return false
	}
	f.open[name]++
	return true
}

func (f *filter) paragraphTag(t tag) {
	if t.closing {
		f.paragraphs = max(f.paragraphs-1, 0)
	} else {
		f.paragraphs++
	}
	switch {
	case len(f.lists) == 0:
		f.blankLine()
	case !f.atItemStart():
		f.endLine()
	}
}

func (f *filter) headingTag(t tag) {
	f.blankLine()
	if !t.closing {
		f.out = append(f.out, "###### "['6'-t.name[1]:]...)
	}
}

func (f *filter) listTag(t tag) {
	switch {
	case t.closing:
		f.lists = f.lists[:len(f.lists)-1]
		if len(f.lists) == 0 {
			f.blankLine()
		}
	case t.name == "ol":
		f.lists = append(f.lists, 1)
	default:
		f.lists = append(f.lists, 0)
	}
}

// maxListDepth bounds the indentation of nested lists.
const maxListDepth = 6

func (f *filter) itemTag(t tag) {
	f.endLine()
	if t.closing {
		return
	}
	marker := "- "
	if depth := len(f.lists) - 1; depth >= 0 {
		f.out = append(f.out, bytes.Repeat([]byte("   "), min(depth, maxListDepth))...)
		if number := f.lists[depth]; number > 0 {
			marker = strconv.Itoa(number) + ". "
			f.lists[depth]++
		}
	}
	f.out = append(f.out, marker...)
	f.itemStart = len(f.out)
	f.text = trimIndent(f.text)
}

func (f *filter) atItemStart() bool { return f.itemStart > 0 && f.itemStart == len(f.out) }

func (f *filter) linkTag(t tag) {
	if t.closing {
		if f.href != "" {
			f.out = append(f.out, "]("+f.href+")"...)
		}
		f.href = ""
		return
	}
	_, value, _ := strings.Cut(t.attributes, "href=")
	value = strings.TrimLeft(value, `"'`)
	if end := strings.IndexAny(value, "\"' \n"); end >= 0 {
		value = value[:end]
	}
	if f.href = unescape(value); f.href != "" {
		f.out = append(f.out, '[')
	}
}

// codeTag rewrites a whole element of code, whose content is not prose.
func (f *filter) codeTag(t tag) {
	code, rest, closed := strings.Cut(f.text, "</"+t.name+">")
	if t.closing || !closed {
		return
	}
	f.text = rest
	f.open[t.name]--
	if t.name == "pre" {
		code = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(code), "<code>"), "</code>")
		f.blankLine()
		f.out = append(f.out, "```\n"+strings.Trim(unescape(code), "\n")+"\n```\n\n"...)
		return
	}
	if code = strings.Join(strings.Fields(unescape(code)), " "); strings.Contains(code, "`") {
		f.out = append(f.out, "`` "+code+" ``"...)
	} else if code != "" {
		f.out = append(f.out, "`"+code+"`"...)
	}
}

func unescape(text string) string { return printable(html.UnescapeString(text)) }
