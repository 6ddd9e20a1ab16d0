package render

import (
	"strings"

	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// scalarKind returns the kind of an enum's values, or of a union's default, and otherwise the type's own.
func scalarKind(t *schema.Type) schema.Kind {
	switch {
	case t.Kind == schema.KindEnum:
		return t.Enum.Kind
	case t.Kind == schema.KindUnion && t.Union.Default != nil:
		return t.Union.Default.Kind
	}
	return t.Kind
}

// readerSuffix ends the name of the function that reads a value of a kind, from the environment or the configuration.
func readerSuffix(kind schema.Kind) string {
	switch kind {
	case schema.KindBool:
		return "_bool"
	case schema.KindInt:
		return "_int"
	case schema.KindNumber:
		return "_float"
	default:
		return ""
	}
}

// fallbacks returns the expressions that are tried, in order, for a property that has no value.
func fallbacks(p *schema.Property) (expressions []string) {
	if len(p.DefaultEnv) > 0 {
		expressions = append(expressions, "_utilities.get_env"+readerSuffix(scalarKind(p.Type))+"("+pysyntax.Strings(p.DefaultEnv)+")")
	}
	if p.Default != nil {
		expressions = append(expressions, pysyntax.Literal(p.Default))
	}
	return expressions
}

// firstSet passes over an empty string, but not over False or 0.
func firstSet(kind schema.Kind, expressions []string) string {
	if len(expressions) > 1 && readerSuffix(kind) != "" {
		return "_utilities.first_set(" + strings.Join(expressions, ", ") + ")"
	}
	return strings.Join(expressions, " or ")
}

// defaultValue returns "" if the property has none.
func defaultValue(p *schema.Property) string {
	if !p.HasDefault() {
		return ""
	}
	value := firstSet(scalarKind(p.Type), fallbacks(p))
	if p.Type.Kind.IsPrimitive() {
		return value
	}
	// A type checker takes only a member for an enum, where the runtime takes its value too.
	return "_typing.cast(_typing.Any, " + value + ")"
}

// valueOf returns a property's constant, or else the variable that holds its value.
func valueOf(p *schema.Property, variable string) string {
	if p.Const != nil {
		return pysyntax.Literal(p.Const)
	}
	return variable
}
