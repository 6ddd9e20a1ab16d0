package typescript

import (
	"cmp"

	"github.com/sdkloom/sdkloom/internal/model/usage"
	"github.com/sdkloom/sdkloom/schema"
)

// external is the SDK of a package that the schema refers to.
type external struct {
	*sdk
	npmName string
}

func npmName(pkg *schema.Package) string {
	return cmp.Or(pkg.NodeJS.PackageName, usualNPMName(pkg.Namespace, pkg.Name))
}

func usualNPMName(namespace, name string) string {
	return "@" + cmp.Or(namespace, "pulumi") + "/" + name
}

// importName returns the npm package that holds a dependency's SDK.
// The schema's own word on that outranks the dependency's.
func (s *sdk) importName(dependency *schema.Package) string {
	if name := s.pkg.NodeJS.ProviderNameToModuleName[dependency.Name]; name != "" {
		return name
	}
	if usual := "@pulumi/" + dependency.Name; s.declaresDependency(usual) {
		return usual
	}
	return npmName(dependency)
}

func (s *sdk) declaresDependency(name string) bool {
	options := &s.pkg.NodeJS
	return cmp.Or(options.Dependencies[name], options.PeerDependencies[name], options.DevDependencies[name]) != ""
}

// planReferences settles what only the package being generated needs, and not its dependencies.
func (s *sdk) planReferences() {
	for _, dependency := range s.pkg.Dependencies {
		s.externals[dependency] = &external{newSDK(dependency, nil, nil), s.importName(dependency)}
	}
	s.planReplaceOnChanges()
	s.warnOfLooseTypes()
}

// findInterface returns the plan of an object, and the shape that stands for the wanted one in the
// file of a resource or a function, or else in a file of types, where from is nil.
// Another package's SDK has only the shapes that it uses itself, so there may be none.
func (s *sdk) findInterface(decl *schema.Object, wanted shape, from *schema.Decl) (*object, shape) {
	owner := s
	if e := s.externals[decl.Package]; e != nil {
		owner = e.sdk
	}
	o := owner.objects[decl]
	if o == nil {
		return nil, wanted
	}
	choices := [...]shape{wanted, plainShape, outputShape}
	if wanted == argsShape && owner.isLegacy() && (owner != s || from != nil && s.modulePath(from) != s.modulePath(&decl.Decl)) {
		// Outside a type's own module, Pulumi's generator refers to it by the bare name.
		choices[0], choices[1] = plainShape, argsShape
	}
	for _, sh := range choices {
		if o.interfaces[sh] != "" {
			return o, sh
		}
	}
	return nil, wanted
}

// findClass returns the plan of a resource, or nil if no module exports its class.
func (s *sdk) findClass(decl *schema.Resource) *resource {
	if owner := s.externals[decl.Package]; owner != nil {
		return owner.resources[decl]
	}
	if r := s.resources[decl]; r != nil && (r.generated || r.IsOverlay && len(r.module.overlays) > 0) {
		return r
	}
	return nil
}

// warnOfLooseTypes reports each reference that cannot be given its own type.
func (s *sdk) warnOfLooseTypes() {
	suspect := len(s.externals) > 0
	for _, r := range s.pkg.Resources {
		suspect = suspect || r.IsOverlay
	}
	if !suspect {
		return
	}
	var at schema.Pos
	walker := usage.Walker{
		BeforeProperty: func(p *schema.Property, use usage.Use) usage.Use {
			at = p.Pos
			return use
		},
		Visit: func(t *schema.Type, use usage.Use) usage.Use {
			if use &^= usage.Optional; use == 0 {
				return 0
			}
			return s.checkReference(at, t, use)
		},
	}
	s.roots(func(decl *schema.Decl, properties []*schema.Property, use usage.Use) {
		if use&byOverlay == 0 && (decl == &s.pkg.Provider.Decl || s.only.Has(decl)) {
			walker.Properties(properties, use)
		}
	})
}

// checkReference returns the use of what is inside t, which is none in another package.
func (s *sdk) checkReference(at schema.Pos, t *schema.Type, use usage.Use) usage.Use {
	if t.Kind == schema.KindResource && t.Resource.IsOverlay && s.findClass(t.Resource) == nil {
		s.diagnostics.Warnf(at, "%q is an overlay that --overlays does not hold, so any resource is accepted here", t.Resource.Token)
	}
	if t.Kind != schema.KindObject || s.objects[t.Object] != nil {
		return use
	}
	for sh := range shapeCount {
		if o, _ := s.findInterface(t.Object, sh, nil); o == nil && use&shapeUses[sh] != 0 {
			s.diagnostics.Warnf(at, "the TypeScript SDK of %q does not export %q for this use, so its type here is any", t.Object.Package.Name, t.Object.Token)
		}
	}
	return 0
}
