package record

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

const impliedPrefix = "implied "

// evaluatedMark sets off what a Go constant comes to.
const evaluatedMark = " // "

// kindWords start the lines of symbols. Go's methods are the exception: they are written as in Go.
var kindWords = []string{
	api.Const: "const", api.Var: "var", api.Func: "func", api.Type: "type",
	api.Field: "field", api.Method: "bound", api.InterfaceMethod: "method", api.Embedded: "embed",
}

func symbolLine(language string, symbol *api.Symbol) (line string) {
	if language == guard.Go {
		line = goLine(symbol)
	} else {
		// Another language's names and types may hold any character, so each part is a word of its own.
		line = join(trimEmpty(kindWords[symbol.Kind], symbol.Owner, symbol.Name, symbol.Type, symbol.Binding, symbol.Value)...)
	}
	if symbol.Implied {
		return impliedPrefix + line
	}
	return line
}

func parseSymbol(language, line string) (symbol api.Symbol, ok bool) {
	line, symbol.Implied = strings.CutPrefix(line, impliedPrefix)
	word, rest, _ := strings.Cut(line, " ")
	kind := slices.Index(kindWords, word)
	if kind < 0 {
		return symbol, false
	}
	if symbol.Kind = api.Kind(kind); language == guard.Go {
		parseGoLine(&symbol, rest)
	} else {
		words := split(rest, 5)
		symbol.Owner, symbol.Name, symbol.Type, symbol.Binding, symbol.Value = words[0], words[1], words[2], words[3], words[4]
	}
	return symbol, symbol.Name != ""
}

// isInBody reports whether Go declares a kind inside a struct or an interface.
func isInBody(kind api.Kind) bool {
	return kind == api.Field || kind == api.InterfaceMethod || kind == api.Embedded
}

// goLine spells a symbol much as Go does. A tab sets off its value.
func goLine(symbol *api.Symbol) (line string) {
	if isInBody(symbol.Kind) {
		line = kindWords[symbol.Kind] + " " + symbol.Owner + "." + symbol.Name + " " + symbol.Type
	} else {
		bare := *symbol
		bare.Value = ""
		line = bare.String()
	}
	if symbol.Value != "" {
		line += "\t" + symbol.Value
	}
	return line
}

// parseGoLine reads what follows the word for the symbol's kind.
func parseGoLine(symbol *api.Symbol, rest string) {
	rest, symbol.Value, _ = strings.Cut(rest, "\t")
	if symbol.Kind == api.Func && strings.HasPrefix(rest, "(") {
		symbol.Kind = api.Method
		symbol.Binding, rest, _ = strings.Cut(rest[1:], ") ")
		symbol.Owner, _, _ = typetext.Receiver(symbol.Binding)
	} else if isInBody(symbol.Kind) {
		symbol.Owner, rest, _ = strings.Cut(rest, ".")
	}
	if symbol.Kind == api.Const {
		rest, symbol.Binding, _ = strings.Cut(rest, evaluatedMark)
	}
	length := typetext.NameLength(rest)
	symbol.Name, rest = rest[:length], rest[length:]
	if symbol.Kind == api.Type {
		symbol.Binding, rest = typetext.CutBrackets(rest)
	}
	symbol.Type = strings.TrimPrefix(rest, " ")
}
