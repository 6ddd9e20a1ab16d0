package plan

import (
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// Method is a method of a class.
type Method struct {
	*model.Decl
	Name string
	// ArgsName and ResultName are interfaces in the namespace of the class; empty if there is none.
	ArgsName, ResultName string
	// WithResult names a second method, which returns the whole result. It is empty unless this one hides outputs.
	WithResult string
}

// IsLeftOut reports a method of which Pulumi's generator writes only the interface of the arguments.
func (m *Method) IsLeftOut() bool { return m.Call.Result == model.ValueResult && !m.Call.Plain }

// HasInterfaces reports whether the method puts something in the namespace of its class.
func (m *Method) HasInterfaces() bool { return m.ArgsName != "" || m.ResultName != "" }

func (s *Plan) planMethods(r *Resource) {
	if len(r.Decl.Methods) == 0 {
		return
	}
	members, interfaces := naming.NewScope(), naming.NewScope(r.Class.Local)
	for _, p := range r.Outputs.Properties {
		members.Take(p.Name)
	}
	isFree := func(name string) bool { return tssyntax.IsIdentifier(name) && !isInherited(r.Resource, name) }
	for _, d := range r.Decl.Methods {
		s.Reserve(members, d, pinName, isFree)
		s.Reserve(members, d, pinWithResult, isFree)
		s.Reserve(interfaces, d, pinArgs, tssyntax.IsIdentifier)
		s.Reserve(interfaces, d, pinResult, tssyntax.IsIdentifier)
	}
	for i, d := range r.Decl.Methods {
		m, name := &Method{Decl: d}, d.Call.MethodName
		if m.IsLeftOut() {
			s.diagnostics.Warnf(r.Resource.Methods[i].Pos, `the method %q is left out of the TypeScript SDK: it must return an object, or be "plain"`, name)
		}
		if m.Name = ValueName(name); isInherited(r.Resource, m.Name) {
			m.Name += "_"
		}
		m.Name = s.derive(members, d, pinName, m.Name)
		if d.HidesOutputs() {
			m.WithResult = s.derive(members, d, pinWithResult, m.Name+"WithResult")
		}
		if m.Inputs != nil {
			m.ArgsName = s.derive(interfaces, d, pinArgs, typeName(name)+"Args")
		}
		if m.Call.Result == model.ObjectResult {
			m.ResultName = s.derive(interfaces, d, pinResult, typeName(name)+"Result")
		}
		r.Methods = append(r.Methods, m)
	}
}

// isInherited reports whether the base class has a member of this name.
func isInherited(r *schema.Resource, name string) bool {
	switch name {
	case "constructor", "getProvider", "urn":
		return true
	case "id":
		return !r.IsComponent || r.IsProvider
	case "initialize", "getData", "registerOutputs":
		return r.IsComponent
	}
	return false
}

// CanRedeclare is false for an output that would contradict the member of the base class.
func CanRedeclare(r *Resource, p *schema.Property, optional bool) bool {
	if !isInherited(r.Resource, p.Name) {
		return true
	}
	isAnyString := p.Type.Kind == schema.KindString && p.Const == nil && !optional
	return isAnyString && (p.Name == "id" || p.Name == "urn")
}
