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

// valueDecl is one constant or variable. A constant without a value has the type and value that it repeats.
type valueDecl struct {
	name            string
	file            *file
	isConst         bool
	declared, value ast.Expr // either may be nil
	iota            int
}

func (s *source) indexValues(file *file, decl *ast.GenDecl) {
	var repeated *ast.ValueSpec
	for position, spec := range decl.Specs {
		spec, ok := spec.(*ast.ValueSpec)
		if !ok {
			return
		}
		if repeated == nil || decl.Tok == token.VAR || spec.Values != nil {
			repeated = spec
		}
		for i, name := range spec.Names {
			value := &valueDecl{name: name.Name, file: file, isConst: decl.Tok == token.CONST, declared: repeated.Type, iota: position}
			if len(repeated.Values) == len(spec.Names) {
				value.value = repeated.Values[i]
			}
			if s.values[name.Name] == nil {
				s.values[name.Name] = value
			}
		}
	}
}

func (l *lister) listValue(name string, decl *valueDecl) {
	decl = l.valueBehind(decl)
	symbol := api.Symbol{Kind: api.Var, Name: name}
	switch {
	case decl.isConst:
		symbol.Kind = api.Const
		symbol.Type, symbol.Value = decl.constant()
	case decl.declared == nil:
		symbol.Type, symbol.Value = decl.inferredType(), "..."
	}
	if decl.declared != nil {
		symbol.Type = types.ExprString(decl.declared)
	}
	l.add(decl.file, symbol)
	added := &l.out.Symbols[len(l.out.Symbols)-1]
	if decl.isConst {
		added.Binding = l.evaluate(decl, added)
	} else if added.Type == "" {
		if checked := l.check(decl); checked != nil {
			added.Type = l.spell(decl, checked)
		}
	}
}

// literal takes apart a value such as 1 or Level(1). It returns nil for one that is no literal.
func (d *valueDecl) literal() (typeName string, literal *ast.BasicLit) {
	operand := d.value
	if call, ok := operand.(*ast.CallExpr); ok && len(call.Args) == 1 {
		if name, ok := call.Fun.(*ast.Ident); ok && d.file.source.types[name.Name] != nil {
			typeName, operand = name.Name, call.Args[0]
		}
	}
	literal, _ = operand.(*ast.BasicLit)
	return typeName, literal
}

// constant returns the type, which is empty for an untyped constant, and the value, as far as the
// package alone tells. So they are the same on every machine, and in the records of every release.
func (d *valueDecl) constant() (typeName, value string) {
	typeName, literal := d.literal()
	// Nearly all generated constants end here, which saves checking the package.
	if literal != nil {
		return typeName, typetext.ConstantValue(constant.MakeFromLiteral(literal.Value, literal.Kind, 0))
	}
	if checked, ok := d.checkAlone().(*types.Const); ok && checked.Val().Kind() != constant.Unknown {
		if name := d.typeText(checked.Type()); !strings.HasPrefix(name, "untyped ") {
			typeName = name
		}
		return typeName, typetext.ConstantValue(checked.Val())
	}
	if d.value == nil {
		return typeName, ""
	}
	// The value depends on another package, so its text has to stand for it.
	value = typetext.Rename(types.ExprString(d.value), func(qualifier, name string) (string, string) {
		if name == "iota" {
			return "", strconv.Itoa(d.iota)
		}
		return qualifier, name
	})
	return typeName, strings.Join(strings.Fields(value), " ")
}

// inferredType is empty where only another package could tell.
func (d *valueDecl) inferredType() string {
	switch value := d.value.(type) {
	case *ast.FuncLit:
		return types.ExprString(value.Type)
	case *ast.CompositeLit:
		if text := types.ExprString(value.Type); !strings.HasPrefix(text, "[...]") {
			return text
		}
	case *ast.UnaryExpr:
		if literal, ok := value.X.(*ast.CompositeLit); ok && value.Op == token.AND {
			return "*" + types.ExprString(literal.Type)
		}
	case *ast.CallExpr:
		if function := types.ExprString(value.Fun); function == "errors.New" || function == "fmt.Errorf" {
			return "error"
		}
	}
	if checked := d.checkAlone(); checked != nil {
		return d.typeText(checked.Type())
	}
	return ""
}

func (d *valueDecl) typeText(t types.Type) string {
	text := types.TypeString(t, types.RelativeTo(d.file.source.alone))
	if strings.Contains(text, "invalid type") {
		return ""
	}
	return text
}
