package api

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// byValue returns two constants with the types and values that they come to, as far as both sides know them.
// It returns any other symbols as they are.
func (p pair) byValue(before, after *Symbol) (*Symbol, *Symbol) {
	isEvaluated := before.Kind == Const && after.Kind == Const && before.Binding+after.Binding != ""
	if !isEvaluated || p.before.side.Language != guard.Go {
		return before, after
	}
	isUnknown := func(s *Symbol) bool { return typetext.ParseEvaluated(s.Binding).Type == typetext.Unknown }
	// An older record holds constants only as they are written, and so does one side where a package is missing.
	isSilent := func(in *indexed, s *Symbol) bool { return in.side.Platforms == nil && s.Binding == "" }
	oneIsSilent := isSilent(p.before, before) || isSilent(p.after, after)
	writtenAlike := before.Type == after.Type && before.Value == after.Value
	earlier, later := *before, *after
	if asWritten := oneIsSilent && writtenAlike || isUnknown(before) != isUnknown(after); !asWritten {
		earlier.evaluate()
		later.evaluate()
	}
	earlier.Binding, later.Binding = "", ""
	return &earlier, &later
}

// evaluate replaces the type and the value of a constant by what they come to.
func (s *Symbol) evaluate() {
	if s.Binding == "" {
		return
	}
	evaluated := typetext.ParseEvaluated(s.Binding)
	switch s.Value = evaluated.Value; evaluated.Type {
	case typetext.Unknown:
	case typetext.Untyped:
		s.Type = ""
	default:
		s.Type = evaluated.Type
	}
}

// asLength spells a constant where it is the length of an array.
func (s Symbol) asLength() string {
	s.evaluate()
	return strings.TrimSuffix(s.Value, ".0")
}

// foldLengths replaces the length of each array in a type by its value, where that is known.
func (p *indexed) foldLengths(expr ast.Expr) {
	for node := range ast.Preorder(expr) {
		array, isArray := node.(*ast.ArrayType)
		if !isArray || array.Len == nil {
			continue
		}
		length := typetext.Rename(types.ExprString(array.Len), func(qualifier, name string) (string, string) {
			if home := p.imported(qualifier); home != nil && token.IsIdentifier(name) {
				return "", home.canonicalName(name, 0)
			}
			return qualifier, name
		})
		if value := typetext.Fold(length); value != nil {
			array.Len = &ast.BasicLit{Kind: token.INT, Value: typetext.ConstantValue(value)}
		}
	}
}
