package typetext

import (
	"go/constant"
	"go/token"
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
