package guard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Go is the language of listings and pins that name none, as all of those in records of format 1 do.
const Go = ""

// The other languages. The guard knows .NET and Java from the schema alone.
const (
	TypeScript = "typescript"
	Python     = "python"
	DotNet     = "dotnet"
	Java       = "java"
)

// Languages holds them all, in the order in which they are compared and named.
var Languages = []string{Go, TypeScript, Python, DotNet, Java}

const goName = "go"

// LanguageName returns a language as records and messages spell it.
func LanguageName(language string) string {
	if language == Go {
		return goName
	}
	return language
}

// LanguageNamed is the inverse of [LanguageName].
func LanguageNamed(name string) string {
	if name == goName {
		return Go
	}
	return name
}

// IsPinned reports whether a language's SDK is ours, so that records can keep its names.
func IsPinned(language string) bool { return language != DotNet && language != Java }

// InOrder returns each of some languages once, in the order of [Languages]. Unknown ones come last.
func InOrder(languages []string) []string {
	place := func(language string) int { return cmp.Or(slices.Index(Languages, language)+1, len(Languages)+1) }
	return slices.Compact(slices.SortedFunc(slices.Values(languages), func(a, b string) int {
		return cmp.Or(place(a)-place(b), cmp.Compare(a, b))
	}))
}

// Without returns the languages that are not among others.
func Without(languages, others []string) []string {
	return slices.DeleteFunc(slices.Clone(languages), func(language string) bool { return slices.Contains(others, language) })
}

// NameLanguages returns a list such as "go, python".
func NameLanguages(languages []string) string {
	names := make([]string, len(languages))
	for i, language := range languages {
		names[i] = LanguageName(language)
	}
	return cmp.Or(strings.Join(names, ", "), "no language")
}

// CannotSpeakFor returns the warning for a record that lacks languages which a comparison should cover.
func CannotSpeakFor(record string, languages []string) string {
	return fmt.Sprintf("%s was recorded without %s, so it cannot speak for %s and no break there is found; "+
		"record that release again from its schema, with --force", record, NameLanguages(languages), themOrIt(len(languages)))
}

func themOrIt(count int) string {
	if count == 1 {
		return "that language"
	}
	return "those languages"
}
