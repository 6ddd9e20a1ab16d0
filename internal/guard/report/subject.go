package report

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/dialect"
)

// Subject is the subject of a change, taken apart.
type Subject struct {
	// Kind is a word such as "resource" or "func", or a phrase such as "import path".
	Kind string
	// Name is a token or a Go name, and Member one of its properties or values. Either may be empty.
	Name, Member string
}

// A name is quoted only if it would not read as one word.
const quotedText = `"(?:[^"\\]|\\.)*"`

var subjectForm = regexp.MustCompile(`^(\S+) (` + quotedText + `|\S+)(?: (?:property|value|method|field) (` + quotedText + `|\S+))?$`)

// ParseSubject returns a subject that names no declaration, such as "import path", as its Kind.
func ParseSubject(text string) Subject {
	match := subjectForm.FindStringSubmatch(text)
	isPackageName := slices.ContainsFunc(guard.Languages, func(language string) bool { return text == dialect.Of(language).Package })
	if match == nil || isPackageName {
		return Subject{Kind: text}
	}
	return Subject{match[1], unquote(match[2]), unquote(match[3])}
}

func unquote(word string) string {
	if text, err := strconv.Unquote(word); err == nil && strings.HasPrefix(word, `"`) {
		return text
	}
	return word
}
