// Package dialect holds what the guard knows of each language other than Go: its words
// (dialect.go), and when one of its types can stand for another (types.go).
package dialect

import (
	"cmp"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// What programs do with a field or a parameter, as its symbol's Binding says it.
const (
	Given        = "given"
	Read         = "read"
	GivenAndRead = "given and read"
)

// Dialect is one language.
type Dialect struct {
	// Title names the language in a sentence, and Package is what programs install and import.
	Title, Package string
	// Absent is the member of a union that says that there may be no value.
	Absent string
	// anything takes every value. It is empty where that type is spelt in several ways that do not mix.
	anything string
	// promotes leads from a type to a wider one.
	promotes map[string]string
	// nothing is the result of a call that gives none, which no program can have used. In Python it is empty, since None says more.
	nothing string
}

var dialects = map[string]Dialect{
	guard.Go:         {Title: "Go", Package: "import path"},
	guard.TypeScript: {Title: "TypeScript", Package: "npm package", Absent: "undefined", anything: "any", nothing: "void"},
	guard.Python: {
		Title: "Python", Package: "Python package", Absent: "None", anything: "Any",
		promotes: map[string]string{"int": "float"},
	},
	guard.DotNet: {Title: ".NET", Package: "NuGet package", Absent: "null", anything: "any", nothing: "void"},
	guard.Java:   {Title: "Java", Package: "Java package", Absent: "null", nothing: "void"},
}

// Of returns the dialect of a listing's language. In one that it does not know, a type stands only for itself.
func Of(language string) Dialect {
	d := dialects[language]
	d.Title, d.Package = cmp.Or(d.Title, language), cmp.Or(d.Package, language+" package")
	return d
}

// Optional returns the type that also allows a value to be absent, if optional is set.
func (d Dialect) Optional(text string, optional bool) string {
	if optional {
		return text + " | " + d.Absent
	}
	return text
}
