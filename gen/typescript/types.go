package typescript

import (
	"maps"
	"slices"
)

type typesView struct {
	Imports []*imported
	Root    *namespaceView
}

type namespaceView struct {
	Indent, Name string
	Objects      []objectView
	Children     []*namespaceView
}

type objectView struct {
	Interface *interfaceView
	// Defaulter is empty if nothing in the object has a default.
	Defaulter string
	Defaults  []entry
}

// types builds types/input.ts or types/output.ts.
func (f *source) types(shapes ...shape) *typesView {
	f.declareNamespace(f.namespace, shapes)
	root := f.namespaceOf(f.namespace, "", shapes)
	return &typesView{f.sortedImports(), root}
}

// declareNamespace declares the names at every depth, since each would hide an import from its neighbours.
func (f *source) declareNamespace(n *namespace, shapes []shape) {
	f.declare(n.name)
	for _, o := range n.objects {
		for _, sh := range shapes {
			f.declare(o.interfaces[sh], o.defaulters[sh])
		}
	}
	for _, child := range n.children {
		f.declareNamespace(child, shapes)
	}
}

func (f *source) namespaceOf(n *namespace, indent string, shapes []shape) *namespaceView {
	view := &namespaceView{Name: n.name}
	for _, o := range n.objects {
		for _, sh := range shapes {
			if o.declares(sh) {
				view.Objects = append(view.Objects, f.objectOf(o, indent, sh))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(n.children)) {
		if n.children[name].kept {
			child := f.namespaceOf(n.children[name], indent+indentation, shapes)
			child.Indent = indent
			view.Children = append(view.Children, child)
		}
	}
	return view
}

func (f *source) objectOf(o *object, indent string, sh shape) objectView {
	required := o.NodeJS.RequiredInputs
	if sh == outputShape {
		required = o.NodeJS.RequiredOutputs
	}
	view := objectView{Interface: f.interfaceOf(indent, o.interfaces[sh], o.Properties, sh, required), Defaulter: o.defaulters[sh]}
	view.Interface.Doc = f.doc(indent, o.Description, o.Deprecation)
	f.size += len(view.Interface.Doc) + len(view.Interface.Name) + 2*len(indent) + 24
	if view.Defaulter == "" {
		return view
	}
	for _, p := range o.Properties {
		given, required := access("given", p.Name), isRequired(p, required)
		value := f.withDefault(f.withNestedDefaults(given, p, sh, isWrapped(p.Type, sh), required), p)
		if required && p.HasDefault() && p.Default == nil {
			value += "!" // The environment may have no value either.
		}
		if value != given {
			view.Defaults = append(view.Defaults, newEntry(p.Name, value))
		}
	}
	return view
}
