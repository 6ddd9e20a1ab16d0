package history

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// width is the room that pkg.go.dev gives a list of parameters.
const width = 80

// layout says how a language's symbols are shown.
type layout interface {
	// synopsis returns a symbol's line.
	synopsis(all symbols, symbol *api.Symbol) string
	// parent returns the name of what a symbol is listed under, or "".
	parent(all symbols, symbol *api.Symbol) string
	// heading returns the line of a parent that did not come or go itself.
	heading(all symbols, name string) *Entry
}

func layoutOf(listing *api.Listing) layout {
	if listing.Language == guard.Go {
		return goLayout{}
	}
	return otherLayout{listing}
}

// otherLayout looks into no symbol's text. Parameters are members of their function or method.
type otherLayout struct{ listing *api.Listing }

// methodOf returns the method that a symbol is a parameter of, or nil.
func (otherLayout) methodOf(all symbols, symbol *api.Symbol) *api.Symbol {
	if dot := strings.LastIndexByte(symbol.Owner, '.'); dot >= 0 {
		return all[guard.SymbolName{Owner: symbol.Owner[:dot], Name: symbol.Owner[dot+1:]}]
	}
	return nil
}

func (l otherLayout) synopsis(all symbols, symbol *api.Symbol) string {
	if method := l.methodOf(all, symbol); method != nil {
		return method.Name + "(" + l.listing.Declaration(symbol) + ")"
	}
	return l.listing.Declaration(symbol)
}

func (l otherLayout) parent(all symbols, symbol *api.Symbol) string {
	return cmp.Or(l.methodOf(all, symbol), symbol).Owner
}

func (l otherLayout) heading(all symbols, name string) *Entry {
	if symbol := all[guard.SymbolName{Name: name}]; symbol != nil {
		return &Entry{Name: name, Synopsis: l.listing.Declaration(symbol), kind: symbol.Kind}
	}
	return &Entry{Name: name, Synopsis: name, kind: api.Type}
}

// goLayout is that of pkg.go.dev.
type goLayout struct{}

func (goLayout) heading(_ symbols, name string) *Entry {
	return &Entry{Name: name, Synopsis: "type " + name, kind: api.Type}
}

func (goLayout) synopsis(_ symbols, symbol *api.Symbol) string {
	switch symbol.Kind {
	case api.Const:
		return "const " + symbol.Name
	case api.Var:
		return "var " + symbol.Name
	case api.Field:
		return symbol.Name + " " + shorten(symbol.Type)
	case api.InterfaceMethod:
		return symbol.Name + " " + shorten("func"+symbol.Type)
	}
	short := *symbol
	if symbol.Kind == api.Type {
		target, isAlias := typetext.CutAlias(symbol.Type)
		if short.Type = shorten(target); isAlias {
			short.Type = typetext.Alias(short.Type)
		}
	} else {
		typeParams, signature := typetext.CutBrackets(symbol.Type)
		short.Type = typeParams + strings.TrimPrefix(shorten("func"+signature), "func")
	}
	return short.String()
}

// shorten cuts the long lists in a type, and the bodies of the structs and interfaces in it.
func shorten(text string) string {
	if len(text) <= width && !strings.Contains(text, "{") {
		return text
	}
	expr := typetext.Parse(text)
	if expr == nil {
		return text
	}
	shortenSyntax(expr)
	return types.ExprString(expr)
}

func shortenSyntax(expr ast.Expr) {
	ellipsis := func(text string) *ast.Field { return &ast.Field{Type: ast.NewIdent(text)} }
	ast.Inspect(expr, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.StructType:
			if node.Fields.NumFields() > 0 {
				node.Fields.List = []*ast.Field{ellipsis(" ... ")}
			}
		case *ast.InterfaceType:
			if node.Methods.NumFields() > 0 {
				node.Methods.List = []*ast.Field{ellipsis(" ... ")}
			}
		case *ast.FuncType:
			for _, list := range []*ast.FieldList{node.Params, node.Results} {
				used := 0
				for i := 0; list != nil && i < len(list.List); i++ {
					shortenSyntax(list.List[i].Type)
					alone := types.ExprString(&ast.FuncType{Params: &ast.FieldList{List: list.List[i : i+1]}})
					if used += len(alone) - len("func()") + 2; used > width {
						list.List = append(list.List[:i], ellipsis("..."))
						break
					}
				}
			}
			return false
		}
		return true
	})
}

func (goLayout) parent(all symbols, symbol *api.Symbol) string {
	local := func(expr ast.Expr) string {
		qualifier, name, _ := typetext.Base(expr)
		if found := all[guard.SymbolName{Name: name}]; qualifier != "" || found == nil || found.Kind != api.Type {
			return ""
		}
		return name
	}
	isTypedVar := symbol.Kind == api.Var && symbol.Value == ""
	switch {
	case symbol.Kind == api.Const || isTypedVar:
		return local(typetext.Parse(symbol.Type))
	case symbol.Kind != api.Func:
		return symbol.Owner
	}
	signature := typetext.ParseSignature(symbol.Type)
	if signature == nil || signature.Results == nil {
		return ""
	}
	var found []string
	for _, result := range signature.Results.List {
		expr := result.Type
		if slice, ok := expr.(*ast.ArrayType); ok {
			expr = slice.Elt
		}
		if name := local(expr); name != "" && !slices.Contains(typetext.Names(signature.TypeParams), name) {
			found = append(found, name)
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}
