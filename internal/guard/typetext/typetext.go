// Package typetext reads and rewrites Go types and signatures that are held as one line of text.
package typetext

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Rename replaces each name in text by what replace returns for it.
// A name is an identifier, or a qualifier and an identifier.
func Rename(text string, replace func(qualifier, name string) (newQualifier, newName string)) string {
	var out []byte
	copied := 0
	for start := 0; start < len(text); {
		end := start + NameLength(text[start:])
		if end == start {
			start++
			continue
		}
		qualifier, name := "", text[start:end]
		if rest, ok := strings.CutPrefix(text[end:], "."); ok && NameLength(rest) > 0 {
			qualifier, name = name, rest[:NameLength(rest)]
			end += 1 + len(name)
		}
		if newQualifier, newName := replace(qualifier, name); newQualifier != qualifier || newName != name {
			out = append(out, text[copied:start]...)
			if newQualifier != "" {
				out = append(append(out, newQualifier...), '.')
			}
			out, copied = append(out, newName...), end
		}
		start = end
	}
	if copied == 0 {
		return text
	}
	return string(append(out, text[copied:]...))
}

// NameLength returns the length of the identifier at the start of text.
func NameLength(text string) int {
	for i := range len(text) {
		if !isNameByte(text[i]) {
			return i
		}
	}
	return len(text)
}

// isNameByte takes all that is not ASCII for a letter.
func isNameByte(c byte) bool {
	isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c >= utf8.RuneSelf
	isDigit := '0' <= c && c <= '9'
	return isLetter || isDigit || c == '_'
}

const aliasPrefix = "= "

// Alias returns what follows the name in the declaration of an alias.
func Alias(target string) string { return aliasPrefix + target }

// CutAlias is the inverse of [Alias]. It returns any other text as it is.
func CutAlias(text string) (target string, isAlias bool) { return strings.CutPrefix(text, aliasPrefix) }

// CutBrackets splits "[T any] rest" after the bracket that closes the first.
// Text that starts with no bracket is all rest.
func CutBrackets(text string) (brackets, rest string) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 {
				return text[:i+1], text[i+1:]
			}
		}
		if depth <= 0 {
			break
		}
	}
	return "", text
}

// Parse returns the syntax of a type, or nil if text is none.
func Parse(text string) ast.Expr {
	expr, err := parser.ParseExprFrom(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	return expr
}

// ParseSignature returns the syntax of "[T any](x T) error", or nil if text is no signature.
func ParseSignature(text string) *ast.FuncType {
	file, err := parser.ParseFile(token.NewFileSet(), "", "package p;func _"+text, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	return file.Decls[0].(*ast.FuncDecl).Type
}

// Signature is the inverse of [ParseSignature].
func Signature(function *ast.FuncType) string {
	return TypeParams(function.TypeParams) + strings.TrimPrefix(types.ExprString(function), "func")
}

// TypeParams returns "[K comparable, V any]", or nothing for a nil list.
func TypeParams(list *ast.FieldList) string {
	if list.NumFields() == 0 {
		return ""
	}
	params := types.ExprString(&ast.FuncType{Params: list})
	return "[" + params[len("func("):len(params)-1] + "]"
}

// Anonymous drops what does not make a type what it is: the names and grouping of parameters,
// the grouping of fields, and the order of an interface's methods. It changes the syntax in place.
func Anonymous(node ast.Node) {
	ast.Inspect(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.StarExpr:
			node.X = ast.Unparen(node.X)
		case *ast.ArrayType:
			node.Elt = ast.Unparen(node.Elt)
		case *ast.FuncType:
			ungroup(node.TypeParams, true)
			ungroup(node.Params, false)
			ungroup(node.Results, false)
		case *ast.StructType:
			ungroup(node.Fields, true)
		case *ast.InterfaceType:
			slices.SortStableFunc(node.Methods.List, func(a, b *ast.Field) int {
				return slices.CompareFunc(a.Names, b.Names, func(a, b *ast.Ident) int { return strings.Compare(a.Name, b.Name) })
			})
		}
		return true
	})
}

func ungroup(list *ast.FieldList, keepNames bool) {
	if list == nil {
		return
	}
	var fields []*ast.Field
	for _, field := range list.List {
		for i := range max(1, len(field.Names)) {
			single := &ast.Field{Type: ast.Unparen(field.Type)}
			if keepNames && field.Names != nil {
				single.Names = field.Names[i : i+1]
			}
			fields = append(fields, single)
		}
	}
	list.List = fields
}

// Base returns the name in T, *T, T[A], p.T and their combinations, and whether there is a pointer.
// The name is empty for any other type.
func Base(expr ast.Expr) (qualifier, name string, pointer bool) {
	for {
		switch e := expr.(type) {
		case *ast.Ident:
			return "", e.Name, pointer
		case *ast.SelectorExpr:
			return types.ExprString(e.X), e.Sel.Name, pointer
		case *ast.StarExpr:
			expr, pointer = e.X, true
		case *ast.ParenExpr:
			expr = e.X
		case *ast.IndexExpr:
			expr = e.X
		case *ast.IndexListExpr:
			expr = e.X
		default:
			return "", "", false
		}
	}
}

// Receiver takes apart "l *List[T]".
func Receiver(text string) (owner string, pointer bool, typeParams []string) {
	text, params, generic := strings.Cut(text, "[")
	if generic {
		typeParams = strings.Split(strings.TrimSuffix(params, "]"), ", ")
	}
	owner, pointer = strings.CutPrefix(text[strings.LastIndexByte(text, ' ')+1:], "*")
	return owner, pointer, typeParams
}

// Qualifier returns the name that stands for an import path in imports, which it adds if need be.
// That is the wanted one, or the wanted one and a number if it stands for another path.
func Qualifier(imports map[string]string, wanted, importPath string) string {
	qualifier := wanted
	for n := 2; imports[qualifier] != importPath; n++ {
		if imports[qualifier] == "" {
			imports[qualifier] = importPath
			break
		}
		qualifier = wanted + strconv.Itoa(n)
	}
	return qualifier
}

// Unexported names the implied member that stands for a type's unexported ones, where they matter to
// programs: a field that rules out ==, or a method that keeps others from implementing an interface.
const Unexported = "_"

// Ambiguous is the value of a member that two embedded types provide at one depth, so that programs cannot use it.
const Ambiguous = "(ambiguous)"

// Terms starts the name of an element of an interface that has none, such as "~int | ~string".
const Terms = "terms"

// Names returns the names in a list, which may be nil.
func Names(list *ast.FieldList) (names []string) {
	if list != nil {
		for _, field := range list.List {
			for _, name := range field.Names {
				names = append(names, name.Name)
			}
		}
	}
	return names
}
