package plan

import (
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/schema"
)

// Variant is one of the interfaces that an object type may have.
type Variant uint8

// The variants.
const (
	OutputVariant Variant = iota // what a resource or a function returns
	PlainVariant                 // what a function takes
	ArgsVariant                  // what a resource takes: any part of it may be an output
	variantCount
)

// variantUsages holds the usage that asks for each variant.
var variantUsages = [variantCount]model.Usage{OutputVariant: model.AsOutput, PlainVariant: model.AsPlainInput, ArgsVariant: model.AsInput}

// Object is the plan of a named object type.
type Object struct {
	*model.Decl
	Namespace *Namespace
	// Interfaces names each variant that is used, and defaulters the function that fills in its defaults.
	Interfaces, Defaulters [variantCount]string
}

// Namespace is a module, as types/input.ts and types/output.ts each hold it.
type Namespace struct {
	Name, Prefix  string // prefix is the dotted path from the top, with a dot at its end
	Children      map[string]*Namespace
	input, output *naming.Scope
	Kept          bool
	Objects       []*Object
}

func newNamespace(name, prefix string) *Namespace {
	return &Namespace{
		Name: name, Prefix: prefix, Children: map[string]*Namespace{},
		input: naming.NewScope(), output: naming.NewScope(),
	}
}

func (n *Namespace) scope(v Variant) *naming.Scope {
	if v == OutputVariant {
		return n.output
	}
	return n.input
}

func (s *Plan) planTypes() {
	all := make([]Object, 0, len(s.Package.Objects))
	s.objects = make(map[*schema.Object]*Object, cap(all))
	for d := range s.OfKind(model.Object) {
		all = append(all, Object{Decl: d})
		s.objects[d.Object] = &all[len(all)-1]
		// Pulumi's generator exports such a type's module, even if that leaves it empty.
		if d.Usage&model.ByOutputForm != 0 {
			if m := s.moduleOf(d); d.IsSelected() {
				m.keep()
			}
		}
	}
	s.planEnums()
	defaults := s.ObjectsWithDefaults()
	s.planNamespaces(all, defaults)
	for _, v := range []Variant{OutputVariant, PlainVariant, ArgsVariant} {
		for i := range all {
			s.planInterface(&all[i], v)
		}
	}
	for i := range all {
		if defaults[all[i].Object] {
			all[i].planDefaulters()
		}
	}
}

func (s *Plan) planNamespaces(all []Object, defaults map[*schema.Object]bool) {
	// A namespace that holds a function is a variable too, which must not hide one of the host's.
	holdsCode := map[string]bool{}
	for decl := range defaults {
		for _, element := range s.namespacePath(decl.Module) {
			holdsCode[element] = true
		}
	}
	s.Namespace = newNamespace("", "")
	paths := map[string][]string{}
	for i := range all {
		o := &all[i]
		s.HasTypes = s.HasTypes || o.IsSelected()
		if paths[o.Module] == nil {
			paths[o.Module] = s.namespacePath(o.Module)
		}
		n := s.Namespace
		for _, element := range paths[o.Module] {
			if holdsCode[element] && isHostName(element) {
				element = "_" + element + "_"
			}
			if n.Children[element] == nil {
				n.Children[element] = newNamespace(element, n.Prefix+element+".")
			}
			n = n.Children[element]
			n.Kept = n.Kept || o.IsWritten()
		}
		if o.Namespace = n; o.IsWritten() {
			n.Objects = append(n.Objects, o)
		}
	}
}

// namespacePath keeps the module's case, unlike its folder.
func (s *Plan) namespacePath(module string) []string {
	elements := strings.FieldsFunc(s.ModulePath(module), func(r rune) bool { return r == '/' || r == '.' })
	for i, element := range elements {
		elements[i] = moduleIdentifier(element)
	}
	return elements
}

func (s *Plan) planInterface(o *Object, v Variant) {
	if o.Usage&variantUsages[v] == 0 {
		return
	}
	name := typeName(o.Name())
	// An output form keeps the suffix even in a compatibility mode.
	keepsSuffix := !s.isLegacy() || o.Usage&model.ByOutputForm != 0
	if v == ArgsVariant && keepsSuffix {
		name += "Args"
	} else if v == ArgsVariant && o.Usage&model.AsPlainInput != 0 {
		// Both variants want the bare name. This one accepts all that the other does.
		o.Interfaces[ArgsVariant] = o.Interfaces[PlainVariant]
		return
	}
	o.Interfaces[v] = o.Namespace.scope(v).Claim(name)
	if o.Interfaces[v] != name {
		s.diagnostics.Warnf(o.Pos, "%q is exported as %s in TypeScript, because %s is taken", o.Token, o.Interfaces[v], name)
	}
}

// Declares reports whether the object has an interface of its own in a variant.
func (o *Object) Declares(v Variant) bool {
	return o.Interfaces[v] != "" && (v != PlainVariant || o.Interfaces[v] != o.Interfaces[ArgsVariant])
}

func (o *Object) planDefaulters() {
	for v := range variantCount {
		if !o.Declares(v) {
			continue
		}
		o.Defaulters[v] = o.Namespace.scope(v).Claim(ValueName(o.Interfaces[v]) + "ProvideDefaults")
	}
	if !o.Declares(PlainVariant) && o.Interfaces[PlainVariant] != "" {
		o.Defaulters[PlainVariant] = o.Defaulters[ArgsVariant]
	}
}
