package description

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// suspect is 1 for the bytes that are not printable ASCII, newline or tab.
var suspect = func() (table [256]byte) {
	for c := range table {
		if c > '~' || c < ' ' && c != '\n' && c != '\t' {
			table[c] = 1
		}
	}
	return table
}()

// printable makes every line end in "\n", repairs UTF-8, and removes the characters that a compiler
// refuses or that make source look other than it is.
func printable(text string) string {
	for i := 0; i < len(text); {
		if t := text[i:]; len(t) >= 4 && suspect[t[0]]|suspect[t[1]]|suspect[t[2]]|suspect[t[3]] == 0 {
			i += 4
			continue
		}
		if suspect[text[i]] == 0 {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if r == utf8.RuneError || printableRune(r) != r {
			return text[:i] + strings.Map(printableRune, strings.ReplaceAll(text[i:], "\r\n", "\n"))
		}
		i += size
	}
	return text
}

func printableRune(r rune) rune {
	switch r {
	case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n'
	case '\t':
		return r
	case '\ufeff':
		return -1
	}
	if unicode.IsControl(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}
