package refusal

import (
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
)

// expected is what a language's section must look like. Keys that it does not name are free.
type expected struct {
	kind    document.Kind
	fields  map[string]expected
	members *expected // of an object whose keys are free
}

var (
	text    = expected{kind: document.String}
	flag    = expected{kind: document.Bool}
	textMap = expected{kind: document.Object, members: &text}

	pythonPackage = expected{kind: document.Object, fields: map[string]expected{
		"packageName": text, "pythonRequires": text, "readme": text, "compatibility": text, "inputTypes": text,
		"requires": textMap, "moduleNameOverrides": textMap,
		"usesIOClasses": flag, "respectSchemaVersion": flag, "liftSingleValueMethodReturns": flag,
		"pyproject": {kind: document.Object, fields: map[string]expected{"enabled": flag}},
	}}
	pythonProperty = expected{kind: document.Object, fields: map[string]expected{"mapCase": flag}}
)

func (c *checker) languages() {
	c.hasShape(c.options("python"), pythonPackage)
	c.strictBooleans(golang, c.options("go"))
	c.strictBooleans(nodeJS, c.options("nodejs"))
	for _, key := range npmVersions {
		versions := c.options("nodejs").Field(key)
		c.quotedText(nodeJS, versions)
		for _, version := range versions.Members() {
			c.quotedText(nodeJS, version)
		}
	}
	if version := c.options("go").Field("pulumiSDKVersion"); !version.IsUnquoted() && strings.ContainsAny(version.Text(), ".eE") {
		c.refuse(golang, version, "a whole number with a point or an exponent here")
	}
}

func (c *checker) hasShape(value document.Value, want expected) {
	if !isSet(value) {
		return
	}
	if value.Kind() != want.kind {
		c.refuse(python, value, "%s here; it expects %s", value.Describe(), want.kind)
		return
	}
	for key, field := range want.fields {
		c.hasShape(value.Field(key), field)
	}
	if want.members != nil {
		for _, member := range value.Members() {
			c.hasShape(member, *want.members)
		}
	}
}

// npmVersions are the options that hold versions, which YAML may take for numbers.
var npmVersions = []string{"typescriptVersion", "dependencies", "devDependencies", "peerDependencies", "resolutions"}

// strictBooleans finds YAML's yes and no, which the binder reads as booleans and Pulumi as text.
func (c *checker) strictBooleans(who generator, section document.Value) {
	for _, value := range section.Members() {
		if value.SpellsBool() {
			c.refuse(who, value, "%q for a boolean; write true or false", value.Text())
		}
	}
}

func (c *checker) quotedText(who generator, value document.Value) {
	if kind := value.Kind(); kind == document.Number || kind == document.Bool {
		c.refuse(who, value, "%s for a string; put it in quotes", value.Describe())
	}
}
