package outline

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/guard/dialect"
	"github.com/sdkloom/sdkloom/internal/guard/source"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/schema"
)

// Language implements [source.Flavor].
func (l Language) Language() string { return l.name }

// List implements [source.Flavor].
func (l Language) List(pkg *schema.Package, only *gen.Selection, settings source.Settings) (*api.Listing, schema.Diagnostics) {
	// Whatever the model finds wrong is for a generator to say.
	sdk := model.New(pkg, model.Options{Language: model.Language(l.name), Only: only, LiftSingleValueMethodReturns: l.lifts(pkg)}, new(schema.Diagnostics))
	sdk.FindUsage()
	o := &outliner{
		Language: l, Lister: sdk.NewLister(l.root(pkg), nil), pkg: pkg, dialect: dialect.Of(l.name),
		namespaces: map[string]string{"": ""}, names: naming.NewScope(),
	}
	for _, d := range sdk.Decls {
		if d.IsWritten() && d.Kind != model.Method {
			o.declaration(d)
		}
	}
	o.Listing().Runtime = settings.Runtime
	return o.Listing(), nil
}

type outliner struct {
	Language
	*model.Lister
	pkg        *schema.Package
	dialect    dialect.Dialect
	namespaces map[string]string // by module
	// names keeps the symbols apart, by their whole paths, where a schema's names would clash.
	names *naming.Scope
}

// role is what programs do with a list of properties.
type role int

const (
	takesOutputs role = iota
	takesValues
	readFromResource
	readFromObject
)

func (o *outliner) namespace(module string) string {
	namespace, known := o.namespaces[module]
	if !known {
		namespace = o.module(o.pkg, module)
		o.namespaces[module] = namespace
	}
	return namespace
}

func (o *outliner) declaration(d *model.Decl) {
	namespace, name := o.namespace(d.Module), upperFirst(d.Name())
	switch {
	case d.IsProvider():
		namespace, name = "", "Provider"
	case d.Kind == model.Variable:
		namespace, name = model.ConfigModule, o.property(d.Variable)
	case d.Kind == model.Function:
		name = naming.LowerFirstWord(name)
	case d.Kind == model.Object && d.Usage == 0:
		return
	}
	o.Enter(namespace, d)
	if d.IsType() {
		name += " type"
	}
	name = strings.TrimPrefix(o.names.Claim(namespace+" "+name), namespace+" ")
	switch d.Kind {
	case model.Variable:
		o.Add(api.Symbol{Kind: api.Var, Name: name, Type: o.variableType(d.Variable), Binding: dialect.Read})
	case model.Enum:
		o.Add(api.Symbol{Kind: api.Type, Name: name, Type: "enum"})
		o.AddMembers(name, memberNames(d.Enum))
	case model.Object:
		o.object(name, d)
	case model.Resource:
		o.resource(name, d)
	default:
		o.call("", name, d)
	}
}

func memberNames(enum *schema.Enum) []string {
	names, scope := make([]string, len(enum.Values)), naming.NewScope("")
	for i, value := range enum.Values {
		names[i] = scope.Claim(upperFirst(cmp.Or(value.Name, fmt.Sprint(value.Value))))
	}
	return names
}

func (o *outliner) object(name string, d *model.Decl) {
	if d.Usage&model.AsInput != 0 {
		o.class(name+" (input)", "", d.Outputs, takesOutputs)
	}
	if d.Usage&model.AsPlainInput != 0 {
		o.class(name+" (plain input)", "", d.Outputs, takesValues)
	}
	if d.Usage&model.AsOutput != 0 {
		o.class(name+" (output)", "", d.Outputs, readFromObject)
	}
}

func (o *outliner) resource(name string, d *model.Decl) {
	base := "CustomResource"
	if d.IsComponent() {
		base = "ComponentResource"
	}
	members := o.class(name, base, d.Outputs, readFromResource)
	o.class(name+" (inputs)", "", d.Inputs, takesOutputs)
	if d.Resource.State != nil {
		o.class(name+" (state)", "", d.State, takesOutputs)
	}
	for _, method := range d.Methods {
		o.From(method)
		o.call(name, members.Claim(method.Call.MethodName), method)
	}
}

func (o *outliner) call(owner, name string, d *model.Decl) {
	call, symbol, given := d.Call, api.Symbol{Kind: api.Func, Owner: owner, Name: name, Type: "void"}, takesValues
	if owner != "" {
		symbol.Kind, name, given = api.Method, owner+"."+name, takesOutputs
	}
	switch {
	case call.Lifted != nil:
		symbol.Type = o.propertyType(call.Lifted, readFromObject)
	case call.Function.Returns != nil:
		symbol.Type = o.spell(call.Function.Returns, readFromObject)
	case call.Function.Outputs != nil:
		symbol.Type = "result"
		o.class(name+" (result)", "", d.Outputs, readFromObject)
	}
	o.Add(symbol)
	if call.Positional == nil {
		o.class(name+" (inputs)", "", d.Inputs, given)
	}
	for i, p := range call.Positional {
		o.AddFor(p.Name, api.Symbol{Kind: api.Field, Owner: name, Name: p.Name, Type: o.propertyType(p, given), Binding: dialect.Given, Value: model.Position(i)})
	}
}

// class adds nothing for a list that is nil. It returns the names of the members.
func (o *outliner) class(name, base string, list *model.PropertyList, r role) *naming.Scope {
	if list == nil {
		return nil
	}
	o.Add(api.Symbol{Kind: api.Type, Name: name, Type: "class", Binding: base})
	use, members := dialect.Read, naming.NewScope()
	if r.isGiven() {
		use = dialect.Given
	}
	// Of two that are spelt alike, the one with a small letter, which is the usual spelling, keeps the name.
	for _, p := range slices.Backward(list.Properties) {
		o.AddFor(p.Name, api.Symbol{Kind: api.Field, Owner: name, Name: members.Claim(o.property(p)), Type: o.propertyType(p, r), Binding: use})
	}
	return members
}

func (r role) isGiven() bool { return r == takesOutputs || r == takesValues }

// variableType takes no notice of "required": .NET ignores it, and a break in Java is one in every language.
func (o *outliner) variableType(p *schema.Property) string { return o.spell(p.Type, readFromObject) }

func (o *outliner) propertyType(p *schema.Property, r role) string {
	spelt := o.spell(p.Type, r)
	if r.isGiven() {
		return o.dialect.Optional(spelt, !p.Required || p.HasDefault() || p.Const != nil)
	}
	switch wrapper := o.wrapper(p.Type, r == readFromResource); {
	case p.Required, wrapper == unwrapped:
		return spelt
	case wrapper != "":
		return wrapper + "<" + spelt + ">"
	}
	return o.dialect.Optional(spelt, true)
}

var builtins = map[schema.Kind]string{
	schema.KindBool: "boolean", schema.KindInt: "integer", schema.KindNumber: "number", schema.KindString: "string",
	schema.KindAsset: "asset", schema.KindArchive: "archive",
}

// spell uses the schema's words, in the grammar of package dialect.
func (o *outliner) spell(t *schema.Type, r role) string {
	if r == takesOutputs && !t.Plain {
		return "Input<" + o.bareType(t, r) + ">"
	}
	return o.bareType(t, r)
}

func (o *outliner) bareType(t *schema.Type, r role) string {
	isLoose := r.isGiven() && o.takesAnyMember
	switch t.Kind {
	case schema.KindArray:
		return "array<" + o.spell(t.Elem, r) + ">"
	case schema.KindMap:
		return "map<" + o.spell(t.Elem, r) + ">"
	case schema.KindUnion:
		members := make([]string, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = o.bareType(member, r)
		}
		if isLoose {
			return strings.Join(slices.Sorted(slices.Values(members)), " | ")
		}
		return "union<" + strings.Join(members, ", ") + ">"
	case schema.KindObject, schema.KindEnum, schema.KindResource:
		return o.path(model.Named(t))
	case schema.KindAny, schema.KindJSON:
		if isLoose {
			return "any"
		}
		return "object"
	default:
		return builtins[t.Kind]
	}
}

func (o *outliner) path(named *schema.Decl) string {
	if named.Package != o.pkg {
		return strconv.Quote(named.Package.Name) + "." + strings.TrimPrefix(named.Module+".", ".") + upperFirst(named.Name())
	}
	return strings.TrimPrefix(o.namespace(named.Module)+".", ".") + upperFirst(named.Name())
}
