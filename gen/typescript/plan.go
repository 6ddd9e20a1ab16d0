package typescript

import (
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/folder/overlays"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/schema"
)

// sdk is the plan of one package. Rendering only reads it.
type sdk struct {
	pkg         *schema.Package
	only        *gen.Selection
	target      model.Target
	diagnostics schema.Diagnostics

	root      *module
	modules   map[string]*module // by the schema's name for each
	resources map[*schema.Resource]*resource
	enums     map[*schema.Enum]*enum
	objects   map[*schema.Object]*object
	namespace *namespace // of types/input.ts and types/output.ts
	hasTypes  bool
	externals map[*schema.Package]*external
}

type resource struct {
	*schema.Resource
	module      *module
	path        string
	class       binding
	args, state string
	methods     []*method
	// generated is false for an overlay, and for what --only leaves out.
	generated        bool
	replaceOnChanges []string
}

type function struct {
	*schema.Function
	module *module
	path   string
	// Each is empty if the function has no such form or interface.
	direct, output           binding
	args, outputArgs, result string
}

type enum struct {
	*schema.Enum
	module *module
	name   binding
}

// variable is a configuration variable.
type variable struct {
	*schema.Property
	name binding
}

// newSDK gives out the names in order of merit: modules, then what the schema names,
// then what is derived from those names. The selection changes none of them.
func newSDK(pkg *schema.Package, only *gen.Selection, handWritten []overlays.File) *sdk {
	s := &sdk{
		pkg: pkg, only: only, root: newModule(nil, "", "").keep(), modules: map[string]*module{},
		resources: make(map[*schema.Resource]*resource, len(pkg.Resources)+1),
		enums:     make(map[*schema.Enum]*enum, len(pkg.Enums)),
		externals: map[*schema.Package]*external{},
	}
	s.planModules(handWritten)
	s.planVariables()
	resources, functions := s.planResources(), s.planFunctions()
	for _, r := range resources {
		s.planResourceInterfaces(r)
	}
	for _, f := range functions {
		f.planInterfaces()
	}
	s.planTypes()
	return s
}

// isKubernetes reports the compatibility mode in which nothing is required and nothing is absent.
func (s *sdk) isKubernetes() bool { return s.pkg.NodeJS.Compatibility == "kubernetes20" }

// isLegacy reports a compatibility mode in which input types do without the suffix Args.
func (s *sdk) isLegacy() bool { return s.isKubernetes() || s.pkg.NodeJS.Compatibility == "tfbridge20" }

func (s *sdk) hasProvider() bool {
	return s.pkg.Parameterization == nil || !s.pkg.Parameterization.Extension
}

func (s *sdk) hasVariables() bool { return len(s.pkg.Config) > 0 && !s.isKubernetes() }

// modulePath applies language.nodejs.moduleToPackage.
func (s *sdk) modulePath(decl *schema.Decl) string {
	if mapped, ok := s.pkg.NodeJS.ModuleToPackage[decl.Module]; ok {
		return mapped
	}
	return decl.Module
}

func (s *sdk) moduleOf(decl *schema.Decl) *module {
	if s.modules[decl.Module] == nil {
		s.modules[decl.Module] = s.root.descend(s.modulePath(decl))
	}
	return s.modules[decl.Module]
}

func (s *sdk) planModules(handWritten []overlays.File) {
	s.root.files.Take(utilitiesFile)
	if len(s.pkg.Objects)+len(s.pkg.Enums) > 0 {
		s.root.exports.Take("types")
	}
	if s.hasVariables() {
		s.root.descend("config").keep().files.Take(variablesFile)
	}
	for _, r := range s.pkg.Resources {
		s.moduleOf(&r.Decl)
	}
	for _, f := range s.pkg.Functions {
		if !f.IsMethod {
			s.moduleOf(&f.Decl)
		}
	}
	for _, e := range s.pkg.Enums {
		s.moduleOf(&e.Decl)
	}
	s.planOverlays(handWritten)
}

// claim binds a name from the schema, and tells the author if it had to change.
func (s *sdk) claim(scope *naming.Scope, name string, pos schema.Pos, origin string) binding {
	b := claimBinding(scope, name)
	if b.Name != name {
		s.diagnostics.Warnf(pos, "%q is exported as %s in TypeScript, because %s is taken", origin, b.Name, name)
	}
	return b
}

func (s *sdk) planVariables() {
	if !s.hasVariables() {
		return
	}
	m := s.root.descend("config")
	for _, p := range s.pkg.Config {
		m.variables = append(m.variables, variable{p, s.claim(m.exports, propertyIdentifier(p.Name), p.Pos, p.Name)})
	}
}

func (s *sdk) planResources() []*resource {
	var planned []*resource
	add := func(decl *schema.Resource, m *module, name string, selected bool) {
		r := &resource{Resource: decl, module: m, class: binding{name, name}}
		s.resources[decl] = r
		if decl.IsOverlay {
			return
		}
		r.class, r.path = s.claim(m.exports, name, decl.Pos, decl.Token), m.claimFile(name)
		planned = append(planned, r)
		if r.generated = selected; selected {
			m.keep()
			m.resources = append(m.resources, r)
		}
	}
	if s.hasProvider() {
		add(s.pkg.Provider, s.root, "Provider", true)
	}
	for _, r := range s.pkg.Resources {
		add(r, s.moduleOf(&r.Decl), typeName(r.Name()), s.only.Has(&r.Decl))
	}
	return planned
}

func (s *sdk) planResourceInterfaces(r *resource) {
	r.args = r.module.exports.Claim(r.class.Name + "Args")
	if r.State != nil {
		r.state = r.module.exports.Claim(r.class.Name + "State")
	}
	s.planMethods(r)
}

func (s *sdk) planFunctions() []*function {
	var planned []*function
	for _, decl := range s.pkg.Functions {
		if decl.IsMethod {
			continue
		}
		m, selected := s.moduleOf(&decl.Decl), s.only.Has(&decl.Decl)
		if selected {
			m.keep()
		}
		if decl.IsOverlay {
			continue
		}
		f := &function{Function: decl, module: m, path: m.claimFile(decl.Name())}
		f.direct = s.claim(m.exports, valueName(decl.Name()), decl.Pos, decl.Token)
		planned = append(planned, f)
		if selected {
			m.functions = append(m.functions, f)
		}
	}
	return planned
}

func hasOutputForm(f *schema.Function) bool {
	return f.Outputs != nil || f.Returns != nil || f.OutputOnly
}

func (f *function) planInterfaces() {
	exports, base := f.module.exports, upperFirst(f.direct.Name)
	takesObject := f.Inputs != nil && len(f.Positional) == 0
	if takesObject {
		f.args = exports.Claim(base + "Args")
	}
	if f.Outputs != nil {
		f.result = exports.Claim(base + "Result")
	}
	if hasOutputForm(f.Function) {
		f.output = claimBinding(exports, f.direct.Name+"Output")
		if takesObject && len(f.Inputs.Properties) > 0 {
			f.outputArgs = exports.Claim(base + "OutputArgs")
		}
	}
	if f.OutputOnly {
		f.direct = binding{}
	}
}

// planEnums leaves out an overlay that no generated code needs.
func (s *sdk) planEnums(needed map[*schema.Enum]bool) {
	for _, decl := range s.pkg.Enums {
		m := s.moduleOf(&decl.Decl)
		e := &enum{decl, m, s.claim(m.enumNames, typeName(decl.Name()), decl.Pos, decl.Token)}
		s.enums[decl] = e
		if !s.only.Has(&decl.Decl) || decl.IsOverlay && !needed[decl] {
			continue
		}
		s.hasTypes = true
		m.keep()
		m.enums = append(m.enums, e)
		for ; m != nil; m = m.parent {
			m.hasEnums = true
		}
	}
}
