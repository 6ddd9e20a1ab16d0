package refusal

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/document"
)

var knownLanguages = []string{"nodejs", "python", "go", "csharp", "java", "yaml"}

func (c *checker) declaration(d *decl) {
	if d.kind != configKind {
		c.noPlain(d.body, d.kind == functionKind)
		c.description(d.body.Field("description"), !d.isOverlay)
	}
	if d.kind != enumKind {
		c.overlayLanguages(d.body)
	}
	if d.kind == resourceKind || d.kind == providerKind || d.kind == functionKind {
		c.description(d.body.Field("deprecationMessage"), !d.isOverlay)
	}
	for _, set := range d.propertySets() {
		c.propertySet(d, set)
	}
	if d.kind == functionKind {
		c.noNulls(d.body.Field("multiArgumentInputs"))
		if result := d.body.Field("outputs"); !isSet(result.Field("properties")) {
			walkType(result, c.typeSpec)
		}
	}
	if id := d.body.Field("stateInputs").Field("properties").Get("id"); id.Exists() {
		c.refuse(anyLanguage, id.Key(), `a state input named "id"`)
	}
	if d.isMethod {
		c.method(d)
	}
}

func (c *checker) method(d *decl) {
	if strings.Count(d.name, "/") > 1 {
		c.refuse(anyLanguage, d.key(), "method %q: only one slash may follow the module", d.token)
	}
	// Pulumi looks for the receiver only at the first input, by name.
	for name, input := range d.body.Field("inputs").Field("properties").Members() {
		if name < "__self__" {
			c.refuse(anyLanguage, input.Key(), `a method's input that sorts before "__self__", as %q does; start it with a small letter`, name)
		}
	}
}

func (c *checker) propertySet(d *decl, set propertySet) {
	isResult := d.kind == functionKind && set.role == outputs
	if isResult && !isSet(set.properties) {
		return // a type, not an object
	}
	c.noPlain(set.holder, isResult)
	c.overlayLanguages(set.holder)
	c.noNulls(set.required)
	if set.role != listing {
		c.description(set.holder.Field("description"), d.kind == functionKind && !d.isMethod && !d.isOverlay)
	}
	for _, property := range set.properties.Members() {
		c.property(property)
		if set.role != listing {
			c.description(property.Field("description"), !d.isOverlay)
			c.description(property.Field("deprecationMessage"), !d.isOverlay)
			c.hasShape(property.Field("language").Field("python"), pythonProperty)
		}
	}
}

func (c *checker) noPlain(body document.Value, mayBePlain bool) {
	if plain := body.Field("plain"); plain.Kind() == document.Bool && !mayBePlain {
		c.refuse(anyLanguage, plain.Key(), `"plain" here; set it on each property`)
	}
}

func (c *checker) overlayLanguages(body document.Value) {
	for language := range body.Field("overlaySupportedLanguages").Elements() {
		if !slices.Contains(knownLanguages, language.Text()) {
			c.refuse(anyLanguage, language, "the language %q; it knows %s", language.Text(), strings.Join(knownLanguages, ", "))
		}
	}
}

func (c *checker) noNulls(names document.Value) {
	for name := range names.Elements() {
		if !isSet(name) {
			c.refuse(anyLanguage, name, "null in a list of properties")
		}
	}
}

func (c *checker) property(property document.Value) {
	name := property.Key().Text()
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }) {
		c.refuse(anyLanguage, property.Key(), "property %q, which has a space or an unprintable character in its name", name)
	}
	walkType(property, c.typeSpec)
	if info := property.Field("defaultInfo"); isSet(info) && info.Field("environment").Len() == 0 {
		c.refuse(anyLanguage, info.Key(), `a "defaultInfo" without a variable under "environment"`)
	}
	for _, key := range []string{"default", "const"} {
		if value := property.Field(key); isSet(value) {
			c.literal(value, c.literalType(property, value))
		}
	}
}

// literalType returns the name of the primitive type that a value for t is read as.
func (c *checker) literalType(t, value document.Value) string {
	if named := c.target(t); named != nil {
		return named.body.Field("type").Text()
	}
	if name := t.Field("type").Text(); name != "" {
		return name
	}
	// A union takes a value as any member that it fits.
	fitting := ""
	for member := range t.Field("oneOf").Elements() {
		switch name := c.literalType(member, value); {
		case name == "integer" && value.Kind() == document.Number && fitting == "":
			fitting = name
		case name == "number" && value.Kind() == document.Number && !value.IsUnquoted():
			return name
		}
	}
	return fitting
}

var yamlDate = regexp.MustCompile(`^\d{4}-\d\d?-\d\d?($|[Tt ]\d\d?:\d\d?:\d\d?)`)

// literal checks a default, a constant or an enum's value. In YAML, Pulumi goes by a scalar's look alone.
func (c *checker) literal(value document.Value, typeName string) {
	whole, isWhole := value.Int()
	switch typeName {
	case "integer":
		if whole < math.MinInt32 || whole > math.MaxInt32 {
			c.refuse(anyLanguage, value, `an integer beyond 32 bits; the type "number" takes it`)
		}
	case "number":
		if value.IsUnquoted() && isWhole && !strings.ContainsAny(value.Text(), ".eE") {
			c.refuse(anyLanguage, value, `a YAML integer for a "number"; write %d.0`, whole)
		}
	case "boolean":
		if value.SpellsBool() {
			c.refuse(anyLanguage, value, "%q for a boolean; write true or false", value.Text())
		}
	case "string":
		c.quotedText(anyLanguage, value)
		if value.IsUnquoted() && yamlDate.MatchString(value.Text()) {
			c.refuse(anyLanguage, value, "a YAML date for a string; put it in quotes")
		}
	}
}
