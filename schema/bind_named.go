package schema

import "github.com/sdkloom/sdkloom/internal/document"

func (b *binder) declareTypes(section document.Value) []declaration[*Type] {
	declared := make([]declaration[*Type], 0, section.Len())
	b.types = newTable[*Type](section)
	for _, member := range b.sortedMembers(section) {
		t := b.declareType(b.declareBesideProvider(member.model, member.body), member.body)
		b.types.byToken[member.model] = t
		declared = append(declared, declaration[*Type]{t, member.body})
	}
	return declared
}

// declareType settles whether a type is an object or an enum, which references need to know.
// It returns nil after an error.
func (b *binder) declareType(decl Decl, body document.Value) *Type {
	typeName := body.Field("type")
	name := typeName.Text()
	kind, isPrimitive := primitiveKind(name)
	switch {
	case isUnreadable(body): // reported with its fields
	case name == "object":
		object := &Object{Decl: decl}
		b.pkg.Objects = append(b.pkg.Objects, object)
		return &Type{Kind: KindObject, Object: object}
	case isPrimitive:
		enum := &Enum{Decl: decl, Kind: kind}
		b.pkg.Enums = append(b.pkg.Enums, enum)
		return &Type{Kind: KindEnum, Enum: enum}
	case typeName.Kind() == document.Null:
		b.Errorf(decl.Pos, `type %q needs a "type": "object", or that of its enum's values`, decl.Token)
	case name == "array":
		b.Errorf(typeName.Pos(), "a named type is an object or an enum; write an array where it is used")
	case b.Expect(typeName, document.String):
		b.unknownType(typeName)
	}
	return nil
}

var (
	objectKeys    = []string{"properties", "type", "required", "description", "language", "plain", "isOverlay", "overlaySupportedLanguages"}
	namedTypeKeys = []string{
		"properties", "type", "required", "description", "enum", "language", "plain", "isOverlay", "overlaySupportedLanguages",
		"deprecationMessage",
	}
	enumValueKeys = []string{"value", "name", "description", "deprecationMessage"}
)

func (b *binder) namedType(t *Type, body document.Value) {
	switch {
	case t == nil: // The body may hold further mistakes.
		b.object(&Object{}, body, namedTypeKeys)
	case t.Kind == KindObject:
		b.object(t.Object, body, namedTypeKeys)
	default:
		b.enum(t.Enum, body)
	}
}

// declField reads the fields that all declarations have, and ignores the others.
func (b *binder) declField(decl *Decl, key string, value document.Value) {
	switch key {
	case "description":
		decl.Description = b.String(value)
	case "deprecationMessage":
		decl.Deprecation = b.String(value)
	case "isOverlay":
		decl.IsOverlay = b.Bool(value)
	case "overlaySupportedLanguages":
		decl.OverlayLanguages = b.Strings(value)
	case "plain", "plainInputs":
		if value.Len() > 0 {
			b.Errorf(value.Key().Pos(), `the list %q is no longer part of the format; set "plain": true on each property`, key)
		}
	}
}

func (b *binder) object(object *Object, body document.Value, keys []string) {
	var properties, required document.Value
	for key, value := range b.Fields(body, keys) {
		switch key {
		case "properties":
			properties = value
		case "required":
			required = value
		case "language":
			object.NodeJS = b.nodeJSObject(b.language(value, "nodejs"))
			b.terraformObject(object, value.Get("terraform"))
		default:
			b.declField(&object.Decl, key, value)
		}
	}
	object.Properties = b.properties(properties, required)
}

// innerObject binds an object that is declared inside its owner, whose token it carries.
func (b *binder) innerObject(owner *Decl, body document.Value) *Object {
	object := &Object{Decl: Decl{Pos: body.Key().Pos(), Package: b.pkg, Token: owner.Token, Module: owner.Module}}
	b.object(object, body, objectKeys)
	return object
}

func (b *binder) enum(enum *Enum, body document.Value) {
	problems := len(b.Problems)
	enum.Values = nil
	for key, value := range b.Fields(body, namedTypeKeys) {
		if key != "enum" {
			b.declField(&enum.Decl, key, value)
			continue
		}
		for element := range b.Elements(value) {
			enum.Values = append(enum.Values, b.enumValue(element, enum.Kind))
		}
	}
	if len(enum.Values) == 0 && !b.failedSince(problems) {
		b.Errorf(enum.Pos, `type %q needs at least one value under "enum": a named type is an object or an enum`, enum.Token)
	}
}

func (b *binder) enumValue(body document.Value, kind Kind) *EnumValue {
	member := &EnumValue{Pos: body.Pos()}
	if body.Kind() != document.Object {
		b.Errorf(member.Pos, `expected an object such as {"value": ...}, found %s`, body.Describe())
		return member
	}
	var literal document.Value
	for key, value := range b.Fields(body, enumValueKeys) {
		switch key {
		case "value":
			literal = value
		case "name":
			member.Name = b.String(value)
		case "description":
			member.Description = b.String(value)
		case "deprecationMessage":
			member.Deprecation = b.String(value)
		}
	}
	if literal.Exists() {
		member.Value = literalOf(b.Report, literal, kind)
	} else {
		b.Errorf(member.Pos, `an enum's member needs a "value"`)
	}
	return member
}
