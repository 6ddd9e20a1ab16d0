package reach

import "strings"

// Words names uses, so that a record can keep a set of them.
type Words []struct {
	Use  Use
	Word string
}

// Spell returns the words of a set of uses, in the order of w and with spaces between.
func (w Words) Spell(use Use) string {
	var words []string
	for _, named := range w {
		if use&named.Use != 0 {
			words = append(words, named.Word)
		}
	}
	return strings.Join(words, " ")
}

// Parse reads what [Words.Spell] returns. It passes over words that it does not know.
func (w Words) Parse(text string) (use Use) {
	for word := range strings.FieldsSeq(text) {
		for _, named := range w {
			if named.Word == word {
				use |= named.Use
			}
		}
	}
	return use
}
