package typescript

import (
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

type configView struct {
	Imports           []*imported
	Config, Namespace string
	Variables         []variableView
}

type variableView struct {
	Doc, Type, Value string
	Variable         binding
}

// config builds config/vars.ts.
func (f *source) config(m *module) *configView {
	for _, v := range m.variables {
		f.declare(v.name.Local)
	}
	f.pulumi(true)
	view := &configView{Config: f.names.Claim("config"), Namespace: tssyntax.Quote(f.Package.Name)}
	for _, v := range m.variables {
		spelt, read := f.spell(v.Type, outputVariant), ".getObject("
		if v.Type.Kind == schema.KindString {
			read = ".get("
		}
		if v.Default == nil {
			spelt += " | undefined"
		}
		value := f.withDefault(view.Config+read+tssyntax.Quote(v.Name)+")", v.Property)
		view.Variables = append(view.Variables, variableView{f.doc("", v.Description, v.Deprecation), spelt, value, v.name})
	}
	view.Imports = f.sortedImports()
	return view
}
