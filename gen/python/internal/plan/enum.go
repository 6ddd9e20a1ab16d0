package plan

import (
	"fmt"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// Member is one value of an enum.
type Member struct {
	Name  string
	Value *schema.EnumValue
}

// Members returns an enum's values, as the schema lists them.
func (c *Class) Members() []Member {
	scope, members := naming.NewScope(), make([]Member, len(c.Decl.Enum.Values))
	if c.Decl.Pins != nil {
		for i, key := range c.Decl.ValueKeys() {
			if name := c.Decl.Pins[pinMember+key]; isName(name) && scope.Take(name) {
				members[i].Name = name
			}
		}
	}
	for i, value := range c.Decl.Enum.Values {
		if name := memberName(c.Name, value); members[i].Name == "" && scope.Take(name) {
			members[i].Name = name
		}
	}
	for i, value := range c.Decl.Enum.Values {
		if members[i].Value = value; members[i].Name == "" {
			members[i].Name = scope.Claim(memberName(c.Name, value))
		}
	}
	return members
}

// spokenValues are the values that are spelt as a word.
var spokenValues = map[string]string{
	"": "Empty", "*": "Asterisk", "0": "Zero", "1": "One", "2": "Two", "3": "Three", "4": "Four",
	"5": "Five", "6": "Six", "7": "Seven", "8": "Eight", "9": "Nine",
}

// memberName never starts with an underscore, since Python's enums keep such names for themselves.
func memberName(enum string, value *schema.EnumValue) string {
	text := value.Name
	if text == "" {
		text = fmt.Sprint(value.Value)
	}
	if word, ok := spokenValues[text]; ok {
		text = word
	}
	name := pysyntax.Snake(text)
	if name[0] == '_' {
		name = pysyntax.Snake(enum) + name
	}
	if name[0] == '_' {
		name = "value" + name
	}
	for strings.Contains(name, "__") {
		name = strings.ReplaceAll(name, "__", "_")
	}
	return pysyntax.Identifier(strings.ToUpper(name))
}
