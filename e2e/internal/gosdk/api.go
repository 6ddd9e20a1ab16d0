package gosdk

import (
	"cmp"
	"fmt"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// API maps each exported symbol, as "folder Name" or "folder Type.Member", to its declaration.
// Declarations name parameters and receivers, because pkg.go.dev shows them.
type API map[string]string

// API lists what the packages that users can import export. A type that has aliases is listed, and
// spelt, under its name in the package nearest the root, so a split SDK lists like a whole one.
func (c *Checked) API() API {
	api, names := API{"(import path)": c.ImportPath}, c.publicNames()
	for _, pkg := range c.packages {
		if !c.isImportable(pkg) {
			continue
		}
		api[pkg.dir] = "package " + pkg.types.Name()
		l := lister{api: api, sdk: c, pkg: pkg, names: names}
		for _, name := range pkg.types.Scope().Names() {
			if object := pkg.types.Scope().Lookup(name); object.Exported() {
				l.object(object)
			}
		}
	}
	return api
}

func (c *Checked) isImportable(pkg *goPackage) bool {
	return !strings.Contains("/"+c.relative(pkg.dir)+"/", "/internal/")
}

// publicNames chooses a name for each of the SDK's named types.
func (c *Checked) publicNames() map[types.Type]*types.TypeName {
	names := map[types.Type]*types.TypeName{}
	nearestFirst := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	for _, importPath := range slices.SortedFunc(maps.Keys(c.packages), nearestFirst) {
		pkg := c.packages[importPath]
		for _, name := range pkg.types.Scope().Names() {
			object, ok := pkg.types.Scope().Lookup(name).(*types.TypeName)
			if !ok || !object.Exported() || !c.isImportable(pkg) {
				continue
			}
			named, ok := types.Unalias(object.Type()).(*types.Named)
			if !ok || named.Obj().Pkg() == nil || c.packages[named.Obj().Pkg().Path()] == nil {
				continue
			}
			if chosen := names[named]; chosen == nil || chosen.Pkg() == object.Pkg() && !object.IsAlias() {
				names[named] = object
			}
		}
	}
	return names
}

type lister struct {
	api   API
	sdk   *Checked
	pkg   *goPackage
	names map[types.Type]*types.TypeName
}

func (l lister) add(symbol, declaration string) { l.api[l.pkg.dir+" "+symbol] = declaration }

// ownType matches a type of the SDK, as the qualifier in spell writes it.
var ownType = regexp.MustCompile(`<[^>]+>\.[\pL\pN_]+`)

func (l lister) spell(t types.Type) string {
	text := types.TypeString(t, func(pkg *types.Package) string {
		if l.sdk.packages[pkg.Path()] != nil {
			return "<" + pkg.Path() + ">"
		}
		return strings.TrimPrefix(pkg.Path(), pulumiSDK+"go/")
	})
	return ownType.ReplaceAllStringFunc(strings.ReplaceAll(text, "interface{}", "any"), func(match string) string {
		importPath, name, _ := strings.Cut(match[1:], ">.")
		object := l.sdk.packages[importPath].types.Scope().Lookup(name)
		if public := l.names[types.Unalias(object.Type())]; public != nil {
			object = public
		}
		if object.Pkg() == l.pkg.types {
			return object.Name()
		}
		return "./" + l.sdk.packages[object.Pkg().Path()].dir + "." + object.Name()
	})
}

func (l lister) object(object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		l.add(object.Name(), "const "+l.spell(object.Type())+" = "+object.Val().ExactString())
	case *types.Var:
		l.add(object.Name(), "var "+l.spell(object.Type()))
	case *types.Func:
		l.add(object.Name(), l.spell(object.Type()))
	case *types.TypeName:
		if named, ok := types.Unalias(object.Type()).(*types.Named); ok && l.names[named] == object {
			l.named(object.Name(), named)
		} else {
			l.add(object.Name(), "type = "+l.spell(types.Unalias(object.Type())))
		}
	}
}

func (l lister) named(name string, named *types.Named) {
	words := []string{"type"}
	for parameter := range named.TypeParams().TypeParams() {
		words = append(words, "["+l.spell(parameter.Constraint())+"]")
	}
	declaration := strings.Join(words, " ")
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		l.add(name, declaration+" struct")
		l.fields(name, underlying)
	case *types.Interface:
		l.add(name, declaration+" interface")
		for embedded := range underlying.EmbeddedTypes() {
			l.add(name+"."+l.spell(embedded), "embedded")
		}
		for method := range underlying.ExplicitMethods() {
			l.add(name+"."+method.Name(), l.spell(method.Type()))
		}
	default:
		l.add(name, declaration+" "+l.spell(underlying))
	}
	for method := range named.Methods() {
		if method.Exported() {
			receiver := method.Signature().Recv()
			l.add(name+"."+method.Name(), fmt.Sprintf("(%s) %s",
				strings.TrimSpace(receiver.Name()+" "+l.spell(receiver.Type())), l.spell(method.Type())))
		}
	}
}

func (l lister) fields(owner string, fields *types.Struct) {
	var order []string
	for i := range fields.NumFields() {
		field := fields.Field(i)
		if !field.Exported() {
			continue
		}
		kind := "field"
		if field.Embedded() {
			kind = "embedded"
		}
		l.add(owner+"."+field.Name(), strings.TrimSpace(kind+" "+l.spell(field.Type())+" "+fields.Tag(i)))
		order = append(order, field.Name())
	}
	// Literals without keys, and conversions between structs, depend on the order.
	if len(order) > 1 {
		l.add(owner+".(order)", strings.Join(order, " "))
	}
}

// Diff describes each difference of got from want. A type or package that only one side has is
// one difference, whatever its members.
func Diff(want, got API) []string {
	all := maps.Clone(want)
	maps.Copy(all, got)
	oneSided := func(symbol string) bool { return (want[symbol] == "") != (got[symbol] == "") }
	var differences []string
	for _, symbol := range slices.Sorted(maps.Keys(all)) {
		if want[symbol] == got[symbol] {
			continue
		}
		dir, name, inPackage := strings.Cut(symbol, " ")
		owner, _, isMember := strings.Cut(name, ".")
		switch {
		case inPackage && oneSided(dir), isMember && oneSided(dir+" "+owner):
		case got[symbol] == "":
			differences = append(differences, fmt.Sprintf("missing %s: %s", symbol, want[symbol]))
		case want[symbol] == "":
			differences = append(differences, fmt.Sprintf("extra   %s: %s", symbol, got[symbol]))
		default:
			differences = append(differences, fmt.Sprintf("changed %s:\n\twant %s\n\tgot  %s", symbol, want[symbol], got[symbol]))
		}
	}
	return differences
}
