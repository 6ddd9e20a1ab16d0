package document

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// bytesPerNode is a low guess, so that the nodes of an indented file fit the first allocation.
const bytesPerNode = 16

func parseJSON(f *file, report *Report) Value {
	// Given a bytes.Buffer, the decoder reads in place. Encoding and keys are checked elsewhere.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(bytesOf(f.text)), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	b := &Builder{tree: tree{text: f.text, files: []*file{f}, nodes: make([]node, 0, len(f.text)/bytesPerNode)}}
	for end := 0; ; {
		token, err := decoder.ReadToken()
		if err != nil {
			reportJSONError(f, err, report)
			return Value{}
		}
		start := end
		for isSeparator(f.text[start]) {
			start++
		}
		b.at, end = uint32(start), int(decoder.InputOffset())
		switch token.Kind() {
		case '"':
			if strings.IndexByte(f.text[start:end], '\\') < 0 {
				b.add(String, 0, start+1, end-1)
			} else {
				b.add(String, escaped, start, end)
			}
		case '{':
			b.Object()
		case '[':
			b.Array()
		case '}', ']':
			b.End()
		case '0':
			b.add(Number, 0, start, end)
		case 't', 'f':
			b.add(Bool, 0, start, end)
		default:
			b.add(Null, 0, start, end)
		}
		if len(b.open) > MaxDepth {
			reportTooDeep(f.offset(start), report)
			return Value{}
		}
		if len(b.open) == 0 {
			if rest := strings.TrimLeft(f.text[end:], " \t\r\n"); rest != "" {
				report.Errorf(f.offset(len(f.text)-len(rest)), "invalid JSON: more text follows the end of the document")
				return Value{}
			}
			return b.Finish(report)
		}
	}
}

func isSeparator(c byte) bool { return c <= ' ' || c == ',' || c == ':' }

func reportJSONError(f *file, err error, report *Report) {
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

// WriteJSON writes the value as indented JSON, with a final newline.
func (v Value) WriteJSON(w io.Writer) error {
	return v.encode(jsontext.NewEncoder(w, jsontext.WithIndent("  "), jsontext.AllowDuplicateNames(true)))
}

func (v Value) encode(encoder *jsontext.Encoder) error {
	switch v.Kind() {
	case Bool:
		return encoder.WriteToken(jsontext.Bool(v.IsTrue()))
	case Number:
		if n, ok := v.Int(); ok {
			return encoder.WriteToken(jsontext.Int(n))
		}
		if f, ok := v.Float(); ok {
			return encoder.WriteToken(jsontext.Float(f))
		}
		return errors.New(v.Pos().String() + ": " + strconv.Quote(v.Text()) + " is not a finite number")
	case String:
		return encoder.WriteToken(jsontext.String(v.Text()))
	case Array:
		err := encoder.WriteToken(jsontext.BeginArray)
		for element := range v.Elements() {
			if err == nil {
				err = element.encode(encoder)
			}
		}
		return endWith(encoder, jsontext.EndArray, err)
	case Object:
		err := encoder.WriteToken(jsontext.BeginObject)
		for key, member := range v.Members() {
			if err == nil {
				err = encoder.WriteToken(jsontext.String(key))
			}
			if err == nil {
				err = member.encode(encoder)
			}
		}
		return endWith(encoder, jsontext.EndObject, err)
	}
	return encoder.WriteToken(jsontext.Null)
}

func endWith(encoder *jsontext.Encoder, end jsontext.Token, err error) error {
	if err != nil {
		return err
	}
	return encoder.WriteToken(end)
}
