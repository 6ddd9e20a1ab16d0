package pysyntax

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The pairs are what Pulumi's generator gives.
func TestSnake(t *testing.T) {
	for pair := range strings.FieldsSeq(`podCIDR:pod_cidr podCIDRs:pod_cidrs someTHINGsAREWeird:some_things_are_weird
		SHA256Hash:sha256_hash IPv6Address:i_pv6_address a1B:a1_b A1B2c:a1_b2c s3URL:s3_url foo_Bar:foo__bar foo-bar:foo_bar
		$ref:_ref 1Abc:_1_abc URLsFoo:urls_foo URLSafe:url_safe ABsc:absc As:as_ aBC1d:a_bc1d aBC1D:a_bc1_d AB_C:a_b__c
		A-B:a__b lambda:lambda_ None:none print:print_ match:match éÉa:é_éa openXJsonSerDe:open_x_json_ser_de
		vCPUsCount:v_cpus_count OAuth2Token:o_auth2_token`) {
		if text, want, _ := strings.Cut(pair, ":"); Snake(text) != want {
			t.Errorf("%s gives %s, want %s", text, Snake(text), want)
		}
	}
}

func TestClass(t *testing.T) {
	for text, want := range map[string]string{"foo-bar": "FooBar", "foo_bar": "Foo_bar", "a.b": "A_b", "1a": "_1a", "-": "_", "ﬁle": "file"} {
		if got := Class(text); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestAnyTextGivesAName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text")
		for _, name := range []string{Snake(text), AvoidKeyword(Class(text))} {
			if Identifier(name) != name || isKeyword(name) {
				t.Fatalf("%q is no name", name)
			}
		}
	})
}

func TestTextStaysText(t *testing.T) {
	for got, want := range map[string]string{
		String("a\"\\\n\x00\xffé\u202e"): `"a\"\\\n\x00` + "\uFFFD" + `é\u202e"`,
		Literal(1e21):                    "1e+21",
		Literal(false):                   "False",
		Docstring(" ", ""):               "",
		Docstring(" ", `a\N`):            "\n \"\"\"a\\\\N\"\"\"",
		Docstring(" ", `"a"`):            "\n \"\"\"\n \"a\"\n \"\"\"",
		Escape(" ", "a\"\"\"\"\n\nb"):    `a\"\"\""` + "\n\n b",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
