package golang

import (
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
)

type objectView struct {
	Struct, Args *structView
	Variants     *variantsView
}

func (s *source) objectView(d *decl) *objectView {
	view := &objectView{Struct: s.structView(d.declared(""), d.outputs, s.structType, true, true)}
	view.Struct.Doc = s.describe(d)
	view.Struct.Defaults = s.defaultsView(view.Struct.Name, d.outputs, s.structType)
	if d.has("", true) {
		view.Args = s.structView(d.declared("Args"), d.outputs, s.argsType(d), true, true)
		view.Args.Defaults = s.defaultsView(view.Args.Name, d.outputs, s.argsType(d))
	}
	view.Variants = s.variantsView(d)
	return view
}

type enumView struct {
	Doc, Name, Underlying string
	// Constants have "= " and their value in the place of a type.
	Constants []gosyntax.Row
	Variants  *variantsView
}

func (s *source) enumView(d *decl) *enumView {
	view := &enumView{Doc: s.describe(d), Name: d.declared(""), Underlying: builtins[d.enum.Kind].plain}
	for _, c := range d.constants {
		value, _ := literal(c.value.Value, d.enum.Kind)
		view.Constants = append(view.Constants, gosyntax.Row{
			Doc:  s.plan.comments.Field(c.value.Description, c.value.Deprecation),
			Name: d.prefixed(s.constantName(c)),
			Type: "= " + view.Name + "(" + value + ")",
		})
	}
	gosyntax.Align(view.Constants)
	view.Variants = s.variantsView(d)
	return view
}

func (s *source) constantName(c constant) string {
	if s.edition.generic {
		return c.genericName
	}
	return c.name
}

// describe returns a declaration's doc comment. These are long and seldom repeated, so they pass by the cache.
func (s *source) describe(d *decl) string {
	return s.plan.comments.Once(d.source.Description, d.source.Deprecation)
}

// deprecation returns the last paragraph for the comment of each function that a deprecated declaration has.
func (s *source) deprecation(d *decl) string {
	if notice := s.plan.comments.Doc("", d.source.Deprecation); notice != "" {
		return "//\n" + notice
	}
	return ""
}
