package schema

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
	"github.com/sdkloom/sdkloom/internal/text/suggest"
)

// properties binds an object of properties, and the list of those that are required.
func (b *binder) properties(members, required document.Value) []*Property {
	var list []*Property
	if members.Len() > 0 {
		list = make([]*Property, 0, members.Len())
	}
	storage := make([]Property, members.Len())
	for name, body := range b.Members(members) {
		property := &storage[len(list)]
		b.property(property, name, body)
		list = append(list, property)
	}
	slices.SortFunc(list, func(p, q *Property) int { return strings.Compare(p.Name, q.Name) })
	if !isUnreadable(members) {
		for _, property := range b.pick(list, required, "required property") {
			property.Required = true
		}
	}
	return list
}

// pick returns the properties that a list names.
func (b *binder) pick(properties []*Property, names document.Value, what string) []*Property {
	picked := make([]*Property, 0, names.Len())
	var index *suggest.Index
	for name := range b.Elements(names) {
		if !b.Expect(name, document.String) {
			continue
		}
		if property := findProperty(properties, name.Text()); property != nil {
			picked = append(picked, property)
			continue
		}
		if index == nil {
			index = suggest.NewIndex(propertyNames(properties))
		}
		b.Errorf(name.Pos(), "%s %q is not declared%s", what, name.Text(), index.Hint(name.Text()))
	}
	return picked
}

func findProperty(sorted []*Property, name string) *Property {
	if i, ok := slices.BinarySearchFunc(sorted, name, func(p *Property, name string) int { return strings.Compare(p.Name, name) }); ok {
		return sorted[i]
	}
	return nil
}

func propertyNames(properties []*Property) []string {
	names := make([]string, len(properties))
	for i, property := range properties {
		names[i] = property.Name
	}
	return names
}

var (
	propertyKeys = []string{
		"type", "description", "$ref", "items", "willReplaceOnChanges", "additionalProperties", "language", "secret",
		"deprecationMessage", "oneOf", "discriminator", "plain", "const", "default", "defaultInfo", "replaceOnChanges",
	}
	defaultInfoKeys = []string{"environment", "language"}
)

func (b *binder) property(p *Property, name string, body document.Value) {
	p.Pos, p.Name = body.Key().Pos(), name
	b.checkPropertyName(p)
	var spec typeSpec
	var constant, fallback document.Value
	for key, value := range b.Fields(body, propertyKeys) {
		switch key {
		case "description":
			p.Description = b.String(value)
		case "deprecationMessage":
			p.Deprecation = b.String(value)
		case "secret":
			p.Secret = b.Bool(value)
		case "replaceOnChanges":
			p.ReplaceOnChanges = b.Bool(value)
		case "willReplaceOnChanges":
			p.WillReplaceOnChanges = b.Bool(value)
		case "const":
			constant = value
		case "default":
			fallback = value
		case "defaultInfo":
			for key, value := range b.Fields(value, defaultInfoKeys) {
				if key == "environment" {
					p.DefaultEnv = b.Strings(value)
				}
			}
		case "language":
			p.Terraform, p.DotNetName = b.terraformProperty(b.language(value, "terraform")), dotNetName(value)
		default:
			spec.set(key, value)
		}
	}
	if p.Type = b.typeOf(body, &spec); p.Type == nil {
		p.Type = &b.primitives[KindAny]
		return
	}
	if constant.Exists() {
		p.Const = b.constant(constant, p.Type)
	}
	if fallback.Exists() {
		p.Default = b.defaultValue(fallback, p.Type)
	}
}

func (b *binder) checkPropertyName(p *Property) {
	switch {
	case p.Name == "":
		b.Errorf(p.Pos, "a property's name must not be empty")
	case p.Name == "pulumi":
		b.unportable(p.Pos, "property %q has a reserved name", p.Name)
	case !strings.ContainsFunc(p.Name, isLetter):
		b.unportable(p.Pos, "property %q has no ASCII letter in its name", p.Name)
	}
}

func (b *binder) constant(value document.Value, t *Type) any {
	if !t.Kind.IsPrimitive() {
		b.Errorf(value.Key().Pos(), `only a boolean, an integer, a number or a string can have a "const"`)
		return nil
	}
	return literalOf(b.Report, value, t.Kind)
}

type pendingDefault struct {
	enum    *Enum
	literal any
	value   document.Value
}

func (b *binder) defaultValue(value document.Value, t *Type) any {
	switch {
	case t.Kind.IsPrimitive():
		return literalOf(b.Report, value, t.Kind)
	case t.Kind == KindEnum:
		literal := literalOf(b.Report, value, t.Enum.Kind)
		if literal != nil {
			b.pendingDefaults = append(b.pendingDefaults, pendingDefault{t.Enum, literal, value})
		}
		return literal
	case t.Kind == KindUnion && t.Union.Default != nil:
		return literalOf(b.Report, value, t.Union.Default.Kind)
	case t.Kind == KindUnion:
		if literal := unionLiteral(value, t); literal != nil {
			return literal
		}
		b.Errorf(value.Pos(), "the default, %s, fits no member of the union", value.Describe())
	default:
		b.Errorf(value.Key().Pos(), `only a boolean, an integer, a number, a string or an enum can have a "default"`)
	}
	return nil
}

// unionLiteral reads a value as the first member of a union that is of its kind.
func unionLiteral(value document.Value, t *Type) any {
	kind := t.Kind
	switch kind {
	case KindUnion:
		for _, member := range t.Union.Members {
			if literal := unionLiteral(value, member); literal != nil {
				return literal
			}
		}
	case KindEnum:
		kind = t.Enum.Kind
	}
	if !kind.IsPrimitive() || (kind == KindString) != (value.Kind() == document.String) {
		return nil
	}
	return literalOf(&document.Report{}, value, kind)
}

// literalOf reads a value of a primitive kind. It returns nil, and notes an error, if the value is of another.
func literalOf(report *document.Report, value document.Value, kind Kind) (literal any) {
	problems := len(report.Problems)
	switch kind {
	case KindBool:
		literal = report.Bool(value)
	case KindInt:
		literal = report.Int(value)
	case KindNumber:
		var ok bool
		if literal, ok = value.Float(); !ok {
			report.Errorf(value.Pos(), "expected a finite number, found %s", value.Describe())
		}
	default:
		literal = report.String(value)
	}
	if len(report.Problems) > problems {
		return nil
	}
	return literal
}
