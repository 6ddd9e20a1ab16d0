package terraform

import (
	"bytes"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/text/gocomment"
)

const sdk = "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

// renderer prints the files of one Go package.
type renderer struct {
	name string
	// support is the import path of the support package.
	support string
}

func (r renderer) file(path string, declare func(*jen.File)) gen.File {
	return gen.File{Path: path, Render: func(dst []byte) ([]byte, error) {
		f := jen.NewFile(r.name)
		f.HeaderComment(gen.Header)
		f.ImportNames(map[string]string{sdk: "schema", r.support: "support"})
		declare(f)
		out := bytes.NewBuffer(dst)
		err := f.Render(out)
		return out.Bytes(), err
	}}
}

// declare starts a top-level declaration that has a doc comment.
func declare(f *jen.File, text, deprecation string) *jen.Statement {
	f.Line()
	comment(f.Group, gocomment.Doc(text, deprecation))
	return f.Null()
}

func comment(g *jen.Group, lines string) {
	for line := range strings.Lines(lines) {
		g.Comment(strings.TrimSpace(line))
	}
}

// literal is the body of a composite literal, a member to a line, in the order given.
type literal []jen.Code

func (l *literal) set(key string, value jen.Code) { *l = append(*l, jen.Id(key).Op(":").Add(value)) }

// setLit adds a boolean, a number or a string, unless it is zero.
func (l *literal) setLit(key string, value any) {
	if value != false && value != 0 && value != "" {
		l.set(key, jen.Lit(value))
	}
}

func (l literal) code() jen.Code {
	return jen.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, l...)
}

func context() jen.Code { return jen.Id("ctx").Qual("context", "Context") }

func sdkPointer(name string) *jen.Statement { return jen.Op("*").Qual(sdk, name) }
