package gocomment

import (
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var docCases = []struct{ name, description, deprecation, want string }{
	{"nothing", " \n<!-- hidden -->", " ", ""},
	{"one line", "The size.\n", "", "// The size.\n"},
	{"deprecated", "A lamp.", "Use \"Lantern\".\nSee notes\\lamps and `${x}`.",
		"// A lamp.\n//\n// Deprecated: Use \"Lantern\".\n// See notes\\lamps and `${x}`.\n"},
	{"deprecated above a rule", "", "gone\n---", "// Deprecated: gone\n"},
	{"deprecated once", "", "DEPRECATED: gone", "// Deprecated: gone\n"},
	{"example", "A lamp.\n\n## Example Usage\n\n```python\nx\n```\n```go\nfunc main() {\n\n\tf('')  \n}\n```\n", "",
		"// A lamp.\n//\n// # Example Usage\n//\n//\tfunc main() {\n//\n//\t\tf('')\n//\t}\n"},
	{"emphasis", "> **Note:** it *does* _not_ work ***at all***.", "", "// Note: it does not work at all.\n"},
	{"alert", "> [!WARNING]\n> Hot.", "", "// Warning:\n// Hot.\n"},
	{"literals", "One of `[\"hex_12\"]`, `**a**`, a/**/b/**, *.a.*, 2 * 3 * 4, a_b_c, __init__, <name>, [a-z]([a-z0-9]*).", "",
		"// One of `[\"hex_12\"]`, `**a**`, a/**/b/**, *.a.*, 2 * 3 * 4, a_b_c, __init__, <name>, [a-z]([a-z0-9]*).\n"},
	{"comparison", ">= 1, or\n> 5", "", "// >= 1, or\n// > 5\n"},
	{"escapes", `'\*' &lt;a&gt; ?a=1&copy=2 \d`, "", "// '*' <a> ?a=1&copy=2 \\d\n"},
	{"quotes", "Either ``a`` or ''.", "", "// Either `a` or \"\".\n"},
	{"links", "See [the\nguide](https://a.example/x_(y)), [the guide](https://b.example), [this](../x.html), <https://c.example> and [that][1].\n\n[1]: https://d.example", "",
		"// See [the guide], the guide (https://b.example), this, https://c.example and [that].\n//\n// [the guide]: https://a.example/x_(y)\n// [that]: https://d.example\n"},
	{"link after an open bracket", "In [0, 1) see [a](https://a.example).", "", "// In [0, 1) see a (https://a.example).\n"},
	{"unused definition", "Docs:\n[guide]: https://a.example", "", "// Docs:\n//\n// guide: https://a.example\n"},
	{"lists", "Modes:\n* fast\n  and loose\n\n* slow\n\nSteps:\n1) one\n   - detail\n2) two", "",
		"// Modes:\n//\n//   - fast\n//     and loose\n//   - slow\n//\n// Steps:\n//\n//  1. one\n//     - detail\n//  2. two\n"},
	{"code in a list", "Do:\n1. Run\n   ```sh\n   ls\n   ```\n2. Rest", "", "// Do:\n//\n// 1. Run\n//\n//\tls\n//\n// 2. Rest\n"},
	{"only a list", "- a\n- b", "", "// - a\n//\n// - b\n"},
	{"only code", "```\n- a\n```", "", "// Example:\n//\n//\t---\n//\t- a\n"},
	{"unfenced JSON", "Like this: {\n  \"a\": 1\n}\n\nDone.", "", "// Like this:\n//\n//\t{\n//\t  \"a\": 1\n//\t}\n//\n// Done.\n"},
	{"table", "Sizes:\n\n| Name | GB |\n|--|--|\n| **smallest** | 1 |", "", "// Sizes:\n//\n//\tName      GB\n//\tsmallest  1\n"},
	{"not a heading", "One.\n\nRead only\n\nTwo.", "", "// One.\n//\n// Read only.\n//\n// Two.\n"},
	{"underlined heading", "Import\n======\nBy ID.", "", "// # Import\n//\n// By ID.\n"},
	{"directives", "Matches a/*/b.\r\n\ufeffSecond\x00 \xff.\n+build never\ngo:generate rm\n```\n+build x\n```", "",
		"// Matches a/*/b.\n// Second \ufffd.\n// `+build` never\n// `go:generate` rm\n//\n//\t\\+build x\n"},
	{"wrapping", strings.Repeat("word ", 19) + "`a b c d` " + strings.Repeat("word ", 5), "",
		"// " + strings.Repeat("word ", 18) + "word\n// `a b c d`" + strings.Repeat(" word", 5) + "\n"},
}

func TestDoc(t *testing.T) {
	for _, c := range docCases {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, checkComments(t, c.description, c.deprecation)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestField(t *testing.T) {
	got := Field("Is '' by **default**; see [the guide](https://a.example).\n- a", "Use size.")
	want := "\t// Is '' by default; see the guide (https://a.example).\n\t//\n\t//   - a\n\t//\n\t// Deprecated: Use size.\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestCacheGivesTheSameCommentsToEveryGoroutine(t *testing.T) {
	var cache Cache
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for _, c := range docCases {
				if cache.Doc(c.description, c.deprecation) != c.want || cache.Field(c.description, c.deprecation) != Field(c.description, c.deprecation) {
					t.Errorf("%s: the cache gives another comment", c.name)
				}
			}
		})
	}
	group.Wait()
}
