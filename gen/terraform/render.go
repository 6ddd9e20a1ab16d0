package terraform

import (
	"github.com/dave/jennifer/jen"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/text/gocode"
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
	return gocode.File(path, r.name, func(f *jen.File) {
		f.ImportNames(map[string]string{sdk: "schema", r.support: "support"})
		declare(f)
	})
}

// declare starts a top-level declaration that has a doc comment.
func declare(f *jen.File, text, deprecation string) *jen.Statement {
	f.Line()
	gocode.AddComment(f.Group, gocomment.Doc(text, deprecation))
	return f.Null()
}

// literal is the body of a composite literal, a member to a line, in the order given.
type literal []jen.Code

func (l *literal) set(key string, value jen.Code) { *l = append(*l, gocode.Keyed(key, value)) }

// setLit adds a boolean, a number or a string, unless it is zero.
func (l *literal) setLit(key string, value any) {
	if value != false && value != 0 && value != "" {
		l.set(key, jen.Lit(value))
	}
}

func (l literal) code() jen.Code { return jen.Custom(gocode.EachOnItsLine, l...) }

func context() jen.Code { return jen.Id("ctx").Qual("context", "Context") }

func sdkPointer(name string) *jen.Statement { return jen.Op("*").Qual(sdk, name) }
