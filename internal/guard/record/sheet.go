package record

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// sheet holds sorted lines under each heading. The headings are
//
//	schema KIND TOKEN [PROPERTY]           pins and facts
//	package PATH [KIND TOKEN [PROPERTY]]   symbols, and the package's name and imports
type sheet map[string][]string

// headings puts the schema first, so that a reader who wants only pins can stop early.
func (s sheet) headings() []string {
	return slices.SortedFunc(maps.Keys(s), func(a, b string) int { return cmp.Or(cmp.Compare(b[0], a[0]), strings.Compare(a, b)) })
}

// digest identifies the content, whichever base it is written against.
func (s sheet) digest() string {
	hash := sha256.New()
	for _, heading := range s.headings() {
		_, _ = io.WriteString(hash, heading+"\n"+strings.Join(s[heading], "\n")+"\n\n")
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

func newSheet(listing *api.Listing) sheet {
	s := sheet{}
	add := func(heading, line string) { s[heading] = append(s[heading], line) }
	for _, pin := range listing.Pins {
		add(join("schema", pin.Kind, pin.Token), join("pin", pin.Key, pin.Value))
	}
	for _, fact := range listing.Facts {
		line := join("fact", fact.Key)
		if fact.Value != "" {
			line += " " + join(fact.Value)
		}
		add("schema"+originText(fact.Origin), line)
	}
	for _, pkg := range listing.Packages {
		heading := join("package", pkg.Path)
		add(heading, join("name", pkg.Name))
		for qualifier, path := range pkg.Imports {
			add(heading, join("import", qualifier, path))
		}
		for i := range pkg.Symbols {
			add(heading+originText(pkg.Symbols[i].Origin), symbolLine(&pkg.Symbols[i]))
		}
	}
	for heading, lines := range s {
		slices.Sort(lines)
		s[heading] = slices.Compact(lines)
	}
	return s
}

func originText(origin *api.Origin) string {
	switch {
	case origin == nil:
		return ""
	case origin.Property == "":
		return " " + join(origin.Kind, origin.Token)
	}
	return " " + join(origin.Kind, origin.Token, origin.Property)
}

// join separates words by spaces, and quotes those that need it.
func join(words ...string) string {
	for i, word := range words {
		if word == "" || strings.ContainsFunc(word, func(r rune) bool { return r <= ' ' || r == '"' || r == '`' || r >= unicode.MaxASCII }) {
			words[i] = typetext.Tag(word)
		}
	}
	return strings.Join(words, " ")
}

// split is the inverse of join. It pads the result with empty words, up to at least n.
func split(line string, n int) []string {
	words := make([]string, 0, n)
	for line != "" {
		word, rest, _ := strings.Cut(line, " ")
		if line[0] == '"' || line[0] == '`' {
			if quoted, err := strconv.QuotedPrefix(line); err == nil {
				word, _ = strconv.Unquote(quoted)
				rest = strings.TrimPrefix(line[len(quoted):], " ")
			}
		}
		words, line = append(words, word), rest
	}
	return words[:max(n, len(words))]
}

var memberWords = [...]string{api.Field: "field", api.InterfaceMethod: "method", api.Embedded: "embed"}

// symbolLine spells a symbol much as Go does. A tab sets off its value.
func symbolLine(symbol *api.Symbol) string {
	bare := *symbol
	bare.Value = ""
	line := bare.String()
	if word := memberWords[symbol.Kind]; word != "" {
		line = word + " " + symbol.Owner + "." + symbol.Name + " " + symbol.Type
	}
	if symbol.Implied {
		line = "implied " + line
	}
	if symbol.Value != "" {
		line += "\t" + symbol.Value
	}
	return line
}

func parseSymbol(line string) (symbol api.Symbol, ok bool) {
	line, symbol.Implied = strings.CutPrefix(line, "implied ")
	line, symbol.Value, _ = strings.Cut(line, "\t")
	word, rest, _ := strings.Cut(line, " ")
	switch word {
	case "const":
		symbol.Kind = api.Const
	case "var":
		symbol.Kind = api.Var
	case "type":
		symbol.Kind = api.Type
	case "func":
		if symbol.Kind = api.Func; strings.HasPrefix(rest, "(") {
			symbol.Kind = api.Method
			symbol.Binding, rest, _ = strings.Cut(rest[1:], ") ")
			symbol.Owner, _, _ = typetext.Receiver(symbol.Binding)
		}
	case "field":
		symbol.Kind = api.Field
	case "method":
		symbol.Kind = api.InterfaceMethod
	case "embed":
		symbol.Kind = api.Embedded
	default:
		return symbol, false
	}
	if memberWords[symbol.Kind] != "" {
		symbol.Owner, rest, _ = strings.Cut(rest, ".")
	}
	length := typetext.NameLength(rest)
	symbol.Name, rest = rest[:length], rest[length:]
	if symbol.Kind == api.Type {
		symbol.Binding, rest = typetext.CutBrackets(rest)
	}
	symbol.Type = strings.TrimPrefix(rest, " ")
	return symbol, symbol.Name != ""
}

// fill adds the sheet's content to a listing. If wanted is not nil, that is only the packages,
// and only the symbols of those that it picks.
func (s sheet) fill(listing *api.Listing, wanted func(path string) bool) error {
	packages := map[string]*api.Package{}
	for _, heading := range s.headings() {
		words := split(heading, 5)
		if words[0] == "schema" {
			if wanted == nil {
				fillSchema(listing, &api.Origin{Kind: words[1], Token: words[2], Property: words[3]}, s[heading])
			}
			continue
		}
		pkg := packages[words[1]]
		if pkg == nil {
			pkg = &api.Package{Path: words[1], Imports: map[string]string{}}
			packages[pkg.Path], listing.Packages = pkg, append(listing.Packages, pkg)
		}
		var origin *api.Origin
		if words[2] != "" {
			origin = &api.Origin{Kind: words[2], Token: words[3], Property: words[4]}
		}
		if wanted == nil || wanted(pkg.Path) {
			if err := fillPackage(pkg, origin, s[heading]); err != nil {
				return err
			}
		}
	}
	return nil
}

func fillSchema(listing *api.Listing, origin *api.Origin, lines []string) {
	for _, line := range lines {
		if words := split(line, 3); words[0] == "pin" {
			listing.Pins = append(listing.Pins, api.Pin{Kind: origin.Kind, Token: origin.Token, Key: words[1], Value: words[2]})
		} else {
			listing.Facts = append(listing.Facts, api.Fact{Origin: origin, Key: words[1], Value: words[2]})
		}
	}
}

func fillPackage(pkg *api.Package, origin *api.Origin, lines []string) error {
	for _, line := range lines {
		if symbol, ok := parseSymbol(line); ok {
			symbol.Origin = origin
			pkg.Symbols = append(pkg.Symbols, symbol)
			continue
		}
		switch words := split(line, 3); words[0] {
		case "name":
			pkg.Name = words[1]
		case "import":
			pkg.Imports[words[1]] = words[2]
		default:
			return errors.New("cannot read the line " + strconv.Quote(line))
		}
	}
	return nil
}
