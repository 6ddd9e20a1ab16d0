package render

import (
	"slices"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/gocomment"
	"github.com/sdkloom/sdkloom/internal/text/render"
	"github.com/sdkloom/sdkloom/templates"
)

var goTemplates = render.New(templates.FS, "golang/*.tmpl")

// Files lists the SDK's files, each with the function that prints it.
func Files(p *plan.Plan) []gen.File {
	var files []gen.File
	shared := &comments{}
	for _, f := range p.Files() {
		files = append(files, gen.File{Path: p.PathOf(f), Render: func(dst []byte) ([]byte, error) {
			return (&Viewer{p.NewSpeller(f), shared}).render(dst, f)
		}})
	}
	return append(files, RuntimeFiles(p)...)
}

// Viewer builds the views of one file. A view is the data of a template, in which every name and type is text.
type Viewer struct {
	*plan.Speller
	comments *comments
}

// NewViewer returns a viewer for the listing, which needs no comments.
func NewViewer(p *plan.Plan, f plan.File) *Viewer {
	return &Viewer{p.NewSpeller(f), &comments{off: true}}
}

// ViewOf returns the view of a declaration, and the name of the template that prints it.
func (s *Viewer) ViewOf(d *plan.Decl) (view any, template string) {
	s.Enter(d)
	switch d.Kind {
	case model.Object:
		return s.objectView(d), "object"
	case model.Enum:
		return s.enumView(d), "enum"
	case model.Resource:
		return s.resourceView(d), "resource"
	case model.Variable:
		return s.variableView(d), "variable"
	default:
		return s.functionView(d), "function"
	}
}

type headerView struct {
	Doc, Package      string
	Standard, Imports []plan.Import
}

// render prints the header last, once the imports are known, and then moves it to the top.
func (s *Viewer) render(dst []byte, f plan.File) ([]byte, error) {
	start := len(dst)
	dst, err := s.renderBody(dst, f)
	if err != nil {
		return nil, err
	}
	view := &headerView{Doc: gocomment.Doc(f.Doc, ""), Package: f.Home.Name}
	view.Standard, view.Imports = s.Imported()
	header, err := goTemplates.Append(nil, "header", view)
	return slices.Insert(dst, start, header...), err
}

// renderBody holds one declaration's view at a time.
func (s *Viewer) renderBody(dst []byte, f plan.File) (_ []byte, err error) {
	if f.Content == plan.Registrations {
		return goTemplates.Append(dst, "registry", s.registryView(f.Decls))
	}
	for _, d := range f.Decls {
		if f.Content == plan.Aliases {
			dst, err = goTemplates.Append(dst, "aliases", s.aliasesView(d))
		} else {
			view, template := s.ViewOf(d)
			dst, err = goTemplates.Append(dst, template, view)
		}
		if err != nil {
			return nil, err
		}
	}
	return dst, nil
}
