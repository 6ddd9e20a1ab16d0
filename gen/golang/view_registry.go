package golang

import (
	"slices"
	"strconv"
)

// registryView is what a package tells the runtime when it is imported.
type registryView struct {
	Inputs    []registeredInput
	Outputs   []string
	Resources []registeredResource
}

type (
	registeredInput    struct{ Interface, Type string }
	registeredResource struct{ Token, Type string }
)

func (d *decl) isRegisteredIn(e *edition) bool {
	return slices.ContainsFunc(d.variants, func(v variant) bool { return e.declares(d, v) })
}

func (s *source) registryView(decls []*decl) *registryView {
	view := &registryView{}
	for _, d := range decls {
		s.use(libInternal)
		s.register(view, d)
		for _, method := range d.methods {
			s.register(view, method)
		}
	}
	if s.home.dir == "" {
		for _, dependency := range slices.Compact(slices.Sorted(slices.Values(s.plan.options.InternalDependencies))) {
			s.imports = append(s.imports, importView{"_", strconv.Quote(dependency)})
		}
	}
	return view
}

func (s *source) register(view *registryView, d *decl) {
	for _, v := range d.variants {
		if !s.edition.declares(d, v) {
			continue
		}
		view.Outputs = append(view.Outputs, d.declared(d.outputRole(v.shape)))
		if v.input && !s.edition.generic && !s.plan.options.DisableInputTypeRegistrations {
			view.Inputs = append(view.Inputs, registeredInput{d.declared(v.shape + "Input"), s.acceptedType(d, v.shape)})
		}
	}
	if d.kind == resourceDecl {
		view.Resources = append(view.Resources, registeredResource{strconv.Quote(d.source.Token), d.declared("")})
	}
}
