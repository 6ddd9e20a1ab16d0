package document

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// bytesPerNode is a low guess, so that the nodes of an indented file fit the first allocation.
const bytesPerNode = 16

func parseJSON(f *file, report *Report) Value {
	s := &scanner{text: f.text}
	s.builder.tree = tree{text: f.text, files: []*file{f}, nodes: make([]node, 0, len(f.text)/bytesPerNode)}
	switch ok := s.value(); {
	case s.isTooDeep():
		reportTooDeep(f.offset(s.offset), report)
	case !ok:
		reportJSONError(f, report)
	case s.next() != 0:
		report.Errorf(f.offset(s.offset), "invalid JSON: more text follows the end of the document")
	default:
		return s.builder.Finish(report)
	}
	return Value{}
}

// unescape returns the content of a string that the scanner has checked. Most of a schema is
// descriptions with escapes, and jsontext.AppendUnquote would check them again byte by byte.
func unescape(content string) string {
	text := make([]byte, 0, len(content))
	for {
		i := strings.IndexByte(content, '\\')
		if i < 0 {
			return stringOf(append(text, content...))
		}
		text, content = append(text, content[:i]...), content[i:]
		if content[1] != 'u' {
			text, content = append(text, shortEscapes[content[1]]), content[2:]
			continue
		}
		r := codeUnit(content)
		if content = content[6:]; utf16.IsSurrogate(r) && strings.HasPrefix(content, `\u`) {
			if pair := utf16.DecodeRune(r, codeUnit(content)); pair != utf8.RuneError {
				r, content = pair, content[6:]
			}
		}
		text = utf8.AppendRune(text, r)
	}
}

var shortEscapes = [256]byte{'"': '"', '\\': '\\', '/': '/', 'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t'}

// codeUnit reads the \uXXXX that text starts with. It returns -1 if those are not hexadecimal digits.
func codeUnit(text string) rune {
	unit, err := strconv.ParseUint(text[2:6], 16, 16)
	if err != nil {
		return -1
	}
	return rune(unit)
}

// reportJSONError has jsontext read a file that the scanner refused, to learn why.
func reportJSONError(f *file, report *Report) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(bytesOf(f.text)), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	err := decoder.SkipValue()
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) {
		report.Errorf(f.offset(len(f.text)), "invalid JSON: unexpected end of the file; is it cut off?")
		return
	}
	pos := f.offset(int(syntax.ByteOffset))
	cause := syntax.Err.Error()
	switch rest := f.text[pos.at:]; {
	case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"):
		cause = "comments are not allowed"
	case strings.HasPrefix(rest, "<<<<<<<"):
		cause = "a merge conflict is not resolved"
	case strings.HasPrefix(rest, ",") && strings.IndexAny(strings.TrimLeft(rest[1:], " \t\r\n"), "]}") == 0:
		cause = "a comma is not allowed after the last item"
	}
	report.Errorf(pos, "invalid JSON: %s", cause)
}
