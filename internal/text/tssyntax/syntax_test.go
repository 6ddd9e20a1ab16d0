package tssyntax

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestSpelling(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Key("größe"), "größe"},
		{Key("class"), "class"},
		{Key("a-b"), `"a-b"`},
		{Key("1st"), `"1st"`},
		{Key(""), `""`},
		{Identifier("1-a"), "_1_a"},
		{Quote("a\u2028\"\\\n"), `"a\u2028\"\\\n"`},
		{Literal(int64(-3)), "-3"},
		{Literal(1.5), "1.5"},
		{Comment("", " \n", ""), ""},
		{Comment("  ", "Matches */*.", ""), "  /** Matches *\\/*. */\n"},
		{Comment("", "", "Use b."), "/**\n * @deprecated Use b.\n */\n"},
		{Comment("", "a\r\n\r\nb", "c"), "/**\n * a\n *\n * b\n *\n * @deprecated c\n */\n"},
		{Comment("", "@see a@b.c, `x @y`, x@internal", ""), "/** \\@see a@b.c, `x @y`, x&#64;internal */\n"},
		{Comment("", "```\n@a\n```\n@b", ""), "/**\n * ```\n * @a\n * ```\n * \\@b\n */\n"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"*", "/", "\x00", "\r", "\n", "@", "internal", "`", " ", "\"", "\\", "\u2028", "😀", "1"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "text"), "")
		var read string
		if err := json.Unmarshal([]byte(Quote(text)), &read); err != nil || read != text {
			t.Errorf("%s reads back as %q, %v", Quote(text), read, err)
		}
		if !IsIdentifier(Identifier(text)) {
			t.Errorf("%q is no identifier", Identifier(text))
		}
		comment := Comment("", text, text)
		if comment != "" && strings.Index(comment, "*/") != len(comment)-3 || strings.Contains(comment, "@internal") {
			t.Errorf("text escapes from %q", comment)
		}
	})
}
