package gocomment

import (
	"encoding/json"
	"go/ast"
	"go/format"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/internal/testkit/corpus"
)

type failer interface {
	Fatalf(format string, args ...any)
}

var directiveLine = regexp.MustCompile(`(?m)^\t?//\s*(\+|go:)[a-zA-Z]`)

// checkComments puts the comments of a text everywhere that they can stand, and asks gofmt's opinion.
func checkComments(t failer, description, deprecation string) (doc string) {
	doc, field := Doc(description, deprecation), Field(description, deprecation)
	source := doc + "package p\n\n" + doc + "type T struct {\n" + field + "\tA int\n}\n\nconst (\n" + field + "\tB = 1\n)\n"
	formatted, err := format.Source([]byte(source))
	if err != nil {
		t.Fatalf("the comments of %q, %q do not parse: %v", description, deprecation, err)
	}
	if string(formatted) != source {
		t.Fatalf("gofmt changes the comments of %q, %q:\n%s", description, deprecation, cmp.Diff(source, string(formatted)))
	}
	file, err := goparser.ParseFile(token.NewFileSet(), "", source, goparser.ParseComments)
	if err != nil || len(file.Decls) != 2 || directiveLine.MatchString(source) {
		t.Fatalf("%q, %q did not stay text:\n%s", description, deprecation, source)
	}
	if strings.TrimSpace(deprecation) != "" {
		if text := file.Decls[0].(*ast.GenDecl).Doc.Text(); !strings.Contains("\n\n"+text, "\n\nDeprecated:") {
			t.Fatalf("%q, %q has no Deprecated paragraph:\n%s", description, deprecation, doc)
		}
	}
	return doc
}

// fragments are the pieces of syntax that mean something to Markdown, to schemas or to gofmt.
var fragments = []string{
	"\n", "\n", "\n", "\n\n", "\n\n", " ", " ", "  ", "    ", "\t", "\r", "\r\n", "\x00", "\f", "\ufeff", "\xff", "\u00a0", "\u2028", "\u2003",
	"word", "Title", "Two Words", "é", "名", ".", ":", "1", strings.Repeat("long ", 19), strings.Repeat("x", 99),
	"# ", "## ", "#", "## Example Usage\n", "- ", "* ", "+ ", "• ", "1. ", "2) ", "100. ", "> ", ">", "~> N", "---", "===", "|", "|a|b|\n|-|-|\n",
	"`", "``", "```", "\n```\n", "\n```go\n", "\n```python\n", "\n```yaml\n", "~~~", "'", "''", `"`, "*", "**", "_", "__", `\`, `\*`, "{", "{\n  ", "}",
	"[", "]", "(", ")", "!", "[a]", "[a](https://a.example)", "](https://b.example)", "](#c)", "]: ", "[a]: https://a.example", "https://d.example/''", "[fmt.Print]",
	"+build", "+build x", "go:build x", "//go:build x", "line a:1", "export f", "/*", "*/", "Deprecated: ",
	"&#0;", "&#10;", "&#32;", "&#35;", "&#43;", "&#45;", "&#91;", "&#93;", "&#96;", "&#39;", "&nbsp;", "&#xfeff;",
	"<", "<p>", "</p>", "<ul>", "</ul>", "<ol>", "</ol>", "<li>", "<br>", "<b>", "</b>", "<code>", "</code>", "<pre>", "</pre>", "<h2>", "</h2>",
	`<a href="https://e.example">`, "</a>", "<!--", "-->", "<break>", `<span pulumi-lang-go="`, `">`, "</span>",
	"<!--Start PulumiCodeChooser -->", "<!--End PulumiCodeChooser -->", "{{% examples %}}", "{{% example %}}", "{{% /example %}}",
	"{{% choosable language java %}}", "{{% /choosable %}}", "{{% ref #/types/a:b:c", "%}}",
}

func TestGofmtLeavesAnyCommentAlone(t *testing.T) {
	text := func(longest int) *rapid.Generator[string] {
		// Bytes spread the choice evenly, where SampledFrom favours the first fragments.
		return rapid.Map(rapid.SliceOfN(rapid.Uint32(), longest/4, longest), func(picks []uint32) string {
			var out strings.Builder
			for _, pick := range picks {
				out.WriteString(fragments[int(pick*2654435761>>8)%len(fragments)])
			}
			return out.String()
		})
	}
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			checkComments(t, text(40).Draw(t, "description"), text(3).Draw(t, "deprecation"))
		}
	})
}

// FuzzComments reads its input twice: as text, and as a choice of fragments.
func FuzzComments(f *testing.F) {
	for _, c := range docCases {
		f.Add(c.description, c.deprecation)
	}
	f.Fuzz(func(t *testing.T, description, deprecation string) {
		checkComments(t, description, deprecation)
		var joined strings.Builder
		for _, pick := range []byte(description) {
			joined.WriteString(fragments[int(pick)%len(fragments)])
		}
		checkComments(t, joined.String(), "")
	})
}

// textsOf returns every description and deprecation message in a JSON file.
func textsOf(t testing.TB, path string) (texts []string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var document any
	if err := json.Unmarshal(data, &document); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	var walk func(value any)
	walk = func(value any) {
		switch value := value.(type) {
		case []any:
			for _, element := range value {
				walk(element)
			}
		case map[string]any:
			for key, member := range value {
				if text, ok := member.(string); ok && (key == "description" || key == "deprecationMessage") {
					texts = append(texts, text)
				}
				walk(member)
			}
		}
	}
	walk(document)
	return texts
}

func TestEveryDescriptionOfTheCorpus(t *testing.T) {
	markup := regexp.MustCompile("(?m)^// .*(```|\\{\\{%|<!--|</(span|p|li|code|a|em)>|<break>|\\*\\*[A-Z]\\w+:?\\*\\*|\\]\\(http)|# Example Usage\n\\z")
	otherLanguages := regexp.MustCompile(`import \* as pulumi|import pulumi\n|using Pulumi;|import com\.pulumi`)
	seen := map[string]bool{}
	err := filepath.WalkDir(filepath.Join(corpus.Dir(t), "corpus"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".json" {
			return err
		}
		for _, text := range textsOf(t, path) {
			if seen[text] {
				continue
			}
			seen[text] = true
			doc := checkComments(t, text, "")
			if left := markup.FindString(doc) + otherLanguages.FindString(doc); left != "" {
				t.Errorf("%s: a comment still holds %q", path, left)
			}
			if want, got := strings.Count(text, "\nfunc main() {"), strings.Count(doc, "\n//\tfunc main() {"); got != want {
				t.Errorf("%s: %d of %d Go examples are left in:\n%s", path, got, want, doc)
			}
		}
		return nil
	})
	if err != nil || len(seen) == 0 {
		t.Fatalf("read %d descriptions: %v", len(seen), err)
	}
	t.Logf("%d distinct descriptions", len(seen))
}

// BenchmarkSchema asks for comments as a Go SDK does: twice for fields and once for an accessor.
func BenchmarkSchema(b *testing.B) {
	for _, name := range []string{"digitalocean", "kubernetes", "aws-native"} {
		b.Run(name, func(b *testing.B) {
			texts := textsOf(b, filepath.Join(corpus.Dir(b), "corpus", "pulumi", name+".json"))
			for b.Loop() {
				var cache Cache
				for _, text := range texts {
					if cache.Doc(text, ""); !strings.Contains(text, "## Example") {
						cache.Field(text, "")
						cache.Field(text, "")
					}
				}
			}
		})
	}
}
