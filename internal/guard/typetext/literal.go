package typetext

import (
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

// Tag returns a struct tag as a literal that holds no control character.
func Tag(tag string) string {
	if strconv.CanBackquote(tag) && !strings.Contains(tag, "\t") {
		return "`" + tag + "`"
	}
	return strconv.Quote(tag)
}

// Constant spells a bool, an int64, a float64 or a string.
func Constant(value any) string {
	if number, ok := value.(float64); ok {
		// By way of its shortest text, as a literal in Go source would be.
		return ConstantValue(constant.MakeFromLiteral(strconv.FormatFloat(number, 'g', -1, 64), token.FLOAT, 0))
	}
	return ConstantValue(constant.Make(value))
}

// ConstantValue gives equal values the same text, however they were written.
func ConstantValue(value constant.Value) string {
	if whole := constant.ToInt(value); whole.Kind() == constant.Int {
		return whole.ExactString()
	}
	if value.Kind() == constant.Float {
		number, _ := constant.Float64Val(value)
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	return value.ExactString()
}

// Evaluated is what a constant comes to. A listing holds it where the type and value, as written, do not tell.
type Evaluated struct {
	// Type is a Go type, [Untyped] or [Unknown].
	Type string
	// Value is spelt as a literal of its kind if the constant is untyped. If it is unknown, it is an
	// expression of what is known and of the constants of missing packages.
	Value string
}

// What stands for the type of a constant that has none, and of one that depends on a missing package.
const (
	Untyped = "untyped"
	Unknown = "unknown"
)

func (e Evaluated) String() string { return e.Type + " = " + e.Value }

// ParseEvaluated is the inverse of [Evaluated.String].
func ParseEvaluated(text string) (e Evaluated) {
	e.Type, e.Value, _ = strings.Cut(text, " = ")
	return e
}

// Fold returns the value of an expression that has only literals, or nil.
func Fold(text string) constant.Value {
	result, _ := types.Eval(token.NewFileSet(), nil, token.NoPos, text) // Any other has no value.
	return result.Value
}
