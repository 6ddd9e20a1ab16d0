package document

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// scanner turns valid JSON into nodes. It exists for speed: a schema is mostly long strings and
// indentation, which it crosses eight bytes at a time, and nothing else runs until it is done.
// Its methods return false at the first thing that is wrong, and leave the explaining to jsontext.
type scanner struct {
	text    string
	offset  int
	builder Builder
}

// next skips white space and returns the byte after it, or 0 at the end.
func (s *scanner) next() byte {
	for s.offset < len(s.text) {
		switch c := s.text[s.offset]; {
		case c == ' ' && s.offset+8 <= len(s.text):
			s.offset += bits.TrailingZeros64(wordAt(s.text, s.offset)^(everyByte*' ')) / 8
		case c == ' ' || c == '\n' || c == '\t' || c == '\r':
			s.offset++
		default:
			return c
		}
	}
	return 0
}

// accept skips white space, and then c if it is there.
func (s *scanner) accept(c byte) bool {
	if s.next() != c {
		return false
	}
	s.offset++
	return true
}

func (s *scanner) value() bool {
	c := s.next()
	s.builder.at = uint32(s.offset)
	switch c {
	case '"':
		return s.quoted()
	case '{':
		return s.children(Object, '}')
	case '[':
		return s.children(Array, ']')
	case 't':
		return s.word(Bool, "true")
	case 'f':
		return s.word(Bool, "false")
	case 'n':
		return s.word(Null, "null")
	}
	rest := s.text[s.offset:]
	number := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789+-.eE"))]
	return jsontext.Value(bytesOf(number)).IsValid() && s.word(Number, number)
}

func (s *scanner) word(kind Kind, word string) bool {
	if !strings.HasPrefix(s.text[s.offset:], word) {
		return false
	}
	s.builder.add(kind, 0, s.offset, s.offset+len(word))
	s.offset += len(word)
	return true
}

func (s *scanner) children(kind Kind, closer byte) bool {
	if s.builder.begin(kind); s.isTooDeep() {
		return false
	}
	s.offset++
	for first := true; !s.accept(closer); first = false {
		if !first && !s.accept(',') {
			return false
		}
		if kind == Object && (s.next() != '"' || !s.value() || !s.accept(':')) {
			return false
		}
		if !s.value() {
			return false
		}
	}
	s.builder.End()
	return true
}

func (s *scanner) isTooDeep() bool { return len(s.builder.open) > MaxDepth }

func (s *scanner) quoted() bool {
	text, start := s.text, s.offset+1
	var flags uint8
	for i := endOfPlainRun(text, start); i < len(text); i = endOfPlainRun(text, i) {
		switch rest := text[i:]; {
		case rest[0] == '"':
			s.builder.add(String, flags, start, i)
			s.offset = i + 1
			return true
		case rest[0] != '\\' || len(rest) < 2:
			return false
		case shortEscapes[rest[1]] != 0:
			i += 2
		case rest[1] == 'u' && len(rest) >= 6 && codeUnit(rest) >= 0:
			i += 6
		default:
			return false
		}
		flags = escaped
	}
	return false
}

const everyByte = 0x0101010101010101

func wordAt(text string, i int) uint64 { return binary.LittleEndian.Uint64(bytesOf(text[i : i+8])) }

// endOfPlainRun returns the offset of the next quote, backslash or control character, or the text's length.
func endOfPlainRun(text string, i int) int {
	for ; i+8 <= len(text); i += 8 {
		// Subtracting borrows into the top bit of a byte that was zero, or below a space.
		// A borrow can mark a later byte too, but never an earlier one.
		word := wordAt(text, i)
		borrows := ((word ^ everyByte*'"') - everyByte) | ((word ^ everyByte*'\\') - everyByte) | (word - everyByte*' ')
		if found := borrows &^ word & (everyByte * 0x80); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	for i < len(text) && text[i] != '"' && text[i] != '\\' && text[i] >= ' ' {
		i++
	}
	return i
}
