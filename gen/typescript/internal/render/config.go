package render

import (
	"github.com/sdkloom/sdkloom/gen/typescript/internal/plan"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

type configView struct {
	Imports           []*plan.Import
	Config, Namespace string
	Variables         []variableView
}

type variableView struct {
	Doc, Type, Value string
	Variable         plan.Binding
}

// config builds config/vars.ts.
func (f *viewer) config(m *plan.Module) *configView {
	for _, v := range m.Variables {
		f.Declare(v.Name.Local)
	}
	f.Pulumi(true)
	view := &configView{Config: f.LocalName("config"), Namespace: tssyntax.Quote(f.Package.Name)}
	for _, v := range m.Variables {
		spelt, read := f.Spell(v.Type, plan.OutputVariant), ".getObject("
		if v.Type.Kind == schema.KindString {
			read = ".get("
		}
		if v.Default == nil {
			spelt += " | undefined"
		}
		value := f.withDefault(view.Config+read+tssyntax.Quote(v.Property.Name)+")", v.Property)
		view.Variables = append(view.Variables, variableView{f.doc("", v.Description, v.Deprecation), spelt, value, v.Name})
	}
	view.Imports = f.SortedImports()
	return view
}
