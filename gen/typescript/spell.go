package typescript

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

const indentation = "    "

// interfaceView is the data of the template "interface".
type interfaceView struct {
	Indent, Doc, Name string
	Readonly          bool
	Fields            []field
}

type field struct {
	Doc, Key, Type string
	Optional       bool
}

// interfaceOf declares properties in a variant. A list of required names replaces the schema's.
func (f *source) interfaceOf(indent, name string, properties []*schema.Property, v variant, required []string) *interfaceView {
	view := &interfaceView{Indent: indent, Name: name, Fields: make([]field, len(properties))}
	inner := indent + indentation
	for i, p := range properties {
		optional := !isRequired(p, required)
		view.Fields[i] = field{f.doc(inner, p.Description, p.Deprecation), tssyntax.Key(p.Name), f.propertyType(p, v, optional), optional}
		f.size += len(view.Fields[i].Doc) + len(view.Fields[i].Type) + len(inner) + len(p.Name) + 5
	}
	return view
}

func isRequired(p *schema.Property, required []string) bool {
	if required != nil {
		return slices.Contains(required, p.Name)
	}
	return p.Required
}

// propertyType leaves it to the caller to mark an optional property, except inside an Input.
func (f *source) propertyType(p *schema.Property, v variant, optional bool) string {
	wrapped := isWrapped(p.Type, v)
	var spelt string
	if text, ok := p.Const.(string); ok && p.Type.Kind == schema.KindString {
		spelt = tssyntax.Quote(text)
	} else {
		spelt = f.bareType(p.Type, v, wrapped)
	}
	if wrapped {
		return f.input(spelt, optional)
	}
	return spelt
}

func isAny(t *schema.Type) bool { return t.Kind == schema.KindAny || t.Kind == schema.KindJSON }

// isWrapped reports whether a type is spelt as an Input.
func isWrapped(t *schema.Type, v variant) bool { return v == argsVariant && !t.Plain && !isAny(t) }

func (f *source) input(spelt string, optional bool) string {
	if optional {
		return f.pulumi(false) + ".Input<" + spelt + " | undefined>"
	}
	return f.pulumi(false) + ".Input<" + spelt + ">"
}

func (f *source) spell(t *schema.Type, v variant) string {
	if isWrapped(t, v) {
		return f.input(f.bareType(t, v, true), false)
	}
	return f.bareType(t, v, false)
}

// bareType spells t without an Input around it; inInput says whether the caller adds one.
func (f *source) bareType(t *schema.Type, v variant, inInput bool) string {
	switch t.Kind {
	case schema.KindBool:
		return "boolean"
	case schema.KindInt, schema.KindNumber:
		return "number"
	case schema.KindString:
		return "string"
	case schema.KindAsset:
		return f.pulumi(false) + ".asset.Asset | " + f.pulumi(false) + ".asset.Archive"
	case schema.KindArchive:
		return f.pulumi(false) + ".asset.Archive"
	case schema.KindArray:
		element := f.spell(t.Elem, v)
		if (t.Elem.Kind == schema.KindUnion || t.Elem.Kind == schema.KindAsset) && !isWrapped(t.Elem, v) {
			return "(" + element + ")[]"
		}
		return element + "[]"
	case schema.KindMap:
		return "{ [key: string]: " + f.spell(t.Elem, v) + " }"
	case schema.KindUnion:
		return f.unionType(t.Union, v, inInput)
	case schema.KindObject:
		return f.objectType(t.Object, v)
	case schema.KindEnum:
		return f.enumType(t.Enum)
	case schema.KindResource:
		return f.resourceType(t.Resource)
	default:
		return "any"
	}
}

func (f *source) unionType(union *schema.Union, v variant, inInput bool) string {
	if v == outputVariant && f.Package.NodeJS.DisableUnionOutputTypes {
		if union.Default == nil {
			return "any"
		}
		return f.spell(union.Default, v)
	}
	members := make([]string, len(union.Members))
	for i, member := range union.Members {
		if inInput {
			members[i] = f.bareType(member, v, false)
		} else {
			members[i] = f.spell(member, v)
		}
	}
	return strings.Join(members, " | ")
}

func (f *source) objectType(decl *schema.Object, wanted variant) string {
	o, v := f.findInterface(decl, wanted, f.subject)
	if o == nil {
		return "any"
	}
	return f.typesModule(o, v, false) + "." + o.namespace.prefix + o.interfaces[v]
}

// typesModule returns the expression for the file that declares one variant of an object.
func (f *source) typesModule(o *object, v variant, isValue bool) string {
	file, name, member := inputFile, "inputs", ".types.input"
	if v == outputVariant {
		file, name, member = outputFile, "outputs", ".types.output"
	}
	if o.Package != f.Package {
		return f.useExternal(f.externals[o.Package], isValue) + member
	}
	return f.use(imported{file: file, IsValue: isValue}, name)
}

func (f *source) enumType(decl *schema.Enum) string {
	if e := f.sdk.enums[decl]; e != nil {
		return f.use(imported{file: f.root.enumFile()}, "enums") + "." + e.module.qualify(e.name.Name)
	}
	owner := f.externals[decl.Package]
	if owner == nil || decl.IsOverlay {
		return f.bareType(&schema.Type{Kind: decl.Kind}, plainVariant, false)
	}
	e := owner.enums[decl]
	return f.useExternal(owner, false) + ".types.enums." + e.module.qualify(e.name.Name)
}

func (f *source) resourceType(decl *schema.Resource) string {
	r := f.findClass(decl)
	switch {
	case model.IsRuntime(decl.Package) && decl.IsProvider:
		return f.pulumi(false) + ".ProviderResource"
	case model.IsRuntime(decl.Package):
		return f.pulumi(false) + "." + decl.Name()
	case r == nil:
		return f.pulumi(false) + ".Resource"
	case decl.Package != f.Package:
		return f.useExternal(f.externals[decl.Package], false) + "." + r.module.qualify(r.class.Name)
	case r.IsOverlay:
		return f.use(imported{file: path.Join(r.module.dir, "index"), Member: r.class.Name}, r.class.Name+"Overlay")
	case r.path == f.path:
		return r.class.Local
	default:
		return f.use(imported{file: r.path, Member: r.class.Name}, r.class.Local)
	}
}
