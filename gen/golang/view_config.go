package golang

import (
	"fmt"
	"strconv"

	"github.com/sdkloom/sdkloom/schema"
)

// variableView is the function that reads one configuration variable.
type variableView struct {
	Doc, Name, Type, Key string
	// Stem completes the names of the runtime's Get and Try functions.
	Stem    string
	Default *assignmentView
}

func (s *source) variableView(d *decl) *variableView {
	s.use(libPulumi | libConfig)
	variable := *d.variable
	// All but booleans and numbers come as text, JSON if need be.
	kind := variable.Type.Kind
	if !kind.IsPrimitive() {
		kind = schema.KindString
	}
	if kind == schema.KindString && variable.Default != nil {
		variable.Default = fmt.Sprint(variable.Default)
	}
	view := &variableView{
		Doc:  s.plan.comments.Doc(variable.Description, variable.Deprecation),
		Name: d.declared(""), Type: builtins[kind].plain, Key: strconv.Quote(s.plan.pkg.Name + ":" + variable.Name),
	}
	if kind != schema.KindString {
		view.Stem = builtins[kind].stem
	}
	asItIs := func(_ schema.Kind, value string) (string, bool) { return value, true }
	if fallback, ok := s.defaultValue(&variable, kind, asItIs); ok {
		view.Default = &fallback
	}
	return view
}
