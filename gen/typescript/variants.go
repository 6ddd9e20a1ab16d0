package typescript

import (
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/schema"
)

// variant is one of the interfaces that an object type may have.
type variant uint8

const (
	outputVariant variant = iota // what a resource or a function returns
	plainVariant                 // what a function takes
	argsVariant                  // what a resource takes: any part of it may be an output
	variantCount
)

// variantUsages holds the usage that asks for each variant.
var variantUsages = [variantCount]model.Usage{outputVariant: model.AsOutput, plainVariant: model.AsPlainInput, argsVariant: model.AsInput}

// object is the plan of a named object type.
type object struct {
	*model.Decl
	namespace *namespace
	// interfaces names each variant that is used, and defaulters the function that fills in its defaults.
	interfaces, defaulters [variantCount]string
}

// namespace is a module, as types/input.ts and types/output.ts each hold it.
type namespace struct {
	name, prefix  string // prefix is the dotted path from the top, with a dot at its end
	children      map[string]*namespace
	input, output *naming.Scope
	kept          bool
	objects       []*object
}

func newNamespace(name, prefix string) *namespace {
	return &namespace{
		name: name, prefix: prefix, children: map[string]*namespace{},
		input: naming.NewScope(), output: naming.NewScope(),
	}
}

func (n *namespace) scope(v variant) *naming.Scope {
	if v == outputVariant {
		return n.output
	}
	return n.input
}

func (s *sdk) planTypes() {
	all := make([]object, 0, len(s.Package.Objects))
	s.objects = make(map[*schema.Object]*object, cap(all))
	for d := range s.OfKind(model.Object) {
		all = append(all, object{Decl: d})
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
	for _, v := range []variant{outputVariant, plainVariant, argsVariant} {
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

func (s *sdk) planNamespaces(all []object, defaults map[*schema.Object]bool) {
	// A namespace that holds a function is a variable too, which must not hide one of the host's.
	holdsCode := map[string]bool{}
	for decl := range defaults {
		for _, element := range s.namespacePath(decl.Module) {
			holdsCode[element] = true
		}
	}
	s.namespace = newNamespace("", "")
	paths := map[string][]string{}
	for i := range all {
		o := &all[i]
		s.hasTypes = s.hasTypes || o.IsSelected()
		if paths[o.Module] == nil {
			paths[o.Module] = s.namespacePath(o.Module)
		}
		n := s.namespace
		for _, element := range paths[o.Module] {
			if holdsCode[element] && isHostName(element) {
				element = "_" + element + "_"
			}
			if n.children[element] == nil {
				n.children[element] = newNamespace(element, n.prefix+element+".")
			}
			n = n.children[element]
			n.kept = n.kept || o.IsWritten()
		}
		if o.namespace = n; o.IsWritten() {
			n.objects = append(n.objects, o)
		}
	}
}

// namespacePath keeps the module's case, unlike its folder.
func (s *sdk) namespacePath(module string) []string {
	elements := strings.FieldsFunc(s.ModulePath(module), func(r rune) bool { return r == '/' || r == '.' })
	for i, element := range elements {
		elements[i] = moduleIdentifier(element)
	}
	return elements
}

func (s *sdk) planInterface(o *object, v variant) {
	if o.Usage&variantUsages[v] == 0 {
		return
	}
	name := typeName(o.Name())
	// An output form keeps the suffix even in a compatibility mode.
	keepsSuffix := !s.isLegacy() || o.Usage&model.ByOutputForm != 0
	if v == argsVariant && keepsSuffix {
		name += "Args"
	} else if v == argsVariant && o.Usage&model.AsPlainInput != 0 {
		// Both variants want the bare name. This one accepts all that the other does.
		o.interfaces[argsVariant] = o.interfaces[plainVariant]
		return
	}
	o.interfaces[v] = o.namespace.scope(v).Claim(name)
	if o.interfaces[v] != name {
		s.diagnostics.Warnf(o.Pos, "%q is exported as %s in TypeScript, because %s is taken", o.Token, o.interfaces[v], name)
	}
}

// declares reports whether the object has an interface of its own in a variant.
func (o *object) declares(v variant) bool {
	return o.interfaces[v] != "" && (v != plainVariant || o.interfaces[v] != o.interfaces[argsVariant])
}

func (o *object) planDefaulters() {
	for v := range variantCount {
		if !o.declares(v) {
			continue
		}
		o.defaulters[v] = o.namespace.scope(v).Claim(valueName(o.interfaces[v]) + "ProvideDefaults")
	}
	if !o.declares(plainVariant) && o.interfaces[plainVariant] != "" {
		o.defaulters[plainVariant] = o.defaulters[argsVariant]
	}
}
