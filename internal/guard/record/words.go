package record

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// join separates words by spaces, and quotes those that need it.
func join(words ...string) string {
	for i, word := range words {
		if word == "" || strings.ContainsFunc(word, needsQuotes) {
			words[i] = typetext.Tag(word)
		}
	}
	return strings.Join(words, " ")
}

func needsQuotes(r rune) bool {
	isVisibleASCII := r > ' ' && r < unicode.MaxASCII
	return !isVisibleASCII || r == '"' || r == '`'
}

// trimEmpty drops the empty words at the end, which split puts back.
func trimEmpty(words ...string) []string {
	for len(words) > 0 && words[len(words)-1] == "" {
		words = words[:len(words)-1]
	}
	return words
}

// split is the inverse of join. It pads the result with empty words, up to at least n.
func split(line string, n int) []string {
	words := make([]string, 0, n)
	for line != "" {
		var word string
		word, line = cutWord(line)
		words = append(words, word)
	}
	return words[:max(n, len(words))]
}

func cutWord(line string) (word, rest string) {
	if strings.HasPrefix(line, `"`) || strings.HasPrefix(line, "`") {
		if quoted, err := strconv.QuotedPrefix(line); err == nil {
			word, _ = strconv.Unquote(quoted)
			return word, strings.TrimPrefix(line[len(quoted):], " ")
		}
	}
	word, rest, _ = strings.Cut(line, " ")
	return word, rest
}
