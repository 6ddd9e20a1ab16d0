package render

import (
	"strings"
	"testing"
	"testing/fstest"
	"text/template"

	"pgregory.net/rapid"
)

type Label struct{ Text string }

type tree struct {
	Label
	On, Off  bool
	Tags     []string
	Children []*tree
	First    *tree
}

func (t *tree) Upper() string { return strings.ToUpper(t.Text) }

const everything = `{{define "tree"}}{{.Text}} {{.Upper}} {{.Label.Text}}{{"{"}}
{{- if and .On (not .Off)}} a{{else if or .Off .Tags}} b{{else}} c{{end}}
{{range .Tags}}<{{.}} of {{$.Text}}>{{else}}none of {{.Text}}{{end}}
{{with .First}}{{.Text}} under {{$.Text}}{{else}}{{template "leaf"}}{{end}}
{{range .Children}}{{template "tree" .}}{{end}}{{end}}{{define "leaf"}}leaf{{/* comment */}}{{end}}`

func set(text string) *Set {
	return New(fstest.MapFS{"t.tmpl": {Data: []byte(text)}}, "*.tmpl")
}

func drawTree(t *rapid.T, depth int) *tree {
	node := &tree{
		Label: Label{rapid.String().Draw(t, "text")},
		On:    rapid.Bool().Draw(t, "on"),
		Off:   rapid.Bool().Draw(t, "off"),
		Tags:  rapid.SliceOfN(rapid.String(), 0, 2).Draw(t, "tags"),
	}
	for range rapid.IntRange(0, depth).Draw(t, "children") {
		node.Children = append(node.Children, drawTree(t, depth-1))
		node.First = node.Children[0]
	}
	return node
}

func TestAgreesWithTextTemplate(t *testing.T) {
	ours, standard := set(everything), template.Must(template.New("").Parse(everything))
	rapid.Check(t, func(t *rapid.T) {
		data := drawTree(t, 3)
		var want strings.Builder
		if err := standard.ExecuteTemplate(&want, "tree", data); err != nil {
			t.Fatal(err)
		}
		if got, err := ours.Append(nil, "tree", data); err != nil || string(got) != want.String() {
			t.Fatalf("got %q, %v; want %q", got, err, want.String())
		}
	})
}

func TestRefusesWhatItCannotRun(t *testing.T) {
	for text, want := range map[string]string{
		`{{if .On}}{{.Txet}}{{end}}`: "has no field or method Txet",
		`{{.On}}`:                    "not a string",
		`{{range .Text}}{{end}}`:     "not a slice",
		`{{len .Tags}}`:              "function len is not supported",
		`{{$x := .Text}}`:            "not supported",
		`{{template "gone" .}}`:      `no template "gone"`,
	} {
		if _, err := set(text).Append(nil, "t.tmpl", &tree{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
