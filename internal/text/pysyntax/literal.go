package pysyntax

import (
	"strconv"
	"strings"
)

// String returns a string literal. Each escape that Go writes for valid UTF-8 means the same in Python.
func String(text string) string {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			return strconv.Quote(strings.ToValidUTF8(text, "\uFFFD"))
		}
	}
	return `"` + text + `"`
}

// Strings returns string literals with commas between them.
func Strings(texts []string) string {
	literals := make([]string, len(texts))
	for i, text := range texts {
		literals[i] = String(text)
	}
	return strings.Join(literals, ", ")
}

// Literal spells a bool, an int64, a float64 or a string. Anything else is None.
func Literal(value any) string {
	switch value := value.(type) {
	case bool:
		if value {
			return "True"
		}
		return "False"
	case int64:
		return strconv.FormatInt(value, 10)
	case float64:
		return strconv.FormatFloat(value, 'g', -1, 64)
	case string:
		return String(value)
	}
	return "None"
}

// Escape returns text as it can stand between three quotation marks, with indent before each line
// but the first. The text must hold no control character but newline and tab.
func Escape(indent, text string) string {
	text = strings.ReplaceAll(text, `\`, `\\`)
	text = strings.ReplaceAll(text, `"""`, `\"\"\"`)
	lines := strings.Count(text, "\n")
	if lines == 0 {
		return text
	}
	var indented strings.Builder
	indented.Grow(len(text) + lines*len(indent))
	for line := range strings.Lines(text) {
		if indented.Len() > 0 && line != "\n" {
			indented.WriteString(indent)
		}
		indented.WriteString(line)
	}
	return indented.String()
}

// Docstring returns the lines of a docstring, each after a newline, or "" if there is no text.
func Docstring(indent, text string) string {
	switch text = Escape(indent, text); {
	case text == "":
		return ""
	case strings.Contains(text, "\n") || strings.HasSuffix(text, `"`):
		return "\n" + indent + `"""` + "\n" + indent + text + "\n" + indent + `"""`
	}
	return "\n" + indent + `"""` + text + `"""`
}
