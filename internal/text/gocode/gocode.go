// Package gocode holds what the flavors share that build Go code with jennifer.
package gocode

import (
	"bytes"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/sdkloom/sdkloom/gen"
)

// File returns a generated file of the package pkg. The function declare fills it when it is rendered.
func File(path, pkg string, declare func(*jen.File)) gen.File {
	return gen.File{Path: path, Render: func(dst []byte) ([]byte, error) {
		file := jen.NewFile(pkg)
		file.HeaderComment(gen.Header)
		declare(file)
		out := bytes.NewBuffer(dst)
		err := file.Render(out)
		return out.Bytes(), err
	}}
}

// AddComment adds lines that are a comment already.
func AddComment(g *jen.Group, comment string) {
	for line := range strings.Lines(comment) {
		g.Comment(strings.TrimSpace(line))
	}
}

// EachOnItsLine lays out the elements of a composite literal.
var EachOnItsLine = jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}

// Keyed returns one member of a struct's literal.
func Keyed(key string, value jen.Code) jen.Code { return jen.Id(key).Op(":").Add(value) }
