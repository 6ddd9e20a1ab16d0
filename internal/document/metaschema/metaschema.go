// Package metaschema checks a package schema against metaschema.json.
//
// The binder checks all that generation needs, with better messages. The metaschema also covers
// the parts that no flavor reads, and editors can use it. It has no "oneOf", so that one mistake
// gives one finding.
//
// The few keywords that it uses are applied here, and a test holds that against a full validator.
// That library compiles every draft of JSON Schema as a program starts, which took a third
// of the time of a run on a small schema, whatever the command.
package metaschema

import (
	_ "embed" // for the metaschema
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
)

// Text is the metaschema, in JSON Schema.
//
//go:embed metaschema.json
var Text string

// Finding is a value that does not fit the metaschema.
type Finding struct {
	Value   document.Value
	Message string
}

// Check returns what is wrong with a package schema. As for the binder, null counts as absent.
func Check(root document.Value) []Finding {
	rules := document.Parse("metaschema.json", []byte(Text), &document.Report{})
	c := checker{definitions: rules.Get("$defs"), patterns: map[string]*regexp.Regexp{}}
	return c.check(rules, root)
}

type checker struct {
	definitions document.Value
	patterns    map[string]*regexp.Regexp
}

func (c *checker) check(rule, value document.Value) (findings []Finding) {
	if !rule.Exists() || value.Kind() == document.Null {
		return nil
	}
	if types := oneOrMany(rule.Get("type")); types != nil && !slices.ContainsFunc(types, func(name string) bool { return hasType(value, name) }) {
		return []Finding{{value, expected(typePhrases.Replace(strings.Join(types, " or ")), value)}}
	}
	for keyword, operand := range rule.Members() {
		switch keyword {
		case "$ref":
			findings = append(findings, c.check(c.definitions.Get(strings.TrimPrefix(operand.Text(), "#/$defs/")), value)...)
		case "if":
			branch := "then"
			if c.check(operand, value) != nil {
				branch = "else"
			}
			findings = append(findings, c.check(rule.Get(branch), value)...)
		case "items":
			for element := range value.Elements() {
				findings = append(findings, c.check(operand, element)...)
			}
		case "required", "enum", "pattern":
			if problem := c.assert(rule, keyword, value); problem != "" {
				findings = append(findings, Finding{value, problem})
			}
		}
	}
	named, others := rule.Get("properties"), rule.Get("additionalProperties")
	for key, member := range value.Members() {
		if memberRule := named.Get(key); memberRule.Exists() {
			findings = append(findings, c.check(memberRule, member)...)
		} else {
			findings = append(findings, c.check(others, member)...)
		}
	}
	return findings
}

// assert returns what is wrong with the value itself by one keyword of a rule, or "".
func (c *checker) assert(rule document.Value, keyword string, value document.Value) string {
	operands := oneOrMany(rule.Get(keyword))
	switch {
	case keyword == "required" && value.Kind() == document.Object:
		missing := slices.DeleteFunc(operands, func(key string) bool { return value.Get(key).Kind() != document.Null })
		if len(missing) > 0 {
			return "missing key " + quoteAll(missing)
		}
	case keyword == "enum" && (value.Kind() != document.String || !slices.Contains(operands, value.Text())):
		return "value must be one of " + quoteAll(operands)
	case keyword == "pattern" && value.Kind() == document.String && !c.pattern(operands[0]).MatchString(value.Text()):
		return expected(rule.Get("title").Text(), value)
	}
	return ""
}

func (c *checker) pattern(text string) *regexp.Regexp {
	if c.patterns[text] == nil {
		c.patterns[text] = regexp.MustCompile(text)
	}
	return c.patterns[text]
}

// hasType allows YAML's looser scalars, as the binder does.
func hasType(value document.Value, name string) bool {
	switch kind := value.Kind(); name {
	case "string":
		return kind == document.String || value.IsUnquoted()
	case "boolean":
		return kind == document.Bool || value.SpellsBool()
	case "integer":
		number, ok := value.Float()
		return ok && number == math.Trunc(number)
	case "number":
		_, ok := value.Float()
		return ok
	case "array":
		return kind == document.Array
	default:
		return kind == document.Object
	}
}

// typePhrases words JSON Schema's types as the binder does.
var typePhrases = strings.NewReplacer(
	"array", "a list", "object", "an object", "string", "a string", "boolean", "a boolean", "number", "a number", "integer", "a whole number",
)

func expected(what string, value document.Value) string {
	return fmt.Sprintf("expected %s, found %s", what, value.Describe())
}

// oneOrMany reads a string, or a list of them.
func oneOrMany(operand document.Value) (texts []string) {
	if operand.Kind() == document.String {
		return []string{operand.Text()}
	}
	for element := range operand.Elements() {
		texts = append(texts, element.Text())
	}
	return texts
}

func quoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return strings.Join(quoted, ", ")
}
