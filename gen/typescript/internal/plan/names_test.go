package plan

import (
	"testing"

	"github.com/sdkloom/sdkloom/schema"
)

// The wanted names are those of Pulumi's generator, wherever it has one that compiles.
func TestNames(t *testing.T) {
	member := func(value any) string { return memberName("Size", &schema.EnumValue{Value: value}) }
	for _, c := range []struct{ got, want string }{
		{typeName("get-thing"), "GetThing"},
		{typeName("snake_case"), "Snake_case"},
		{typeName("a.b"), "A_b"},
		{ValueName("URLThing"), "urlthing"},
		{ValueName("S3Thing"), "s3thing"},
		{ValueName("GetURL"), "getURL"},
		{ValueName("a-b"), "ab"},
		{propertyIdentifier("Upper"), "Upper"},
		{propertyIdentifier("log-level"), "logLevel"},
		{moduleIdentifier("my-mod"), "my_mod"},
		{moduleIdentifier("class"), "_class"},
		{moduleIdentifier("2020"), "_2020"},
		{member("t2.micro"), "T2_micro"},
		{member("a--b"), "A_b"},
		{member("1x"), "Size_1x"},
		{member("(a)"), "Size_a_"},
		{member(""), "Size_"},
		{member("*"), "Asterisk"},
		{member(int64(7)), "Seven"},
		{member(int64(-5)), "Size_5"},
		{member(1e6), "Size_1e_06"},
		{member(true), "True"},
		{pathElement(".."), "_.._"},
		{pathElement("package.json"), "package.json_"},
		{pathElement(`a\b c`), "a_b_c"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestSpecifier(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"index", "a/index", `"./a/index"`},
		{"a/b/c", "utilities", `"../../utilities"`},
		{"a/b/c", "a/d", `"../d"`},
		{"a/c", "ab/c", `"../ab/c"`},
		{"types/input", "types/input", `"./input"`},
	} {
		if got := (*Plan)(nil).NewSpeller(c.from).Specifier(c.to); got != c.want {
			t.Errorf("%s refers to %s as %s, want %s", c.from, c.to, got, c.want)
		}
	}
}
