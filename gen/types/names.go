package types

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// exportedName joins the words of name, however they are separated, each with a capital.
func exportedName(name string) string {
	return gosyntax.Exported(strings.ReplaceAll(name, "_", " "))
}

var (
	numberWords = strings.NewReplacer("-", "Minus", ".", "Point")
	symbolWords = strings.NewReplacer("<", "Less", ">", "Greater", "=", "Equal", "!", "Not", "*", "Asterisk",
		"+", "Plus", "-", "Minus", "/", "Slash", ".", "Dot", ",", "Comma", ":", "Colon", ";", "Semicolon",
		"|", "Bar", "&", "And", "~", "Tilde", "_", "Underscore", " ", "Space", "\t", "Tab", "\n", "Newline")
)

// memberName returns the words that name one value of an enum. They may start with a digit.
func memberName(value *schema.EnumValue) string {
	text := value.Name
	if text == "" {
		text = spellValue(value.Value)
	}
	switch {
	case text == "":
		return "Empty"
	case words(text) != "":
		return words(text)
	case words(symbolWords.Replace(text)) != "":
		return words(symbolWords.Replace(text))
	}
	return "Value"
}

// words is like [exportedName] for the middle of a name, which may be empty or start with a digit.
func words(text string) string {
	const start = "X"
	return strings.TrimPrefix(exportedName(start+" "+text), start)
}

func spellValue(value any) string {
	switch value := value.(type) {
	case string:
		if value == strings.ToUpper(value) {
			return strings.ToLower(value) // READ_ONLY is ReadOnly
		}
		return value
	case float64:
		return numberWords.Replace(strconv.FormatFloat(value, 'f', -1, 64))
	}
	return numberWords.Replace(fmt.Sprint(value))
}
