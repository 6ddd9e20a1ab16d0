package plan

import (
	"fmt"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

func upperFirst(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	if upper := unicode.ToUpper(first); upper != first {
		return string(upper) + name[size:]
	}
	return name
}

// typeName spells the name of a class or an interface: "get-thing" is GetThing.
func typeName(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		words[i] = upperFirst(word)
	}
	return tssyntax.Identifier(strings.Join(words, ""))
}

// ValueName spells the name of a function or a file: "URLThing" is urlthing.
func ValueName(name string) string {
	return tssyntax.Identifier(naming.LowerFirstWord(typeName(name)))
}

// propertyIdentifier spells a property that becomes a variable or a parameter.
func propertyIdentifier(name string) string {
	if tssyntax.IsIdentifier(name) {
		return name
	}
	return ValueName(name)
}

// moduleIdentifier spells one step of a module's path as a namespace.
func moduleIdentifier(name string) string {
	if name = tssyntax.Identifier(name); tssyntax.IsReserved(name) {
		return "_" + name
	}
	return name
}

var symbolNames = map[string]string{
	"*": "Asterisk", "0": "Zero", "1": "One", "2": "Two", "3": "Three", "4": "Four",
	"5": "Five", "6": "Six", "7": "Seven", "8": "Eight", "9": "Nine",
}

// memberNames gives each value of an enum a name of its own.
func (s *Plan) memberNames(e *Enum) []string {
	names, keys, scope := make([]string, len(e.Enum.Values)), e.ValueKeys(), naming.NewScope()
	// A value that the schema has given another name keeps the released one.
	for i := range keys {
		keys[i] = pinMember + keys[i]
		s.Reserve(scope, e.Decl, keys[i], tssyntax.IsIdentifier)
	}
	for i, value := range e.Enum.Values {
		names[i], _ = s.Claim(scope, e.Decl, keys[i], memberName(e.Name.Name, value))
	}
	return names
}

// memberName spells a member of an enum: "t2.micro" is T2_micro, and "1x" in Size is Size_1x.
func memberName(enum string, value *schema.EnumValue) string {
	name := value.Name
	if name == "" {
		name = fmt.Sprint(value.Value)
	}
	if word, ok := symbolNames[name]; ok {
		return word
	}
	if name = upperFirst(tssyntax.Identifier(name)); name[0] == '_' {
		name = enum + name
	}
	for strings.Contains(name, "__") {
		name = strings.ReplaceAll(name, "__", "_")
	}
	return name
}

// File systems allow 255 bytes; the rest is room for suffixes.
const maxPathElement = 200

// pathElement spells a folder, or a file without its extension.
func pathElement(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == '-' || r == '.' || tssyntax.IsIdentifierRune(r) {
			return r
		}
		return '_'
	}, name)
	name = strings.ToValidUTF8(name[:min(len(name), maxPathElement)], "")
	if name[0] == '.' {
		name = "_" + name
	}
	switch path.Ext(name) {
	case ".", ".ts", ".js", ".json", ".map", ".md":
		return name + "_"
	}
	return name
}

// isHostName reports whether the compiler's output or the templates need a name for themselves.
func isHostName(name string) bool {
	switch name {
	case "exports", "require", "undefined", "globalThis", "Object", "Error", "JSON", "Promise",
		"pulumi", "utilities", "resourceModule":
		return true
	}
	return strings.HasPrefix(name, "__")
}

// Binding is an exported class, function or constant. Where its own file cannot declare its name,
// such as delete or Object, it declares another and exports that under the right one.
type Binding struct {
	Name  string
	Local string
}

// bind takes a name that has been claimed in the scope.
func bind(scope *naming.Scope, name string) Binding {
	b := Binding{name, name}
	if tssyntax.IsReservedType(b.Name) || isHostName(b.Name) {
		b.Local = scope.Claim(b.Name + "_")
	}
	return b
}

// Export returns what goes before the declaration.
func (b Binding) Export() string {
	if b.Local == b.Name {
		return "export "
	}
	return ""
}

// Alias returns what goes after the declaration.
func (b Binding) Alias() string {
	if b.Local == b.Name {
		return ""
	}
	return "export { " + b.Local + " as " + b.Name + " };\n"
}

// newExportScope returns the scope of one module's exports, less those that Node gives a meaning.
func newExportScope() *naming.Scope { return naming.NewScope("__esModule", "__proto__") }
