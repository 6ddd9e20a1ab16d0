package types

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/types/internal/support"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gocomment"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// A goPackage is a plan with what only Go needs to know.
type goPackage struct {
	*plan
	pkg       *schema.Package
	lossless  bool
	constants map[*schema.EnumValue]string
	comments  gocomment.Cache
}

// The data of the templates.
type (
	goFile struct {
		Header, Doc, Package string
		Declarations         []goDeclaration
	}
	goDeclaration struct {
		Doc, Name string
		Base      string         // of an enum; empty for a struct
		Rows      []gosyntax.Row // fields or constants
		// HasMethods is set for a struct with JSON methods, which list its Members.
		HasMethods bool
		Members    []goMember
	}
	goMember struct {
		Key, Field string
		Required   bool
	}
)

func newGoPackage(pkg *schema.Package, only *gen.Selection, lossless bool) *goPackage {
	g := &goPackage{
		plan:      newPlan(pkg, only, naming.NewScope(), func(name string) string { return name }),
		pkg:       pkg,
		lossless:  lossless,
		constants: map[*schema.EnumValue]string{},
	}
	for _, d := range g.declarations {
		if d.enum != nil {
			for _, value := range d.enum.Values {
				g.constants[value] = g.scope.Claim(d.name + memberName(value))
			}
		}
	}
	return g
}

// rootGroup is the group of the root module, whose file is written even if it declares nothing.
const rootGroup = ""

// files returns types.go for the root module, a file for each other module, and json.go if any struct needs it.
func (g *goPackage) files() []gen.File {
	groups, selected := []string{rootGroup}, map[string][]*declaration{rootGroup: nil}
	needsSupport := false
	for _, d := range g.declarations {
		groups = append(groups, d.group)
		if d.selected {
			selected[d.group] = append(selected[d.group], d)
			needsSupport = needsSupport || g.hasMethods(d)
		}
	}
	slices.Sort(groups)
	var files []gen.File
	names := naming.NewFoldedScope("json", "doc")
	for _, group := range slices.Compact(groups) {
		stem := strings.ToLower(strings.ReplaceAll(strings.Trim(cmp.Or(group, "types"), "/"), "/", "_"))
		path := names.Claim(gosyntax.File(stem)) + ".go"
		if declarations, ok := selected[group]; ok {
			files = append(files, gen.File{Path: path, Render: func(dst []byte) ([]byte, error) {
				return templateSet.Append(dst, "go.tmpl", g.file(declarations, group == rootGroup))
			}})
		}
	}
	if needsSupport {
		files = append(files, support.File(g.name()))
	}
	return files
}

func (g *goPackage) name() string {
	return gosyntax.Package(cmp.Or(g.pkg.Go.RootPackageName, strings.ToLower(g.pkg.Name)))
}

func (g *goPackage) file(declarations []*declaration, isRoot bool) *goFile {
	file := &goFile{Header: gen.Header, Package: g.name()}
	if isRoot {
		file.Doc = gocomment.Doc("Package "+file.Package+" holds plain data types that encode as JSON.\n\n"+g.pkg.Description, "")
	}
	for _, d := range declarations {
		declared := goDeclaration{Doc: g.comments.Doc(d.description, d.origin.Deprecation), Name: d.name}
		if d.enum != nil {
			declared.Base, declared.Rows = goPrimitives[d.enum.Kind], g.constantRows(d)
		} else {
			declared.HasMethods = g.hasMethods(d)
			declared.Rows, declared.Members = g.fields(d.properties)
		}
		gosyntax.Align(declared.Rows)
		file.Declarations = append(file.Declarations, declared)
	}
	return file
}

func (g *goPackage) constantRows(d *declaration) []gosyntax.Row {
	rows := make([]gosyntax.Row, len(d.enum.Values))
	for i, value := range d.enum.Values {
		doc := g.comments.Field(value.Description, value.Deprecation)
		rows[i] = gosyntax.Row{Doc: doc, Name: g.constants[value], Type: d.name, Tag: fmt.Sprintf("= %#v", value.Value)}
	}
	return rows
}

func (g *goPackage) fields(properties []*schema.Property) ([]gosyntax.Row, []goMember) {
	rows, members := make([]gosyntax.Row, len(properties)), make([]goMember, len(properties))
	names := naming.NewScope("MarshalJSON", "UnmarshalJSON", "UndeclaredMembers")
	for i, property := range properties {
		name := names.Claim(exportedName(property.Name))
		fieldType, tag := g.field(property)
		doc := g.comments.Field(property.Description, property.Deprecation)
		rows[i] = gosyntax.Row{Doc: doc, Name: name, Type: fieldType, Tag: gosyntax.Tag("json", tag)}
		members[i] = goMember{Key: strconv.Quote(property.Name), Field: name, Required: property.Required}
	}
	return rows, members
}

// field returns the type and the JSON tag of a property. Only nil is left out of the JSON, so that
// false, 0, "" and empty collections are kept.
func (g *goPackage) field(property *schema.Property) (fieldType, tag string) {
	fieldType, tag = g.typeOf(property.Type), property.Name
	switch {
	case property.Required:
		// The binder refuses a cycle of required objects, so they can be held by value.
	case property.Type.Kind == schema.KindArray || property.Type.Kind == schema.KindMap:
		tag += ",omitzero"
	case fieldType == "any":
		tag += ",omitempty"
	default:
		fieldType, tag = "*"+fieldType, tag+",omitempty"
	}
	if !fitsTag(property.Name) {
		tag = "-"
	}
	return fieldType, tag
}

var goPrimitives = map[schema.Kind]string{
	schema.KindBool: "bool", schema.KindInt: "int64", schema.KindNumber: "float64", schema.KindString: "string",
}

func (g *goPackage) typeOf(t *schema.Type) string {
	switch t.Kind {
	case schema.KindArray:
		return "[]" + g.typeOf(t.Elem)
	case schema.KindMap:
		return "map[string]" + g.typeOf(t.Elem)
	case schema.KindObject, schema.KindEnum:
		return g.of(t).name
	case schema.KindUnion:
		return sharedPrimitive(t.Union)
	default:
		return cmp.Or(goPrimitives[t.Kind], "any")
	}
}

// sharedPrimitive returns the primitive type that holds every member of a union, such as string for
// a string or an enum of strings, and otherwise any.
func sharedPrimitive(union *schema.Union) string {
	shared := ""
	for _, member := range union.Members {
		kind := member.Kind
		if kind == schema.KindEnum {
			kind = member.Enum.Kind
		}
		differs := shared != "" && shared != goPrimitives[kind]
		if !kind.IsPrimitive() || differs {
			return "any"
		}
		shared = goPrimitives[kind]
	}
	return cmp.Or(shared, "any")
}

func (g *goPackage) hasMethods(d *declaration) bool {
	cannotBeTagged := func(p *schema.Property) bool { return !fitsTag(p.Name) }
	return d.enum == nil && (g.lossless || slices.ContainsFunc(d.properties, cannotBeTagged))
}

// fitsTag reports whether encoding/json takes name from a struct tag as it is.
func fitsTag(name string) bool {
	return name != "" && name != "-" && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
	})
}
