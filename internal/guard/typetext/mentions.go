package typetext

import (
	"go/ast"
	"go/types"
)

// Mention is one use of a type or a constant.
type Mention struct {
	Qualifier, Name string
	// InParameter is set within the parameters of a function.
	InParameter bool
}

// Mentions returns the names that a type refers to, in an order that does not depend on its spelling.
// Those of its parameters, fields and methods are not among them.
func Mentions(text string) (found []Mention) {
	expr := Parse(text)
	if expr == nil {
		return nil
	}
	Anonymous(expr)
	var walk func(root ast.Node, inParameter bool)
	walk = func(root ast.Node, inParameter bool) {
		ast.Inspect(root, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.Ident:
				found = append(found, Mention{"", node.Name, inParameter})
			case *ast.SelectorExpr:
				found = append(found, Mention{types.ExprString(node.X), node.Sel.Name, inParameter})
			case *ast.Field:
				walk(node.Type, inParameter)
			case *ast.FuncType:
				walk(node.Params, true)
				if node.Results != nil {
					walk(node.Results, inParameter)
				}
			default:
				return true
			}
			return false
		})
	}
	walk(expr, false)
	return found
}

// AsType makes a type of the signature of a function or a method, and returns any other text as it is,
// less the mark of an alias. The type parameters of a signature are cut off.
func AsType(text string, isSignature bool) string {
	if isSignature {
		_, text = CutBrackets(text)
		return "func" + text
	}
	text, _ = CutAlias(text)
	return text
}

// Constraints returns the name and the constraint of each parameter in "[K comparable, V any]".
func Constraints(text string) (names, constraints []string) {
	if text == "" {
		return nil, nil
	}
	signature := ParseSignature(text + "()")
	if signature == nil {
		return nil, nil
	}
	for _, field := range signature.TypeParams.List {
		for _, name := range field.Names {
			names, constraints = append(names, name.Name), append(constraints, types.ExprString(field.Type))
		}
	}
	return names, constraints
}
