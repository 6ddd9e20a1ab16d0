package gosource

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// provider is a type whose members the listed type has: itself, or one that it embeds.
type provider struct {
	*typeDecl
	// promoted is set for all but the listed type itself.
	promoted bool
	// silent is set where documentation does not show the methods under the listed type.
	silent bool
	// pointer is set if the way to this type passes a pointer.
	pointer bool
	// bodyOnly is set for U in "type T U", which gives T its fields but not its methods.
	bodyOnly bool
	// inInterface is set for an interface that another embeds.
	inInterface bool
	// depth counts the embedded fields on the way to this type.
	depth int
	// arguments replace the type's parameters.
	arguments map[string]string
}

// listMembers goes through the embedded types level by level, so that the shallowest of a name wins.
func (l *lister) listMembers(owner string, decl *typeDecl) {
	queue := []provider{{typeDecl: decl}}
	seen := map[*typeDecl]bool{}
	var met []provider
	start := len(l.out.Symbols)
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if seen[from.typeDecl] {
			continue
		}
		seen[from.typeDecl], met = true, append(met, from)
		if !from.bodyOnly {
			l.listMethods(owner, decl, from)
		}
		switch body := from.Type.(type) {
		case *ast.StructType:
			queue = append(queue, l.listFields(owner, from, body)...)
		case *ast.InterfaceType:
			queue = append(queue, l.listInterface(owner, decl, from, body)...)
		default:
			if next, ok := l.embedded(from, body); ok && !next.pointer {
				next.silent, next.bodyOnly = true, from.bodyOnly || !from.Assign.IsValid()
				queue = append(queue, next)
			}
		}
	}
	if len(met) > 2 && !isInterface(decl.Type) {
		markAmbiguous(l.out.Symbols[start:], met)
	}
}

// markAmbiguous finds the members that two providers have at the least depth at which any has them.
func markAmbiguous(members []api.Symbol, providers []provider) {
	for i := range members {
		var depths []int
		for _, from := range providers {
			if from.declares(members[i].Name) {
				depths = append(depths, from.depth)
			}
		}
		if slices.Sort(depths); len(depths) > 1 && depths[0] == depths[1] && token.IsExported(members[i].Name) {
			members[i].Value = typetext.Ambiguous
		}
	}
}

// declares leaves out interfaces that only others embed, as those may repeat a method.
func (p provider) declares(name string) bool {
	switch body := p.Type.(type) {
	case *ast.StructType:
		if slices.Contains(typetext.Names(body.Fields), name) {
			return true
		}
	case *ast.InterfaceType:
		return !p.inInterface && slices.Contains(typetext.Names(body.Methods), name)
	}
	return !p.bodyOnly && slices.ContainsFunc(p.file.source.methods[p.Name.Name], func(method funcDecl) bool { return method.Name.Name == name })
}

// embedded returns the provider that expr names, if its source is at hand.
func (l *lister) embedded(from provider, expr ast.Expr) (provider, bool) {
	qualifier, name, pointer := typetext.Base(expr)
	decl := l.lookup(from.file, qualifier, name)
	if decl == nil {
		return provider{}, false
	}
	next := provider{typeDecl: decl, promoted: true, depth: from.depth, silent: from.silent || token.IsExported(name), pointer: from.pointer || pointer}
	if star, ok := expr.(*ast.StarExpr); ok {
		expr = star.X
	}
	var arguments []ast.Expr
	switch expr := expr.(type) {
	case *ast.IndexExpr:
		arguments = []ast.Expr{expr.Index}
	case *ast.IndexListExpr:
		arguments = expr.Indices
	}
	next.arguments = map[string]string{}
	for i, param := range typetext.Names(decl.TypeParams) {
		if i < len(arguments) {
			next.arguments[param] = from.instantiate(types.ExprString(arguments[i]))
		}
	}
	return next, true
}

func (p provider) instantiate(text string) string {
	if len(p.arguments) == 0 {
		return text
	}
	return typetext.Rename(text, func(qualifier, name string) (string, string) {
		if argument, ok := p.arguments[name]; ok && qualifier == "" {
			return "", argument
		}
		return qualifier, name
	})
}

func (l *lister) listMethods(owner string, decl *typeDecl, from provider) {
	for _, method := range from.file.source.methods[from.Name.Name] {
		isSeal := from.file.source == l.self && l.seals[method.Name.Name]
		if !method.Name.IsExported() && !isSeal || l.isBridge(method) {
			continue
		}
		receiver := method.Recv.List[0]
		symbol := api.Symbol{Kind: api.Method, Implied: from.silent || isSeal, Owner: owner, Name: method.Name.Name, Type: typetext.Signature(method.Type)}
		if from.promoted || from.Name.Name != owner {
			_, _, pointer := typetext.Base(receiver.Type)
			symbol.Binding, symbol.Type = promotedReceiver(owner, decl, pointer && !from.pointer), from.instantiate(symbol.Type)
		} else {
			symbol.Binding = types.ExprString(ast.Unparen(receiver.Type))
		}
		if len(receiver.Names) > 0 {
			symbol.Binding = receiver.Names[0].Name + " " + symbol.Binding
		}
		l.add(method.file, symbol)
	}
}

func promotedReceiver(owner string, decl *typeDecl, pointer bool) string {
	if params := typetext.Names(decl.TypeParams); params != nil {
		owner += "[" + strings.Join(params, ", ") + "]"
	}
	if pointer {
		return "*" + owner
	}
	return owner
}

func (l *lister) listFields(owner string, from provider, body *ast.StructType) (embedded []provider) {
	for _, field := range body.Fields.List {
		symbol := api.Symbol{Kind: api.Field, Implied: from.promoted, Owner: owner, Type: from.instantiate(types.ExprString(field.Type))}
		if field.Tag != nil {
			tag, _ := strconv.Unquote(field.Tag.Value)
			symbol.Value = typetext.Tag(tag)
		}
		names := field.Names
		if names == nil {
			_, name, _ := typetext.Base(field.Type)
			symbol.Kind, names = api.Embedded, []*ast.Ident{{Name: name}}
			if next, ok := l.embedded(from, field.Type); ok {
				next.depth++
				embedded = append(embedded, next)
			}
		}
		for _, name := range names {
			if symbol.Name = name.Name; name.IsExported() {
				l.add(from.file, symbol)
			} else if !from.pointer && l.incomparable(from.file, field.Type, 0) {
				l.add(from.file, api.Symbol{Kind: api.Field, Implied: true, Owner: owner, Name: typetext.Unexported, Type: "[0]func()"})
			}
		}
	}
	return embedded
}

// incomparable reports whether == is known not to work on a type.
func (l *lister) incomparable(file *file, expr ast.Expr, depth int) bool {
	if depth > maxHops {
		return false
	}
	switch expr := expr.(type) {
	case *ast.FuncType, *ast.MapType:
		return true
	case *ast.ArrayType:
		return expr.Len == nil || l.incomparable(file, expr.Elt, depth)
	case *ast.StructType:
		for _, field := range expr.Fields.List {
			if l.incomparable(file, field.Type, depth) {
				return true
			}
		}
	}
	qualifier, name, pointer := typetext.Base(expr)
	decl := l.lookup(file, qualifier, name)
	return decl != nil && !pointer && l.incomparable(decl.file, decl.Type, depth+1)
}

func (l *lister) listInterface(owner string, decl *typeDecl, from provider, body *ast.InterfaceType) (embedded []provider) {
	_, inStruct := decl.Type.(*ast.StructType)
	for i, element := range body.Methods.List {
		symbol := api.Symbol{Kind: api.InterfaceMethod, Implied: from.promoted, Owner: owner}
		if element.Names == nil {
			if next, ok := l.embedded(from, element.Type); ok && isInterface(next.Type) {
				next.inInterface = true
				embedded = append(embedded, next)
				continue
			}
			qualifier, name, _ := typetext.Base(element.Type)
			if qualifier == "" && name != "error" && name != "comparable" {
				// An interface that this one embeds may have terms in the same place.
				for name = typetext.Terms + strconv.Itoa(i); l.listed[guard.SymbolName{Owner: owner, Name: name}]; {
					name += "_"
				}
			}
			symbol.Kind, symbol.Name, symbol.Type = api.Embedded, name, from.instantiate(types.ExprString(element.Type))
		} else {
			symbol.Name, symbol.Type = element.Names[0].Name, from.instantiate(typetext.Signature(element.Type.(*ast.FuncType)))
			if !token.IsExported(symbol.Name) {
				if symbol.Implied = true; !inStruct {
					l.addSpelt(api.Symbol{Kind: api.InterfaceMethod, Implied: true, Owner: owner, Name: typetext.Unexported, Type: "()"})
				}
			}
		}
		if inStruct {
			if symbol.Kind == api.Embedded {
				continue
			}
			symbol.Kind, symbol.Binding = api.Method, promotedReceiver(owner, decl, false)
		}
		l.add(from.file, symbol)
	}
	return embedded
}

func isInterface(expr ast.Expr) bool {
	_, ok := expr.(*ast.InterfaceType)
	return ok
}
