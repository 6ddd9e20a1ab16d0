package plan

import (
	"cmp"
	"strconv"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// Each path here is dotted, and leads from the root of the package. That of another package starts with its name in quotes.

// VariantsPath returns the path of the namespace that has all interfaces of one variant.
func (s *Plan) VariantsPath(v Variant) string {
	if v == OutputVariant {
		return s.TypesName + ".output"
	}
	return s.TypesName + ".input"
}

// EnumsPath returns the path of the namespace that has all enums.
func (s *Plan) EnumsPath() string { return s.TypesName + ".enums" }

// ownerOf returns the plan of a package, and what its paths start with.
func (s *Plan) ownerOf(pkg *schema.Package) (owner *Plan, prefix string) {
	if e := s.externals[pkg]; e != nil {
		return e.Plan, strconv.Quote(e.npmName) + "."
	}
	return s, ""
}

// InterfacePath returns "" if an object has no interface for the use. From is as for [Plan.FindInterface].
func (s *Plan) InterfacePath(decl *schema.Object, wanted Variant, from *model.Decl) string {
	o, v := s.FindInterface(decl, wanted, from)
	if o == nil {
		return ""
	}
	owner, prefix := s.ownerOf(decl.Package)
	return prefix + owner.VariantsPath(v) + "." + o.Namespace.Prefix + o.Interfaces[v]
}

// EnumPath returns "" for an enum that no SDK declares.
func (s *Plan) EnumPath(decl *schema.Enum) string {
	owner, prefix := s.ownerOf(decl.Package)
	e := owner.enums[decl]
	if e == nil || owner != s && decl.IsOverlay {
		return ""
	}
	return prefix + owner.EnumsPath() + "." + e.module.Qualify(e.Name.Name)
}

// ClassPath returns the path of a resource's class, or of the runtime's class that stands for it.
func (s *Plan) ClassPath(decl *schema.Resource) string {
	r := s.findClass(decl)
	if name := runtimeClass(decl); name != "" || r == nil {
		return "pulumi." + cmp.Or(name, "Resource")
	}
	_, prefix := s.ownerOf(decl.Package)
	return prefix + r.module.Qualify(r.Class.Name)
}

// runtimeClass returns "" for a resource that is not the runtime's own.
func runtimeClass(decl *schema.Resource) string {
	switch {
	case !model.IsRuntime(decl.Package):
		return ""
	case decl.IsProvider:
		return "ProviderResource"
	}
	return decl.Name()
}
