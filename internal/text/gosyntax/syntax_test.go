package gosyntax

import (
	"go/build"
	"go/format"
	"go/token"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"pgregory.net/rapid"
)

var hostile = rapid.OneOf(
	rapid.String(),
	rapid.StringMatching(`(con|Aux|a|main|func|_|\.|-|é|名|9|_test|_linux|_arm64|internal|\.go){0,3}`),
)

func TestExported(t *testing.T) {
	for name, want := range map[string]string{
		"fooBar": "FooBar", "edge-width": "EdgeWidth", "a_b": "A_b", "$ref": "Ref", "_@seenAt": "SeenAt",
		"4kMode": "X4kMode", "épaisseur": "Épaisseur", "名前": "X名前", "": "X", "a.b/c": "ABC",
	} {
		if got := Exported(name); got != want {
			t.Errorf("Exported(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestEverySpellingSuitsTheGoTools(t *testing.T) {
	anywhere := build.Context{GOOS: "none", GOARCH: "none", OpenFile: func(string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader("package p")), nil
	}}
	rapid.Check(t, func(t *rapid.T) {
		name := hostile.Draw(t, "name")
		if got := Exported(name); !token.IsIdentifier(got) || !token.IsExported(got) {
			t.Errorf("identifier %q", got)
		}
		if got := Package(name); !token.IsIdentifier(got) || got == "main" || got == "_" {
			t.Errorf("package %q", got)
		}
		if err := module.CheckImportPath("example.com/" + Folder(name)); err != nil {
			t.Error(err)
		}
		file := File(name) + ".go"
		built, err := anywhere.MatchFile(".", file)
		if !built || err != nil || strings.HasSuffix(file, "_test.go") || module.CheckFilePath(file) != nil {
			t.Errorf("file %q", file)
		}
		tag, err := strconv.Unquote(Tag("k", name))
		if got := reflect.StructTag(tag).Get("k"); err != nil || got != name {
			t.Errorf("tag holds %q, %v", got, err)
		}
	})
}

func TestAlignAgreesWithGofmt(t *testing.T) {
	word := rapid.StringMatching(`[A-Z][a-zé名]{0,60}`)
	rapid.Check(t, func(t *rapid.T) {
		tag := rapid.SampledFrom([]string{"", "`k`"}).Draw(t, "tag")
		rows := make([]Row, rapid.IntRange(1, 8).Draw(t, "rows"))
		for i := range rows {
			doc := rapid.SampledFrom([]string{"", "", "\t// a\n"}).Draw(t, "doc")
			rows[i] = Row{Doc: doc, Name: word.Draw(t, "name"), Type: word.Draw(t, "type"), Tag: tag}
		}
		Align(rows)
		source := []byte("package p\n\ntype T struct {\n")
		for _, r := range rows {
			source = append(source, r.Doc+"\t"+r.Name+r.NameGap+r.Type+r.TypeGap+r.Tag+"\n"...)
		}
		source = append(source, "}\n"...)
		if want, err := format.Source(source); err != nil || !slices.Equal(want, source) {
			t.Errorf("got\n%s\nwant\n%s%v", source, want, err)
		}
	})
}
