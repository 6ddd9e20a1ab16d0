package render

import (
	"slices"
	"strconv"

	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/internal/model"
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

func (s *Viewer) registryView(decls []*plan.Decl) *registryView {
	view := &registryView{}
	for _, d := range decls {
		s.Use(plan.LibInternal)
		s.register(view, d)
		for _, method := range d.Methods {
			s.register(view, method)
		}
	}
	if s.Home.Dir == "" {
		for _, dependency := range slices.Compact(slices.Sorted(slices.Values(s.Plan.Options.InternalDependencies))) {
			s.ImportForEffect(dependency)
		}
	}
	return view
}

func (s *Viewer) register(view *registryView, d *plan.Decl) {
	for _, v := range d.Variants {
		if !s.Edition.Declares(d, v) {
			continue
		}
		view.Outputs = append(view.Outputs, d.Declared(d.OutputRole(v.Wrapping)))
		if v.Input && !s.Edition.Generic && !s.Plan.Options.DisableInputTypeRegistrations {
			view.Inputs = append(view.Inputs, registeredInput{d.Declared(plan.InputRole(v.Wrapping)), s.acceptedType(d, v.Wrapping)})
		}
	}
	if d.Kind == model.Resource {
		view.Resources = append(view.Resources, registeredResource{strconv.Quote(d.Token), d.Declared(plan.RoleItself)})
	}
}
