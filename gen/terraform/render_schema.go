package terraform

import (
	"github.com/dave/jennifer/jen"

	"github.com/sdkloom/sdkloom/internal/text/description"
	"github.com/sdkloom/sdkloom/internal/tf/tfview"
)

var valueTypes = map[tfview.Kind]string{
	tfview.KindBool: "TypeBool", tfview.KindInt: "TypeInt", tfview.KindNumber: "TypeFloat", tfview.KindString: "TypeString",
	tfview.KindJSON: "TypeString", tfview.KindList: "TypeList", tfview.KindSet: "TypeSet", tfview.KindMap: "TypeMap",
}

// schemas declares the entity's schema, and the nested models and schemas that its file holds.
func (r renderer) schemas(f *jen.File, e *entity) {
	r.schemaFunc(declare(f, e.schemaFunc()+" returns a new copy of the schema of "+e.title()+".", ""), e.schemaFunc(), e.root)
	for _, m := range e.models {
		r.model(f, m, m.name+" is the model of a nested object.\n\n"+m.description, "")
	}
	for _, s := range e.schemaMaps {
		r.schemaFunc(declare(f, "", ""), s.function, s)
	}
}

func (r renderer) schemaFunc(start *jen.Statement, name string, s *schemaMap) {
	var members literal
	for _, a := range s.attributes {
		if !a.isImplicitID() {
			members = append(members, jen.Lit(a.Name).Op(":").Add(r.schema(a)))
		}
	}
	mapType := jen.Map(jen.String()).Add(sdkPointer("Schema"))
	start.Func().Id(name).Params().Add(mapType).Block(jen.Return(jen.Add(mapType, members.code())))
}

func (r renderer) schema(a *attribute) jen.Code {
	members := r.valueType(a, a.Type)
	if a.attributeMode {
		members.set("ConfigMode", jen.Qual(sdk, "SchemaConfigModeAttr"))
	}
	members.setLit("Required", a.Required)
	members.setLit("Optional", a.Optional)
	members.setLit("Computed", a.Computed)
	members.setLit("ForceNew", a.ForceNew)
	members.setLit("Sensitive", a.Sensitive)
	members.setLit("WriteOnly", a.WriteOnly)
	members.setLit("MinItems", a.MinItems)
	members.setLit("MaxItems", a.MaxItems)
	if len(a.DefaultEnv) > 0 {
		arguments := append([]jen.Code{value(a.Default)}, values(a.DefaultEnv)...)
		members.set("DefaultFunc", jen.Qual(r.support, "FromEnv").Types(goType(a.Type, "")).Call(arguments...))
	} else if a.Default != nil {
		members.set("Default", value(a.Default))
	}
	if len(a.conflicts) > 0 {
		members.set("ConflictsWith", jen.Index().String().Values(values(a.conflicts)...))
	}
	members.setLit("Description", a.Description)
	members.setLit("Deprecated", description.For(description.Plain, a.Deprecation))
	return members.code()
}

// valueType returns the members that say what a value of a, or an item of it, may be.
func (r renderer) valueType(a *attribute, t *tfview.Type) (members literal) {
	members.set("Type", jen.Qual(sdk, valueTypes[t.Kind]))
	// The SDK validates a map as a whole, and anything else item by item.
	validated := t
	switch {
	case t.Elem == nil:
	case t.Elem.Kind == tfview.KindObject:
		members.set("Elem", jen.Op("&").Qual(sdk, "Resource").Values(jen.Id("Schema").Op(":").Id(a.nested.function).Call()))
	case t.Kind == tfview.KindMap:
		validated = t.Elem
		members.set("Elem", jen.Op("&").Qual(sdk, "Schema").Values(r.valueType(a, &tfview.Type{Kind: t.Elem.Kind})...))
	default:
		members.set("Elem", jen.Op("&").Qual(sdk, "Schema").Values(r.valueType(a, t.Elem)...))
	}
	switch {
	case !a.Settable():
	case validated.Enum != nil:
		members.set("ValidateDiagFunc", jen.Qual(r.support, "OneOf").Call(values(validated.Enum)...))
	case t.Kind == tfview.KindJSON:
		members.set("ValidateDiagFunc", jen.Qual(r.support, "ValidJSON"))
		members.set("DiffSuppressFunc", jen.Qual(r.support, "SameJSON"))
	}
	return members
}

// value returns a literal of the Go type that the SDK has for v.
func value(v any) jen.Code {
	switch v := v.(type) {
	case nil:
		return jen.Nil()
	case int64:
		return jen.Lit(int(v))
	}
	return jen.Lit(v)
}

func values[T any](list []T) []jen.Code {
	codes := make([]jen.Code, len(list))
	for i, v := range list {
		codes[i] = value(v)
	}
	return codes
}
