package refusal

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/document"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
)

// goSymbol is a name in one package of the Go SDK.
type goSymbol struct{ folder, name string }

// goSuffixes lists the names of a declaration with which Pulumi compares an enum's constants.
var goSuffixes = map[kind][]string{
	objectKind:   {"", "Input", "Output"},
	enumKind:     {"", "Input", "Output"},
	resourceKind: {"", "Input", "Output", "Args", "State"},
	functionKind: {""},
}

func (c *checker) enums() {
	owners := map[goSymbol]*decl{}
	for _, d := range c.decls {
		for _, suffix := range goSuffixes[d.kind] {
			if !d.isOverlay {
				owners[goSymbol{c.goFolder(d), title(d.name) + suffix}] = d
			}
		}
	}
	for _, d := range c.decls {
		if d.kind == enumKind {
			c.enum(d, owners)
		}
	}
}

func (c *checker) enum(d *decl, owners map[goSymbol]*decl) {
	valueType := d.body.Field("type")
	if valueType.Text() == "boolean" && !d.isOverlay {
		c.refuse(python, valueType, "an enum of booleans")
	}
	for member := range d.body.Field("enum").Elements() {
		value := member.Field("value")
		c.literal(value, valueType.Text())
		c.description(member.Field("description"), !d.isOverlay)
		c.description(member.Field("deprecationMessage"), !d.isOverlay)
		if d.isOverlay {
			continue
		}
		source := value
		if name := member.Field("name"); name.Text() != "" {
			source = name
		}
		c.memberName(d, source, owners)
	}
}

func (c *checker) memberName(enum *decl, source document.Value, owners map[goSymbol]*decl) {
	name := source.Text()
	if len(name) == 1 && name != "*" && !gosyntax.IsIdentifierRune(rune(name[0])) {
		c.refuse(anyLanguage, source, `to name an enum's member %q; give it another "name"`, name)
	}
	constant := goConstant(title(enum.name), name)
	if other := owners[goSymbol{c.goFolder(enum), constant}]; other != nil {
		c.refuse(golang, source, `this member, since its constant %s is also a name of %q; give it another "name"`, constant, other.token)
	}
}

// spelledOut holds the members whose names Pulumi turns into words.
var spelledOut = map[string]string{"*": "Asterisk", "0": "Zero", "1": "One"}

// goConstant returns the name that Pulumi gives to a member of an enum.
func goConstant(enum, member string) string {
	words := strings.Split(cmp.Or(spelledOut[member], member), "-")
	for i, word := range words {
		words[i] = upperFirst(word)
	}
	name := strings.Map(func(r rune) rune {
		if gosyntax.IsIdentifierRune(r) {
			return r
		}
		return '_'
	}, strings.Join(words, "_"))
	startsWithDigit := name != "" && unicode.IsDigit(rune(name[0]))
	if startsWithDigit || strings.Index(name, "_") > 0 {
		return enum + "_" + name
	}
	return enum + name
}
