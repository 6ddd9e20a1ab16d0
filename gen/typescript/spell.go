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

// interfaceOf declares properties in a shape. A list of required names replaces the schema's.
func (f *source) interfaceOf(indent, name string, properties []*schema.Property, sh shape, required []string) *interfaceView {
	view := &interfaceView{Indent: indent, Name: name, Fields: make([]field, len(properties))}
	inner := indent + indentation
	for i, p := range properties {
		optional := !isRequired(p, required)
		view.Fields[i] = field{f.doc(inner, p.Description, p.Deprecation), tssyntax.Key(p.Name), f.propertyType(p, sh, optional), optional}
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
func (f *source) propertyType(p *schema.Property, sh shape, optional bool) string {
	wrapped := isWrapped(p.Type, sh)
	var spelt string
	if text, ok := p.Const.(string); ok && p.Type.Kind == schema.KindString {
		spelt = tssyntax.Quote(text)
	} else {
		spelt = f.bareType(p.Type, sh, wrapped)
	}
	if wrapped {
		return f.input(spelt, optional)
	}
	return spelt
}

func isAny(t *schema.Type) bool { return t.Kind == schema.KindAny || t.Kind == schema.KindJSON }

// isWrapped reports whether a type is spelt as an Input.
func isWrapped(t *schema.Type, sh shape) bool { return sh == argsShape && !t.Plain && !isAny(t) }

func (f *source) input(spelt string, optional bool) string {
	if optional {
		return f.pulumi(false) + ".Input<" + spelt + " | undefined>"
	}
	return f.pulumi(false) + ".Input<" + spelt + ">"
}

func (f *source) spell(t *schema.Type, sh shape) string {
	if isWrapped(t, sh) {
		return f.input(f.bareType(t, sh, true), false)
	}
	return f.bareType(t, sh, false)
}

// bareType spells t without an Input around it; inInput says whether the caller adds one.
func (f *source) bareType(t *schema.Type, sh shape, inInput bool) string {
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
		element := f.spell(t.Elem, sh)
		if (t.Elem.Kind == schema.KindUnion || t.Elem.Kind == schema.KindAsset) && !isWrapped(t.Elem, sh) {
			return "(" + element + ")[]"
		}
		return element + "[]"
	case schema.KindMap:
		return "{ [key: string]: " + f.spell(t.Elem, sh) + " }"
	case schema.KindUnion:
		return f.unionType(t.Union, sh, inInput)
	case schema.KindObject:
		return f.objectType(t.Object, sh)
	case schema.KindEnum:
		return f.enumType(t.Enum)
	case schema.KindResource:
		return f.resourceType(t.Resource)
	default:
		return "any"
	}
}

func (f *source) unionType(union *schema.Union, sh shape, inInput bool) string {
	if sh == outputShape && f.pkg.NodeJS.DisableUnionOutputTypes {
		if union.Default == nil {
			return "any"
		}
		return f.spell(union.Default, sh)
	}
	members := make([]string, len(union.Members))
	for i, member := range union.Members {
		if inInput {
			members[i] = f.bareType(member, sh, false)
		} else {
			members[i] = f.spell(member, sh)
		}
	}
	return strings.Join(members, " | ")
}

func (f *source) objectType(decl *schema.Object, wanted shape) string {
	o, sh := f.findInterface(decl, wanted, f.subject)
	if o == nil {
		return "any"
	}
	return f.typesModule(o, sh, false) + "." + o.namespace.prefix + o.interfaces[sh]
}

// typesModule returns the expression for the file that declares one shape of an object.
func (f *source) typesModule(o *object, sh shape, isValue bool) string {
	file, name, member := inputFile, "inputs", ".types.input"
	if sh == outputShape {
		file, name, member = outputFile, "outputs", ".types.output"
	}
	if o.Package != f.pkg {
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
		return f.bareType(&schema.Type{Kind: decl.Kind}, plainShape, false)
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
	case decl.Package != f.pkg:
		return f.useExternal(f.externals[decl.Package], false) + "." + r.module.qualify(r.class.Name)
	case r.IsOverlay:
		return f.use(imported{file: path.Join(r.module.dir, "index"), Member: r.class.Name}, r.class.Name+"Overlay")
	case r.path == f.path:
		return r.class.Local
	default:
		return f.use(imported{file: r.path, Member: r.class.Name}, r.class.Local)
	}
}
