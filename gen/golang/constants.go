package golang

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// constant is a value of an enum. Pulumi's generic edition says the enum's name twice.
type constant struct {
	value *schema.EnumValue
	// key tells the constant apart from its siblings from release to release.
	key               string
	name, genericName string
}

func declareConstants(e *schema.Enum) []constant {
	constants := make([]constant, len(e.Values))
	keys := naming.NewScope()
	for i, value := range e.Values {
		key := value.Name
		if key == "" {
			key = fmt.Sprint(value.Value)
		}
		if !keys.Take(key) {
			key = keys.Claim(key + "=" + fmt.Sprint(value.Value))
		}
		constants[i] = constant{value: value, key: key}
	}
	return constants
}

func (p *plan) nameConstants(d *decl) {
	symbols := d.module.symbols
	for i := range d.constants {
		c := &d.constants[i]
		label := c.value.Name
		if label == "" {
			label = fmt.Sprint(c.value.Value)
		}
		suffix, customary := constantSuffix(label)
		if c.name == "" {
			c.name = symbols.Claim(d.stem + suffix)
			if (!customary || c.name != d.stem+suffix) && d.isWritten() {
				p.diagnostics.Warnf(c.value.Pos, "value %q of %q is %s in Go; give it a \"name\" to choose another",
					label, d.source.Token, c.name)
			}
		}
		if c.genericName == "" && p.hasGenerics() {
			suffix, _ = constantSuffix(d.stem + suffix)
			c.genericName = symbols.Claim(d.stem + suffix)
		}
	}
}

// The words for a label of one character. Pulumi's generator knows only the digits and the asterisk.
var characterWords = map[string]string{
	"0": "Zero", "1": "One", "2": "Two", "3": "Three", "4": "Four",
	"5": "Five", "6": "Six", "7": "Seven", "8": "Eight", "9": "Nine", "*": "Asterisk",
	"": "Empty", " ": "Space", "<": "LessThan", ">": "GreaterThan", "=": "Equals", "+": "Plus", "-": "Minus",
	"/": "Slash", ".": "Dot", ",": "Comma", ":": "Colon", ";": "Semicolon", "|": "Bar", "%": "Percent",
	"#": "Hash", "&": "Ampersand", "!": "Not", "?": "Question", "@": "At", "$": "Dollar", "~": "Tilde",
}

// constantSuffix spells what follows the enum's name, and reports whether Pulumi's generator can do so too.
func constantSuffix(label string) (suffix string, customary bool) {
	if word, ok := characterWords[label]; ok {
		return word, label == "*" || label >= "0" && label <= "9"
	}
	var out []rune
	previous := '-'
	for _, r := range strings.TrimPrefix(label, "$") {
		spelt := r
		if !gosyntax.IsIdentifierRune(r) {
			spelt = '_'
		} else if previous == '-' {
			spelt = unicode.ToUpper(r)
		}
		if spelt != '_' || len(out) == 0 || out[len(out)-1] != '_' {
			out = append(out, spelt)
		}
		previous = r
	}
	suffix = string(out)
	if out[0] != '_' && (unicode.IsDigit(out[0]) || strings.Contains(suffix, "_")) {
		suffix = "_" + suffix
	}
	return suffix, len(label) > 1 || gosyntax.IsIdentifierRune(rune(label[0]))
}
