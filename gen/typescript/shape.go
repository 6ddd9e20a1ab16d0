package typescript

import (
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/model/usage"
	"github.com/sdkloom/sdkloom/schema"
)

// shape is one of the forms in which a schema type appears.
type shape uint8

const (
	outputShape shape = iota // what a resource or a function returns
	plainShape               // what a function takes
	argsShape                // what a resource takes: any part of it may be an output
	shapeCount
)

// The uses beyond usage.Input, which asks for argsShape, and usage.Output.
const (
	plainInput usage.Use = usage.Custom << iota
	// outputFormInput keeps the suffix Args even in a compatibility mode.
	outputFormInput
	// byOverlay means that the reference stands in hand-written code.
	byOverlay
)

var shapeUses = [shapeCount]usage.Use{outputShape: usage.Output, plainShape: plainInput, argsShape: usage.Input}

// object is the plan of a named object type.
type object struct {
	*schema.Object
	namespace *namespace
	use       usage.Use
	// interfaces names each shape that is used, and defaulters the function that fills in its defaults.
	interfaces, defaulters [shapeCount]string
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

func (n *namespace) scope(sh shape) *naming.Scope {
	if sh == outputShape {
		return n.output
	}
	return n.input
}

// roots calls visit with all that the package's resources, functions and configuration declare.
func (s *sdk) roots(visit func(*schema.Decl, []*schema.Property, usage.Use)) {
	provider := &s.pkg.Provider.Decl
	visit(provider, s.pkg.Config, usage.Output)
	for _, r := range append([]*schema.Resource{s.pkg.Provider}, s.pkg.Resources...) {
		if r.IsOverlay {
			continue
		}
		visit(&r.Decl, r.Inputs, usage.Input)
		visit(&r.Decl, r.Outputs, usage.Output)
		if r.State != nil {
			visit(&r.Decl, r.State.Properties, usage.Input)
		}
	}
	for _, f := range s.pkg.Functions {
		var origin usage.Use
		if f.IsOverlay && !f.IsMethod {
			origin = byOverlay
		}
		if f.Inputs != nil {
			visit(&f.Decl, f.Inputs.Properties, origin|inputUse(f))
		}
		if f.Outputs != nil {
			visit(&f.Decl, f.Outputs.Properties, origin|usage.Output)
		}
		if f.Returns != nil {
			visit(&f.Decl, []*schema.Property{{Pos: f.Pos, Type: f.Returns}}, origin|usage.Output)
		}
	}
}

func inputUse(f *schema.Function) usage.Use {
	use := plainInput
	if hasOutputForm(f) {
		use |= usage.Input | outputFormInput
	}
	if f.IsMethod {
		use |= usage.Input
	} else if len(f.Positional) > 0 {
		use |= usage.Output // Pulumi's generator gives parameters the output types.
	}
	return use
}

func (s *sdk) planTypes() {
	all := make([]object, len(s.pkg.Objects))
	s.objects = make(map[*schema.Object]*object, len(all))
	for i, decl := range s.pkg.Objects {
		all[i].Object = decl
		s.objects[decl] = &all[i]
	}
	enums := s.planUses()
	for i := range all {
		// Pulumi's generator exports such a type's module, even if that leaves it empty.
		if o := &all[i]; o.use&outputFormInput != 0 {
			if m := s.moduleOf(&o.Decl); s.only.Has(&o.Decl) {
				m.keep()
			}
		}
	}
	s.planEnums(enums)
	defaults := s.objectsWithDefaults()
	s.planNamespaces(all, defaults)
	for _, sh := range []shape{outputShape, plainShape, argsShape} {
		for i := range all {
			s.planInterface(&all[i], sh)
		}
	}
	for i := range all {
		if defaults[all[i].Object] {
			all[i].planDefaulters()
		}
	}
}

// planUses records how each object is used, and returns the enums that generated code refers to.
// An overlay is left to its author, unless generated code would not compile without it.
func (s *sdk) planUses() map[*schema.Enum]bool {
	enums := map[*schema.Enum]bool{}
	walker := usage.Walker{Visit: func(t *schema.Type, use usage.Use) usage.Use {
		use &^= usage.Optional
		if t.Kind == schema.KindEnum && use&byOverlay == 0 {
			enums[t.Enum] = true
		}
		if t.Kind != schema.KindObject {
			return use
		}
		if o := s.objects[t.Object]; o != nil && (!o.IsOverlay || use&byOverlay == 0) {
			use &^= byOverlay
			o.use |= use
		}
		return use
	}}
	s.roots(func(_ *schema.Decl, properties []*schema.Property, use usage.Use) { walker.Properties(properties, use) })
	return enums
}

func (s *sdk) planNamespaces(all []object, defaults map[*schema.Object]bool) {
	// A namespace that holds a function is a variable too, which must not hide one of the host's.
	holdsCode := map[string]bool{}
	for decl := range defaults {
		for _, element := range s.namespacePath(&decl.Decl) {
			holdsCode[element] = true
		}
	}
	s.namespace = newNamespace("", "")
	paths := map[string][]string{}
	for i := range all {
		o := &all[i]
		selected := s.only.Has(&o.Decl)
		s.hasTypes = s.hasTypes || selected
		if paths[o.Module] == nil {
			paths[o.Module] = s.namespacePath(&o.Decl)
		}
		n, selected := s.namespace, selected && (!o.IsOverlay || o.use != 0)
		for _, element := range paths[o.Module] {
			if holdsCode[element] && isHostName(element) {
				element = "_" + element + "_"
			}
			if n.children[element] == nil {
				n.children[element] = newNamespace(element, n.prefix+element+".")
			}
			n = n.children[element]
			n.kept = n.kept || selected
		}
		if o.namespace = n; selected {
			n.objects = append(n.objects, o)
		}
	}
}

// namespacePath keeps the module's case, unlike its folder.
func (s *sdk) namespacePath(decl *schema.Decl) []string {
	elements := strings.FieldsFunc(s.modulePath(decl), func(r rune) bool { return r == '/' || r == '.' })
	for i, element := range elements {
		elements[i] = moduleIdentifier(element)
	}
	return elements
}

func (s *sdk) planInterface(o *object, sh shape) {
	if o.use&shapeUses[sh] == 0 {
		return
	}
	name := typeName(o.Name())
	if sh == argsShape && (!s.isLegacy() || o.use&outputFormInput != 0) {
		name += "Args"
	} else if sh == argsShape && o.use&plainInput != 0 {
		// Both shapes want the bare name. This one accepts all that the other does.
		o.interfaces[argsShape] = o.interfaces[plainShape]
		return
	}
	o.interfaces[sh] = o.namespace.scope(sh).Claim(name)
	if o.interfaces[sh] != name {
		s.diagnostics.Warnf(o.Pos, "%q is exported as %s in TypeScript, because %s is taken", o.Token, o.interfaces[sh], name)
	}
}

// declares reports whether the object has an interface of its own in a shape.
func (o *object) declares(sh shape) bool {
	return o.interfaces[sh] != "" && (sh != plainShape || o.interfaces[sh] != o.interfaces[argsShape])
}

func (o *object) planDefaulters() {
	for sh := range shapeCount {
		if !o.declares(sh) {
			continue
		}
		o.defaulters[sh] = o.namespace.scope(sh).Claim(valueName(o.interfaces[sh]) + "ProvideDefaults")
	}
	if !o.declares(plainShape) && o.interfaces[plainShape] != "" {
		o.defaulters[plainShape] = o.defaulters[argsShape]
	}
}
