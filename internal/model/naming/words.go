package naming

import (
	"strings"
	"unicode"
)

// LowerFirstWord turns the capitals at the start of name into lower case.
func LowerFirstWord(name string) string {
	end := strings.IndexFunc(name, unicode.IsLower)
	if end < 0 {
		end = len(name)
	}
	return strings.ToLower(name[:end]) + name[end:]
}
