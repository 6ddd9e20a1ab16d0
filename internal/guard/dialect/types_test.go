package dialect

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/internal/guard"
)

func enumOfStrings(name string) string { return map[string]string{"a.Mode": "string"}[name] }

func TestAccepts(t *testing.T) {
	for _, c := range []struct {
		language, wide, narrow string
	}{
		{guard.TypeScript, "string | undefined", "string"},
		{guard.TypeScript, "any | undefined", "any"},
		{guard.TypeScript, "any", "Input<Array<Input<string>>>"},
		{guard.TypeScript, "Input<string | number> | undefined", "Input<string> | undefined"},
		{guard.TypeScript, "Input<Array<Input<string>>>", "Array<string>"},
		{guard.TypeScript, "Record<string, string | number>", "Record<string, number>"},
		{guard.TypeScript, "Output<string | undefined>", "Output<a.Mode>"},
		{guard.TypeScript, "string", `"a | <b>, \"c\""`},
		{guard.TypeScript, `"x|y".A | B`, `"x|y".A`},
		{guard.TypeScript, "Promise<void>", "Promise<Result>"},
		{guard.Python, "Sequence[float] | None", "Sequence[int]"},
		{guard.Python, "Input[Optional[Union[str, int]]]", "Optional[Input[str]]"},
		{guard.Python, "Output[Optional[str]]", `Output[Literal["a"]]`},
		{guard.Python, "Union[RuleArgs, RuleArgsDict]", "InputType[RuleArgs]"},
		{guard.Python, "Optional[Any]", "Any"},
		{guard.Java, "Input<string>", "string"},
	} {
		d := Of(c.language)
		if !d.Accepts(c.wide, c.narrow, enumOfStrings) || d.Accepts(c.narrow, c.wide, enumOfStrings) {
			t.Errorf("%s must accept %s, and not the other way", c.wide, c.narrow)
		}
	}
}

// Records can be edited, so a type can be any text.
func TestAnyTextAcceptsItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune(`ab<>[]|, "\`)), 0, 12, -1).Draw(t, "text")
		if !Of(guard.TypeScript).Accepts(text, text, enumOfStrings) {
			t.Fatal(text)
		}
	})
}
