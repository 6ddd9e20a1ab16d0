package refusal

import (
	"net/url"
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
)

// reference is a "$ref", or a reference in a description, taken apart: PATH#/SECTION/TOKEN.
type reference struct{ path, section, token string }

func parseReference(text string) reference {
	path, fragment, _ := strings.Cut(text, "#")
	section, token, _ := strings.Cut(strings.TrimPrefix(fragment, "/"), "/")
	return reference{path, section, unescape(token)}
}

func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func (r reference) isProvider() bool {
	return r.section == "provider" || r.section == "resources" && strings.HasPrefix(r.token, "pulumi:providers:")
}

// owner returns the package that a reference's path names, or nil if its schema is not at hand.
func (c *checker) owner(path string) *outline {
	if path == "" {
		return c.outline
	}
	other, seen := c.others[path]
	if !seen {
		name, version, schema := c.locate(path)
		if schema.Exists() {
			other = newOutline(schema)
		} else if name == c.name && (c.version == "" || c.version == version) {
			other = c.outline
		}
		c.others[path] = other
	}
	return other
}

func (o *outline) find(r reference) *decl {
	if r.section == "provider" || r.section == "resources" && r.token == "pulumi:providers:"+o.name {
		return o.provider
	}
	return o.sections[r.section][r.token]
}

// target returns the declaration that a type's "$ref" leads to, if any.
func (c *checker) target(t document.Value) *decl {
	ref := parseReference(t.Field("$ref").Text())
	if ref.section == "" {
		return nil
	}
	if owner := c.owner(ref.path); owner != nil {
		return owner.find(ref)
	}
	return nil
}

// ownTarget is target for the declarations of this package that have a token.
func (c *checker) ownTarget(t document.Value) *decl {
	ref := parseReference(t.Field("$ref").Text())
	if d := c.sections[ref.section][ref.token]; d != nil && d == c.target(t) {
		return d
	}
	return nil
}

// typeSpec checks one type, but not those inside it.
func (c *checker) typeSpec(t document.Value) {
	value := t.Field("$ref")
	if value.Text() == "" {
		return
	}
	if values := t.Field("additionalProperties"); isSet(values) {
		c.refuse(anyLanguage, values.Key(), `"additionalProperties" beside "$ref"`)
	}
	ref := parseReference(value.Text())
	if ref.path == "pulumi.json" {
		return
	}
	owner := c.owner(ref.path)
	// Only a type of the package itself may be missing, and then its token must still be one.
	mayBeMissing := owner == c.outline && ref.section == "types" && strings.Count(ref.token, ":") == 2
	switch {
	case strings.Contains(ref.section, "%"):
		c.refuse(anyLanguage, value, "percent-encoding before a reference's token")
	case owner == nil:
		c.refuse(anyLanguage, value, "a reference to another version of this package, unless it has that schema too; start it with %q", "#")
	case owner.find(ref) == nil && !mayBeMissing:
		c.refuse(anyLanguage, value, "this reference, which leads nowhere")
	case owner == c.outline && ref.isProvider() && isSet(c.root.Field("extensionParameterization")):
		c.refuse(anyLanguage, value, "a reference to the provider of an extension, which has none")
	}
}
