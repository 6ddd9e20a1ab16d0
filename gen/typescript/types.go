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
func (f *source) types(variants ...variant) *typesView {
	f.declareNamespace(f.namespace, variants)
	root := f.namespaceOf(f.namespace, "", variants)
	return &typesView{f.sortedImports(), root}
}

// declareNamespace declares the names at every depth, since each would hide an import from its neighbours.
func (f *source) declareNamespace(n *namespace, variants []variant) {
	f.declare(n.name)
	for _, o := range n.objects {
		for _, v := range variants {
			f.declare(o.interfaces[v], o.defaulters[v])
		}
	}
	for _, child := range n.children {
		f.declareNamespace(child, variants)
	}
}

func (f *source) namespaceOf(n *namespace, indent string, variants []variant) *namespaceView {
	view := &namespaceView{Name: n.name}
	for _, o := range n.objects {
		for _, v := range variants {
			if o.declares(v) {
				view.Objects = append(view.Objects, f.objectOf(o, indent, v))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(n.children)) {
		if n.children[name].kept {
			child := f.namespaceOf(n.children[name], indent+indentation, variants)
			child.Indent = indent
			view.Children = append(view.Children, child)
		}
	}
	return view
}

func (f *source) objectOf(o *object, indent string, v variant) objectView {
	required := o.Object.NodeJS.RequiredInputs
	if v == outputVariant {
		required = o.Object.NodeJS.RequiredOutputs
	}
	view := objectView{Interface: f.interfaceOf(indent, o.interfaces[v], o.Object.Properties, v, required), Defaulter: o.defaulters[v]}
	view.Interface.Doc = f.doc(indent, o.Description, o.Deprecation)
	f.size += len(view.Interface.Doc) + len(view.Interface.Name) + 2*len(indent) + 24
	if view.Defaulter == "" {
		return view
	}
	for _, p := range o.Object.Properties {
		given, required := access("given", p.Name), isRequired(p, required)
		value := f.withDefault(f.withNestedDefaults(given, p, v, isWrapped(p.Type, v), required), p)
		if required && p.HasDefault() && p.Default == nil {
			value += "!" // The environment may have no value either.
		}
		if value != given {
			view.Defaults = append(view.Defaults, newEntry(p.Name, value))
		}
	}
	return view
}
