package plan

import (
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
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
	for i := range all {
		s.reserveInterfaces(&all[i])
	}
	for _, v := range []Variant{OutputVariant, PlainVariant, ArgsVariant} {
		for i := range all {
			s.planInterface(&all[i], v)
		}
	}
	for i := range all {
		s.planDefaulters(&all[i], defaults[all[i].Object])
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

// The keys of each variant's pins, joined once.
var interfaceKeys, defaulterKeys = variantKeys(pinInterface), variantKeys(pinDefaulter)

func variantKeys(prefix string) (keys [variantCount]string) {
	for v, word := range variantWords {
		keys[v] = prefix + word
	}
	return keys
}

// reserveInterfaces starts with the args, which have the name if the plain variant shares it.
func (s *Plan) reserveInterfaces(o *Object) {
	if o.Pins == nil {
		return
	}
	for _, v := range []Variant{ArgsVariant, PlainVariant, OutputVariant} {
		s.Reserve(o.Namespace.scope(v), o.Decl, interfaceKeys[v], tssyntax.IsIdentifier)
		s.Reserve(o.Namespace.scope(v), o.Decl, defaulterKeys[v], tssyntax.IsIdentifier)
	}
}

func (s *Plan) planInterface(o *Object, v Variant) {
	if o.Usage&variantUsages[v] == 0 {
		return
	}
	scope, wanted := o.Namespace.scope(v), typeName(o.Name())
	if shared := s.sharedInterface(o, v); shared != "" {
		o.Interfaces[v] = shared
		s.Note(o.Decl, interfaceKeys[v], shared)
		return
	}
	// An output form keeps the suffix even in a compatibility mode, and so does a type whose plain variant has the bare name.
	if v == ArgsVariant && (!s.isLegacy() || o.Usage&(model.ByOutputForm|model.AsPlainInput) != 0) {
		wanted += "Args"
	}
	name, released := s.Claim(scope, o.Decl, interfaceKeys[v], wanted)
	if o.Interfaces[v] = name; name != wanted && !released {
		s.warnOfRenaming(o.Decl, name, wanted)
	}
}

// sharedInterface returns the name that both variants of an input have, if they have one.
// It is then that of the args, which accept all that the plain variant does.
func (s *Plan) sharedInterface(o *Object, v Variant) string {
	plain := s.Reserved(o.Namespace.input, o.Decl, interfaceKeys[PlainVariant])
	args := s.Reserved(o.Namespace.input, o.Decl, interfaceKeys[ArgsVariant])
	switch {
	case v == OutputVariant || plain != "":
	case v == PlainVariant && args != "" && (s.isLegacy() || args == typeName(o.Name())):
		return args
	case v == ArgsVariant && args == "" && s.isLegacy() && o.Usage&model.ByOutputForm == 0:
		return o.Interfaces[PlainVariant] // Both want the bare name.
	}
	return ""
}

// Declares reports whether the object has an interface of its own in a variant.
func (o *Object) Declares(v Variant) bool {
	return o.Interfaces[v] != "" && (v != PlainVariant || o.Interfaces[v] != o.Interfaces[ArgsVariant])
}

// planDefaulters keeps one that was released, although the object may have lost its defaults.
func (s *Plan) planDefaulters(o *Object, hasDefaults bool) {
	for v := range variantCount {
		scope := o.Namespace.scope(v)
		if isWanted := hasDefaults || s.Reserved(scope, o.Decl, defaulterKeys[v]) != ""; isWanted && o.Declares(v) {
			o.Defaulters[v] = s.derive(scope, o.Decl, defaulterKeys[v], ValueName(o.Interfaces[v])+"ProvideDefaults")
		}
	}
	if !o.Declares(PlainVariant) && o.Interfaces[PlainVariant] != "" {
		o.Defaulters[PlainVariant] = o.Defaulters[ArgsVariant]
	}
}
