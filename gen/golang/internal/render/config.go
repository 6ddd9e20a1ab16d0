package render

import (
	"fmt"
	"strconv"

	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/schema"
)

// VariableView is the function that reads one configuration variable.
type VariableView struct {
	Doc, Name, Type, Key string
	// Stem completes the names of the runtime's Get and Try functions.
	Stem    string
	Default *assignmentView
}

func (s *Viewer) variableView(d *plan.Decl) *VariableView {
	s.Use(plan.LibPulumi | plan.LibConfig)
	variable := *d.Variable
	// All but booleans and numbers come as text, JSON if need be.
	kind := variable.Type.Kind
	if !kind.IsPrimitive() {
		kind = schema.KindString
	}
	if kind == schema.KindString && variable.Default != nil {
		variable.Default = fmt.Sprint(variable.Default)
	}
	view := &VariableView{
		Doc:  s.comments.Doc(variable.Description, variable.Deprecation),
		Name: d.Declared(plan.RoleItself), Type: plan.Builtins[kind].Plain, Key: strconv.Quote(s.Plan.Package.Name + ":" + variable.Name),
	}
	if kind != schema.KindString {
		view.Stem = plan.Builtins[kind].Stem
	}
	asItIs := func(_ schema.Kind, value string) (string, bool) { return value, true }
	if fallback, ok := s.defaultValue(&variable, kind, asItIs); ok {
		view.Default = &fallback
	}
	return view
}
