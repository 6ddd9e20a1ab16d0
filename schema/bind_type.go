package schema

import (
	"github.com/sdkloom/sdkloom/internal/document"
	"github.com/sdkloom/sdkloom/internal/text/suggest"
)

var (
	typeNames         = []string{"boolean", "integer", "number", "string", "array", "object"}
	typeKeys          = []string{"type", "$ref", "items", "additionalProperties", "oneOf", "discriminator", "plain", "description"}
	discriminatorKeys = []string{"propertyName", "mapping"}

	// foreignTypeNames are what other languages call the types.
	foreignTypeNames = map[string]string{
		"bool": "boolean", "int": "integer", "int32": "integer", "int64": "integer", "long": "integer", "float": "number",
		"float64": "number", "double": "number", "str": "string", "list": "array", "set": "array", "map": "object", "dict": "object",
	}
)

func primitiveKind(name string) (Kind, bool) {
	switch name {
	case "boolean":
		return KindBool, true
	case "integer":
		return KindInt, true
	case "number":
		return KindNumber, true
	case "string":
		return KindString, true
	}
	return KindAny, false
}

// typeSpec holds the fields that describe a type, wherever they stand.
type typeSpec struct {
	name, ref, items, values, oneOf, discriminator, plain document.Value
}

func (s *typeSpec) set(key string, value document.Value) {
	switch key {
	case "type":
		s.name = value
	case "$ref":
		if value.Kind() != document.String || value.Text() != "" {
			s.ref = value
		}
	case "items":
		s.items = value
	case "additionalProperties":
		s.values = value
	case "oneOf":
		s.oneOf = value
	case "discriminator":
		s.discriminator = value
	case "plain":
		s.plain = value
	}
}

// bareType binds a type that stands alone, such as an array's items. It returns nil after an error.
func (b *binder) bareType(body document.Value) *Type {
	var spec typeSpec
	for key, value := range b.Fields(body, typeKeys) {
		spec.set(key, value)
	}
	return b.typeOf(body, &spec)
}

// typeOf returns the type that the fields of body describe, or nil after an error.
func (b *binder) typeOf(body document.Value, spec *typeSpec) *Type {
	var t *Type
	switch {
	case isUnreadable(body): // reported with its fields
	case spec.ref.Exists():
		b.refuseBeside(`"$ref"`, spec.oneOf, spec.items)
		t = b.reference(spec.ref, spec.name)
	case spec.oneOf.Exists():
		b.refuseBeside(`"oneOf"`, spec.items, spec.values)
		t = b.union(spec)
	case !spec.name.Exists():
		b.Errorf(body.Pos(), `expected "type", "$ref" or "oneOf"; a value of any type is {"$ref": "pulumi.json#/Any"}`)
	case b.Expect(spec.name, document.String):
		t = b.builtinType(spec)
	}
	if b.Bool(spec.plain) && t != nil {
		plain := *t
		plain.Plain = true
		return &plain
	}
	return t
}

func (b *binder) refuseBeside(what string, fields ...document.Value) {
	for _, field := range fields {
		if field.Exists() {
			b.Errorf(field.Key().Pos(), "%q cannot stand beside %s", field.Key().Text(), what)
		}
	}
}

func (b *binder) builtinType(spec *typeSpec) *Type {
	name := spec.name.Text()
	if kind, ok := primitiveKind(name); ok {
		b.refuseBeside("a primitive type", spec.items, spec.values)
		return &b.primitives[kind]
	}
	switch name {
	case "array":
		b.refuseBeside(`"type": "array"`, spec.values)
		if spec.items.Exists() {
			return collectionOf(KindArray, b.bareType(spec.items))
		}
		b.Errorf(spec.name.Pos(), `an array needs "items"`)
	case "object":
		b.refuseBeside(`"type": "object"`, spec.items)
		if spec.values.Exists() {
			return collectionOf(KindMap, b.bareType(spec.values))
		}
		return collectionOf(KindMap, &b.primitives[KindString])
	default:
		b.unknownType(spec.name)
	}
	return nil
}

func (b *binder) unknownType(value document.Value) {
	name := value.Text()
	meant := name
	if native, ok := foreignTypeNames[name]; ok {
		meant = native
	}
	hint := suggest.Hint(meant, typeNames)
	if hint == "" {
		hint = `; expected boolean, integer, number, string, array or object, or a "$ref"`
	}
	b.Errorf(value.Pos(), "unknown type %q%s", name, hint)
}

func collectionOf(kind Kind, elem *Type) *Type {
	if elem == nil {
		return nil
	}
	return &Type{Kind: kind, Elem: elem}
}

func (b *binder) union(spec *typeSpec) *Type {
	union, complete := &Union{}, b.Expect(spec.oneOf, document.Array)
	for element := range spec.oneOf.Elements() {
		member := b.bareType(element)
		complete = complete && member != nil
		union.Members = append(union.Members, member)
	}
	if complete && len(union.Members) < 2 {
		b.Errorf(spec.oneOf.Pos(), `"oneOf" needs at least two types`)
		complete = false
	}
	if name := b.String(spec.name); name != "" {
		if kind, ok := primitiveKind(name); ok {
			union.Default = &b.primitives[kind]
		} else {
			b.Errorf(spec.name.Pos(), `the "type" beside "oneOf" must be boolean, integer, number or string, not %q`, name)
		}
	}
	problems := len(b.Problems)
	for key, value := range b.Fields(spec.discriminator, discriminatorKeys) {
		if key == "mapping" {
			union.Mapping = b.StringMap(value)
		} else {
			union.Discriminator = b.String(value)
		}
	}
	if spec.discriminator.Exists() && union.Discriminator == "" && !b.failedSince(problems) {
		b.Errorf(spec.discriminator.Pos(), `a discriminator needs a "propertyName"`)
	}
	if !complete {
		return nil
	}
	return &Type{Kind: KindUnion, Union: union}
}
