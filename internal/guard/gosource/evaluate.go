package gosource

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// checkAlone type-checks the package without its imports, which is enough for most values.
func (d *valueDecl) checkAlone() types.Object {
	s := d.file.source
	if s.alone == nil {
		s.alone = s.check(s.dir, noImports)
	}
	return s.alone.Scope().Lookup(d.name)
}

// check returns nil for a value that depends on a missing package.
func (l *lister) check(d *valueDecl) types.Object {
	if object := d.checkAlone(); isKnown(object) {
		return object
	}
	s := d.file.source
	if s.withImports == nil {
		s.withImports = l.importer.check(s)
	}
	if object := s.withImports.Scope().Lookup(d.name); isKnown(object) {
		return object
	}
	return nil
}

func isKnown(object types.Object) bool {
	if c, ok := object.(*types.Const); object == nil || ok && c.Val().Kind() == constant.Unknown {
		return false
	}
	return !strings.Contains(object.Type().String(), "invalid type")
}

// spell writes the type of a value of d's package as the listed package does.
func (l *lister) spell(d *valueDecl, object types.Object) string {
	written := &file{source: d.file.source, imports: map[string]string{}}
	text := types.TypeString(object.Type(), func(pkg *types.Package) string {
		if pkg == object.Pkg() {
			return ""
		}
		return typetext.Qualifier(written.imports, pkg.Name(), pkg.Path())
	})
	l.reach(written.source, &api.Symbol{Kind: api.Var, Type: text})
	return typetext.Rename(text, func(qualifier, name string) (string, string) { return l.localize(written, qualifier, name) })
}

var literalKinds = map[token.Token]types.BasicKind{
	token.INT: types.UntypedInt, token.FLOAT: types.UntypedFloat, token.IMAG: types.UntypedComplex,
	token.CHAR: types.UntypedRune, token.STRING: types.UntypedString,
}

// evaluate returns what a constant comes to, or "" if its symbol says just that.
func (l *lister) evaluate(d *valueDecl, symbol *api.Symbol) string {
	written := typetext.Evaluated{Type: symbol.Type, Value: symbol.Value}
	if written.Type == "" {
		written.Type = typetext.Untyped
	}
	found := written
	_, literal := d.literal()
	if literal != nil && symbol.Type == "" {
		found.Value = untypedLiteral(constant.MakeFromLiteral(literal.Value, literal.Kind, 0), literalKinds[literal.Kind])
	} else if mayBeRounded := literal != nil && literal.Kind == token.FLOAT && !d.file.generated; literal == nil || mayBeRounded {
		found = l.evaluateChecked(d)
	}
	if found == written {
		return ""
	}
	return found.String()
}

func (l *lister) evaluateChecked(d *valueDecl) typetext.Evaluated {
	checked, ok := l.check(d).(*types.Const)
	if !ok {
		return l.evaluateUnchecked(d)
	}
	if basic, ok := checked.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
		return typetext.Evaluated{Type: typetext.Untyped, Value: untypedLiteral(checked.Val(), basic.Kind())}
	}
	return typetext.Evaluated{Type: l.spell(d, checked), Value: typetext.ConstantValue(checked.Val())}
}

// evaluateUnchecked does what it can for a constant whose type or value is of a missing package.
func (l *lister) evaluateUnchecked(d *valueDecl) typetext.Evaluated {
	declared, operand := d.declared, d.value
	if call, ok := operand.(*ast.CallExpr); ok && len(call.Args) == 1 {
		if _, isConversion := call.Fun.(*ast.SelectorExpr); isConversion {
			declared, operand = call.Fun, call.Args[0]
		}
	}
	open := map[*valueDecl]bool{d: true}
	if value := typetext.Fold(l.expand(d, operand, open)); value != nil && declared != nil {
		localize := func(qualifier, name string) (string, string) { return l.localize(d.file, qualifier, name) }
		return typetext.Evaluated{Type: typetext.Rename(types.ExprString(declared), localize), Value: typetext.ConstantValue(value)}
	}
	return typetext.Evaluated{Type: typetext.Unknown, Value: l.expand(d, d.value, open)}
}

// operation spells "x op y" by its value if that is known, and in one order if the order does not matter.
func operation(x string, op token.Token, y string) string {
	if op == token.MUL || op == token.OR || op == token.AND {
		x, y = min(x, y), max(x, y)
	}
	text := "(" + x + " " + op.String() + " " + y + ")"
	if value := typetext.Fold(text); value != nil && value.Kind() != constant.Float {
		return value.ExactString()
	}
	return text
}

// untypedLiteral tells 2 from 2.0 and 97 from 'a', as they give variables different types.
func untypedLiteral(value constant.Value, kind types.BasicKind) string {
	text := typetext.ConstantValue(value)
	switch code, isExact := constant.Int64Val(constant.ToInt(value)); {
	case kind == types.UntypedFloat && constant.ToInt(value).Kind() == constant.Int:
		return text + ".0"
	case kind == types.UntypedRune && isExact:
		return "rune(" + strconv.FormatInt(code, 10) + ")"
	case kind == types.UntypedComplex:
		return constant.ToComplex(value).ExactString()
	}
	return text
}

// expand spells a value that needs a missing package by that package's import path, and with the
// values of the constants that are at hand. Those that it is within are in open.
func (l *lister) expand(d *valueDecl, expr ast.Expr, open map[*valueDecl]bool) string {
	inner := func(expr ast.Expr) string { return l.expand(d, expr, open) }
	switch expr := expr.(type) {
	case nil:
		return ""
	case *ast.BasicLit:
		return untypedLiteral(constant.MakeFromLiteral(expr.Value, expr.Kind, 0), literalKinds[expr.Kind])
	case *ast.ParenExpr:
		return inner(expr.X)
	case *ast.UnaryExpr:
		return expr.Op.String() + inner(expr.X)
	case *ast.BinaryExpr:
		return operation(inner(expr.X), expr.Op, inner(expr.Y))
	case *ast.CallExpr:
		if len(expr.Args) == 1 {
			return inner(expr.Fun) + "(" + inner(expr.Args[0]) + ")"
		}
	case *ast.SelectorExpr:
		if importPath, ok := d.file.importPath(types.ExprString(expr.X)); ok {
			return importPath + "." + expr.Sel.Name
		}
	case *ast.Ident:
		if other := d.file.source.values[expr.Name]; other != nil && !open[other] {
			if checked, ok := l.check(other).(*types.Const); ok {
				return typetext.ConstantValue(checked.Val())
			}
			open[other] = true
			defer delete(open, other)
			return l.expand(other, other.value, open)
		} else if expr.Name == "iota" {
			return strconv.Itoa(d.iota)
		}
	}
	return strings.Join(strings.Fields(types.ExprString(expr)), " ")
}
