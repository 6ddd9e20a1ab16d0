package tssyntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsIdentifierRune reports whether r may stand in an identifier, after its first character.
// Letters beyond the basic plane are left out: older compilers do not know all of them.
func IsIdentifierRune(r rune) bool {
	if r < utf8.RuneSelf {
		return asciiInIdentifier[r]
	}
	return r <= 0xFFFF && unicode.IsLetter(r) && !unicode.Is(unicode.Pattern_Syntax, r)
}

var asciiInIdentifier = func() (table [256]bool) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$" {
		table[c] = true
	}
	return table
}()

// IsIdentifier reports whether name can follow a dot. It may still be a reserved word.
func IsIdentifier(name string) bool {
	ascii := 0
	for ascii < len(name) && asciiInIdentifier[name[ascii]] {
		ascii++
	}
	if strings.ContainsFunc(name[ascii:], func(r rune) bool { return !IsIdentifierRune(r) }) {
		return false
	}
	return name != "" && (name[0] < '0' || name[0] > '9')
}

// Identifier replaces each character that an identifier cannot hold with "_",
// and puts one before a leading digit.
func Identifier(name string) string {
	if IsIdentifier(name) {
		return name
	}
	name = strings.Map(func(r rune) rune {
		if IsIdentifierRune(r) {
			return r
		}
		return '_'
	}, name)
	if !IsIdentifier(name) {
		return "_" + name
	}
	return name
}

// IsReserved reports whether a module cannot declare a variable, function or class of this name.
func IsReserved(name string) bool {
	switch name {
	case "arguments", "await", "break", "case", "catch", "class", "const", "continue", "debugger", "default",
		"delete", "do", "else", "enum", "eval", "export", "extends", "false", "finally", "for", "function", "if",
		"implements", "import", "in", "instanceof", "interface", "let", "new", "null", "package", "private",
		"protected", "public", "return", "static", "super", "switch", "this", "throw", "true", "try", "typeof",
		"var", "void", "while", "with", "yield":
		return true
	}
	return false
}

// IsReservedType reports whether a type cannot have this name, or could not be referred to by it.
func IsReservedType(name string) bool {
	switch name {
	case "any", "as", "bigint", "boolean", "infer", "keyof", "never", "number", "object", "readonly", "string",
		"symbol", "undefined", "unique", "unknown":
		return true
	}
	return IsReserved(name)
}

// Key spells a property name in an interface or an object literal, with quotes if it needs them.
func Key(name string) string {
	if IsIdentifier(name) {
		return name
	}
	return Quote(name)
}

// Quote returns a string literal.
func Quote(text string) string {
	quoted := append(make([]byte, 0, len(text)+2), '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r == '\n':
			quoted = append(quoted, `\n`...)
		case r >= ' ' && r <= '~':
			quoted = append(quoted, byte(r))
		case unicode.IsPrint(r) || r > 0xFFFF:
			quoted = utf8.AppendRune(quoted, r)
		default:
			quoted = fmt.Appendf(quoted, `\u%04x`, r)
		}
	}
	return string(append(quoted, '"'))
}

// Literal spells a bool, an int64, a float64 or a string. Anything else is undefined.
func Literal(value any) string {
	switch value := value.(type) {
	case string:
		return Quote(value)
	case bool:
		return strconv.FormatBool(value)
	case int64:
		return strconv.FormatInt(value, 10)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return "undefined"
}
