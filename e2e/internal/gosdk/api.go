package gosdk

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// API maps each exported symbol, as "folder Name" or "folder Type.Member", to its declaration.
// Declarations name parameters and receivers, because pkg.go.dev shows them.
type API map[string]string

// API lists what the packages that users can import export.
func (c *Checked) API() API {
	api := API{"(import path)": c.ImportPath}
	for _, pkg := range c.packages {
		if strings.Contains("/"+c.relative(pkg.dir)+"/", "/internal/") {
			continue
		}
		api[pkg.dir] = "package " + pkg.types.Name()
		l := lister{api: api, sdk: c, pkg: pkg}
		for _, name := range pkg.types.Scope().Names() {
			if object := pkg.types.Scope().Lookup(name); object.Exported() {
				l.object(object)
			}
		}
	}
	return api
}

type lister struct {
	api API
	sdk *Checked
	pkg *goPackage
}

func (l lister) add(symbol, declaration string) { l.api[l.pkg.dir+" "+symbol] = declaration }

func (l lister) qualifier(pkg *types.Package) string {
	if pkg == l.pkg.types {
		return ""
	}
	if own, ok := l.sdk.packages[pkg.Path()]; ok {
		return "./" + own.dir
	}
	return strings.TrimPrefix(pkg.Path(), pulumiSDK+"go/")
}

func (l lister) spell(t types.Type) string {
	return strings.ReplaceAll(types.TypeString(t, l.qualifier), "interface{}", "any")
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
		if named, ok := object.Type().(*types.Named); ok && !object.IsAlias() {
			l.named(object.Name(), named)
		} else {
			l.add(object.Name(), "type = "+l.spell(types.Unalias(object.Type())))
		}
	}
}

func (l lister) named(name string, named *types.Named) {
	declaration := "type"
	for parameter := range named.TypeParams().TypeParams() {
		declaration += " [" + l.spell(parameter.Constraint()) + "]"
	}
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
