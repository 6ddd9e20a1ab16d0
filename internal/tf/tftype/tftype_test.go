package tftype

import (
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"any":                                "any",
		"set( map(object) )":                 "set(map(object))",
		"tuple([])":                          "tuple([])",
		`object({a = bool, "b c" = number})`: `object({"a"=bool,"b c"=number})`,
		"list(object({}))":                   "list(object({}))",
	} {
		if got, err := Parse(text); err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "text", "list", "list(bool", "bool bool", "tuple([bool bool])", "object({1=bool})", `object({"a`, strings.Repeat("set(", 1e5)} {
		if got, err := Parse(text); err == nil {
			t.Errorf("Parse(%.20q) = %v, want an error", text, got)
		}
	}
}
