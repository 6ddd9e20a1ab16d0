// Package metaschema checks the shape of a package schema against metaschema.json.
//
// The binder checks all that generation needs, with better messages. The metaschema also covers
// the parts that no flavor reads, and editors can use it. It has no "oneOf", so that one mistake
// gives one finding.
package metaschema

import (
	_ "embed" // for the metaschema
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/sdkloom/sdkloom/internal/document"
)

// Text is the metaschema, in JSON Schema.
//
//go:embed metaschema.json
var Text string

const address = "sdkloom:///metaschema.json"

// Finding is a value that does not fit the metaschema.
type Finding struct {
	Value   document.Value
	Message string
}

// rules is the compiled metaschema.
type rules struct {
	root *jsonschema.Schema
	// members has the rule for the members of each large section. They are checked one by one,
	// so that only one at a time is copied for the validator.
	members map[string]*jsonschema.Schema
	source  document.Value
}

var compile = sync.OnceValue(func() rules {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(address, strings.NewReader(Text)); err != nil {
		panic(err) // The text is a constant.
	}
	return rules{
		root: compiler.MustCompile(address),
		members: map[string]*jsonschema.Schema{
			"types":     compiler.MustCompile(address + "#/$defs/namedType"),
			"resources": compiler.MustCompile(address + "#/$defs/resource"),
			"functions": compiler.MustCompile(address + "#/$defs/function"),
		},
		source: document.Parse(address, []byte(Text), &document.Report{}),
	}
})

// Check returns what is wrong with the shape of a package schema.
func Check(root document.Value) []Finding {
	c := checker{rules: compile()}
	header := map[string]any{}
	for key, section := range root.Members() {
		if rule := c.members[key]; rule != nil && section.Kind() == document.Object {
			for _, body := range section.Members() {
				c.check(rule, body, plain(body))
			}
		} else if section.Kind() != document.Null {
			header[key] = plain(section)
		}
	}
	c.check(c.root, root, header)
	return c.findings
}

type checker struct {
	rules
	findings []Finding
	children map[document.Value]map[string]document.Value
}

func (c *checker) check(rule *jsonschema.Schema, value document.Value, instance any) {
	if failure, ok := errors.AsType[*jsonschema.ValidationError](rule.Validate(instance)); ok {
		c.children = map[document.Value]map[string]document.Value{}
		c.addLeaves(value, failure)
	}
}

// addLeaves keeps the causes of a failure, and drops the chain of rules that led to them.
func (c *checker) addLeaves(root document.Value, failure *jsonschema.ValidationError) {
	for _, cause := range failure.Causes {
		c.addLeaves(root, cause)
	}
	if len(failure.Causes) > 0 {
		return
	}
	value := c.follow(root, failure.InstanceLocation)
	message := failure.Message
	switch rule, keyword := path.Split(failure.AbsoluteKeywordLocation); keyword {
	case "type":
		expected, _, _ := strings.Cut(message, ", but")
		if passesFor(value, expected) {
			return
		}
		message = fmt.Sprintf("%s, found %s", typePhrases.Replace(expected), value.Describe())
	case "pattern":
		title := c.follow(c.source, strings.TrimPrefix(rule, address+"#")+"title")
		message = fmt.Sprintf("expected %s, found %s", title.Text(), value.Describe())
	case "required":
		message = strings.NewReplacer("properties: ", "key ", "'", `"`).Replace(message)
	}
	c.findings = append(c.findings, Finding{value, message})
}

// typePhrases words JSON Schema's types as the binder does.
var typePhrases = strings.NewReplacer(
	"array", "a list", "object", "an object", "string", "a string", "boolean", "a boolean", "number", "a number", "integer", "a whole number",
)

// passesFor allows what the binder does: null for anything, and YAML's looser scalars.
func passesFor(value document.Value, types string) bool {
	return value.Kind() == document.Null ||
		value.IsUnquoted() && strings.Contains(types, "string") ||
		value.SpellsBool() && strings.Contains(types, "boolean")
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

// follow returns the value that a JSON pointer, in its form for URLs, leads to.
func (c *checker) follow(value document.Value, pointer string) document.Value {
	for _, step := range strings.Split(pointer, "/")[1:] {
		children := c.children[value]
		if children == nil {
			children = maps.Collect(value.Members())
			for element := range value.Elements() {
				children[strconv.Itoa(len(children))] = element
			}
			c.children[value] = children
		}
		step, _ = url.PathUnescape(step) // The validator escaped it.
		value = children[pointerEscapes.Replace(step)]
	}
	return value
}

// plain copies a value into the form that the validator takes. A member that is null counts as absent.
func plain(value document.Value) any {
	switch value.Kind() {
	case document.Null:
		return nil
	case document.Bool:
		return value.IsTrue()
	case document.Number:
		if number, ok := value.Float(); ok {
			return number
		}
	case document.Array:
		list := make([]any, 0, value.Len())
		for element := range value.Elements() {
			list = append(list, plain(element))
		}
		return list
	case document.Object:
		object := make(map[string]any, value.Len())
		for key, member := range value.Members() {
			if member.Kind() != document.Null {
				object[key] = plain(member)
			}
		}
		return object
	}
	return value.Text()
}
