package record

import (
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
)

// The words that a heading starts with.
const (
	schemaWord   = "schema"
	packageWord  = "package"
	languageWord = "in"
)

// heading says what the lines under it are about. It is spelt as one of
//
//	[in LANGUAGE] schema KIND TOKEN [PROPERTY]           pins and facts
//	[in LANGUAGE] package PATH [KIND TOKEN [PROPERTY]]   symbols, and the package's name and imports
//
// One without a language is Go's, and holds the facts that all languages share.
type heading struct {
	language  string
	isPackage bool
	path      string
	// origin is nil for the lines of a package that come from no place in a schema.
	origin *api.Origin
}

func (h heading) String() string {
	words := make([]string, 0, 7)
	if h.language != guard.Go {
		words = append(words, languageWord, h.language)
	}
	if h.isPackage {
		words = append(words, packageWord, h.path)
	} else {
		words = append(words, schemaWord)
	}
	if h.origin != nil {
		words = append(words, h.origin.Kind, h.origin.Token)
		if h.origin.Property != "" {
			words = append(words, h.origin.Property)
		}
	}
	return join(words...)
}

func parseHeading(text string) (h heading) {
	h.language, text = cutLanguage(text)
	words := split(text, 5)
	origin := words[1:]
	if h.isPackage = words[0] == packageWord; h.isPackage {
		h.path, origin = words[1], words[2:]
	}
	if !h.isPackage || origin[0] != "" {
		h.origin = &api.Origin{Kind: origin[0], Token: origin[1], Property: origin[2]}
	}
	return h
}

// cutLanguage returns a heading's language, and the text that follows it.
func cutLanguage(text string) (language, rest string) {
	if rest, named := strings.CutPrefix(text, languageWord+" "); named {
		return cutWord(rest)
	}
	return guard.Go, text
}

func isPackageHeading(text string) bool {
	_, rest := cutLanguage(text)
	return strings.HasPrefix(rest, packageWord)
}
