package render

import (
	"github.com/sdkloom/sdkloom/gen/python/internal/plan"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
	"github.com/sdkloom/sdkloom/schema"
)

type facade struct {
	Parts    []*plan.Part
	ToRoot   string
	HasEnums bool
}

func facadeView(f *plan.Facade) *facade {
	return &facade{f.Parts, f.In.ToRoot(), f.Name != plan.EnumsModule && f.In.Enums.IsWritten()}
}

type part struct {
	imports
	Facade   string
	Symbols  []*plan.Symbol
	HasDicts bool
}

// appendPart prints one class at a time, so that its view can go.
func (f *source) appendPart(dst []byte, in *plan.Facade, p *plan.Part) ([]byte, error) {
	lists := make([]*model.PropertyList, len(p.Classes))
	for i, c := range p.Classes {
		lists[i] = c.Decl.Outputs
	}
	view := &part{imports{f.Imports(lists...), in.In.ToRoot() + "."}, in.Path(), p.Symbols(), p.Classes[0].Dict.Name != ""}
	start := "part imports"
	if in.Name == plan.EnumsModule {
		start = "enum imports"
	}
	dst, err := templateSet.Append(dst, start, view)
	for _, c := range p.Classes {
		if err != nil {
			return nil, err
		}
		switch c.Role {
		case plan.EnumClass:
			dst, err = templateSet.Append(dst, "enum", enumView(c))
		case plan.OutputClass:
			dst, err = templateSet.Append(dst, "output type", f.outputType(c))
		default:
			dst, err = templateSet.Append(dst, "input type", f.inputType(c))
		}
	}
	if err != nil {
		return nil, err
	}
	return templateSet.Append(dst, "part end", view)
}

func typeDoc(c *plan.Class) string { return withDeprecation(c.Decl.Description, c.Decl.Deprecation) }

func (f *source) inputType(c *plan.Class) *class {
	fields := c.Fields()
	view := f.inputClass(c.Name, typeDoc(c), f.Accessors(c.Role, fields))
	if view.Dict = c.Dict.Name; view.Dict != "" {
		for i, key := range f.DictKeys(c.Role, fields) {
			view.Properties[i].KeyType = key.Annotation
		}
	}
	return view
}

func (f *source) outputType(c *plan.Class) *class {
	view := f.class(c.Name, typeDoc(c), f.Accessors(c.Role, c.Fields()))
	for i := range view.Properties {
		p := &view.Properties[i]
		if p.Overrides = isMethodOfDict(p.Name); c.WarnsOfKeys && p.WireName != "" {
			view.Suggestions = append(view.Suggestions, entry{p.WireName, p.Name})
		}
	}
	return view
}

func isMethodOfDict(name string) bool {
	switch name {
	case "clear", "copy", "fromkeys", "get", "items", "keys", "pop", "popitem", "setdefault", "update", "values":
		return true
	}
	return false
}

type enum struct {
	Name, Token, Doc string
	// Base is empty for booleans, which are plain constants: no class can derive from bool.
	Base    string
	Members []member
}

type member struct{ Name, Value, Doc string }

func enumView(c *plan.Class) *enum {
	view := &enum{Name: c.Name, Token: pysyntax.String(c.Decl.Token), Doc: pysyntax.Docstring(classIndent, typeDoc(c))}
	if view.Doc != "" {
		view.Doc += "\n"
	}
	if c.Decl.Enum.Kind != schema.KindBool {
		view.Base = plan.EnumBase(c.Decl.Enum)
	}
	for _, m := range c.Members() {
		doc := pysyntax.Docstring(classIndent, withDeprecation(m.Value.Description, m.Value.Deprecation))
		view.Members = append(view.Members, member{m.Name, pysyntax.Literal(m.Value.Value), doc})
	}
	return view
}
