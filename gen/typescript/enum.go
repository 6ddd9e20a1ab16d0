package typescript

import (
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

type enumsView struct {
	Modules []moduleExport
	Enums   []enumView
}

type enumView struct {
	Doc     string
	Enum    binding
	Members []memberView
}

type memberView struct {
	Doc, Name, Value string
}

// enums builds one file of types/enums.
func (f *source) enums(m *module) *enumsView {
	view := &enumsView{}
	for _, child := range m.keptChildren() {
		if child.hasEnums {
			view.Modules = append(view.Modules, moduleExport{child.name, f.specifier(child.enumFile())})
		}
	}
	for _, e := range m.enums {
		members, names := make([]memberView, len(e.Enum.Values)), naming.NewScope()
		for i, value := range e.Enum.Values {
			doc := f.doc(indentation, value.Description, value.Deprecation)
			members[i] = memberView{doc, names.Claim(memberName(e.name.Name, value)), tssyntax.Literal(value.Value)}
		}
		view.Enums = append(view.Enums, enumView{f.doc("", e.Description, e.Deprecation), e.name, members})
	}
	return view
}
