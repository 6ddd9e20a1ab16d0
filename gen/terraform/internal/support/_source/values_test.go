package support

import (
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
)

func details(diagnostics diag.Diagnostics) (text string) {
	for _, d := range diagnostics {
		text += d.Detail
	}
	return text
}

func TestFromEnvTakesTheFirstVariableThatIsNotEmpty(t *testing.T) {
	t.Setenv("SHOP_EMPTY", "")
	t.Setenv("SHOP_LIT", "TRUE")
	t.Setenv("SHOP_RATIO", "2.5")
	equal(t, must(FromEnv[string](nil, "SHOP_EMPTY", "SHOP_LIT", "SHOP_RATIO")()), "TRUE")
	equal(t, must(FromEnv[bool](nil, "SHOP_LIT")()), true)
	equal(t, must(FromEnv[float64](nil, "SHOP_RATIO")()), 2.5)
	equal(t, must(FromEnv[int](3, "SHOP_EMPTY")()), 3)

	_, err := FromEnv[int](3, "SHOP_RATIO")()
	equal(t, err.Error(), "the environment variable SHOP_RATIO does not hold a value of type int")
}

func TestOneOf(t *testing.T) {
	equal(t, details(OneOf(1.0, 2.5)(1, nil)), "")
	equal(t, details(OneOf(1, 2)(3, nil)), "expected one of 1, 2")
	equal(t, details(OneOf(1, 2)("1", nil)), "expected a value of type int")

	inMap := OneOf("a")(object{"good": "a", "later": unknown, "null": nil, "bad": "b"}, nil)
	equal(t, details(inMap), `expected one of "a"`)
	equal(t, len(inMap[0].AttributePath), 1)
}

func TestValidJSON(t *testing.T) {
	equal(t, details(ValidJSON(`{"a": [1]}`, nil)), "")
	equal(t, strings.HasPrefix(details(ValidJSON(`{a}`, nil)), "expected JSON"), true)
}

func TestSameJSON(t *testing.T) {
	for _, c := range []struct {
		before, after string
		same          bool
	}{
		{`{"a": 1, "b": [2]}`, `{"b":[2],"a":1}`, true},
		{`[1, 2]`, `[2, 1]`, false},
		{`9007199254740993`, `9007199254740992`, false},
		{``, `null`, false},
	} {
		if SameJSON("", c.before, c.after, nil) != c.same {
			t.Errorf("%s and %s: want %v", c.before, c.after, c.same)
		}
	}
}
