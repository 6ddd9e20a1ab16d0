package typescript

import (
	"github.com/sdkloom/sdkloom/internal/folder/overlays"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/schema"
)

// sdk is the plan of one package: its model, with names and paths. Rendering only reads it.
type sdk struct {
	*model.SDK
	diagnostics schema.Diagnostics

	root      *module
	modules   map[*model.Module]*module
	resources map[*schema.Resource]*resource
	enums     map[*schema.Enum]*enum
	objects   map[*schema.Object]*object
	namespace *namespace // of types/input.ts and types/output.ts
	hasTypes  bool
	externals map[*schema.Package]*external
}

type resource struct {
	*model.Decl
	module      *module
	path        string
	class       binding
	args, state string
	methods     []*method
}

type function struct {
	*model.Decl
	module *module
	path   string
	// Each is empty if the function has no such form or interface.
	direct, output           binding
	args, outputArgs, result string
}

type enum struct {
	*model.Decl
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
func newSDK(pkg *schema.Package, options model.Options, handWritten []overlays.File) *sdk {
	s := &sdk{
		root: newModule(nil, "", "").keep(), modules: map[*model.Module]*module{},
		resources: make(map[*schema.Resource]*resource, len(pkg.Resources)+1),
		enums:     make(map[*schema.Enum]*enum, len(pkg.Enums)),
		externals: map[*schema.Package]*external{},
	}
	options.Language, options.TypesShareFiles = model.TypeScript, true
	options.ModuleToPackage, options.RespectSchemaVersion = pkg.NodeJS.ModuleToPackage, pkg.NodeJS.RespectSchemaVersion
	options.LiftSingleValueMethodReturns = pkg.NodeJS.LiftSingleValueMethodReturns
	s.SDK = model.New(pkg, options, &s.diagnostics)
	s.FindUsage()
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
func (s *sdk) isKubernetes() bool { return s.Package.NodeJS.Compatibility == "kubernetes20" }

// isLegacy reports a compatibility mode in which input types do without the suffix Args.
func (s *sdk) isLegacy() bool {
	return s.isKubernetes() || s.Package.NodeJS.Compatibility == "tfbridge20"
}

func (s *sdk) hasVariables() bool { return len(s.Package.Config) > 0 && !s.isKubernetes() }

// moduleOf makes a module when it is first needed. Most modules that hold only objects never are.
func (s *sdk) moduleOf(d *model.Decl) *module {
	if d.IsProvider() {
		return s.root
	}
	if s.modules[d.In] == nil {
		s.modules[d.In] = s.root.descend(d.In.Path)
	}
	return s.modules[d.In]
}

func (s *sdk) planModules(handWritten []overlays.File) {
	s.root.files.Take(utilitiesFile)
	if len(s.Package.Objects)+len(s.Package.Enums) > 0 {
		s.root.exports.Take("types")
	}
	if s.hasVariables() {
		s.root.descend(model.ConfigModule).keep().files.Take(variablesFile)
	}
	for _, d := range s.Decls {
		if d.Kind == model.Resource || d.Kind == model.Function || d.Kind == model.Enum {
			s.moduleOf(d)
		}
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
	m := s.root.descend(model.ConfigModule)
	for _, p := range s.Package.Config {
		m.variables = append(m.variables, variable{p, s.claim(m.exports, propertyIdentifier(p.Name), p.Pos, p.Name)})
	}
}

func (s *sdk) planResources() (planned []*resource) {
	for d := range s.OfKind(model.Resource) {
		m, name := s.moduleOf(d), "Provider"
		if !d.IsProvider() {
			name = typeName(d.Name())
		}
		r := &resource{Decl: d, module: m, class: binding{name, name}}
		if s.resources[d.Resource] = r; !d.IsGenerated() {
			continue
		}
		r.class, r.path = s.claim(m.exports, name, d.Pos, d.Token), m.claimFile(name)
		planned = append(planned, r)
		if d.IsSelected() {
			m.keep()
			m.resources = append(m.resources, r)
		}
	}
	return planned
}

func (s *sdk) planResourceInterfaces(r *resource) {
	r.args = r.module.exports.Claim(r.class.Name + "Args")
	if r.Resource.State != nil {
		r.state = r.module.exports.Claim(r.class.Name + "State")
	}
	s.planMethods(r)
}

func (s *sdk) planFunctions() (planned []*function) {
	for d := range s.OfKind(model.Function) {
		m := s.moduleOf(d)
		if d.IsSelected() {
			m.keep()
		}
		if !d.IsGenerated() {
			continue
		}
		f := &function{Decl: d, module: m, path: m.claimFile(d.Name())}
		f.direct = s.claim(m.exports, valueName(d.Name()), d.Pos, d.Token)
		planned = append(planned, f)
		if d.IsSelected() {
			m.functions = append(m.functions, f)
		}
	}
	return planned
}

func (f *function) planInterfaces() {
	exports, base := f.module.exports, upperFirst(f.direct.Name)
	takesObject := f.Inputs != nil && f.Call.Positional == nil
	if takesObject {
		f.args = exports.Claim(base + "Args")
	}
	if f.Call.Function.Outputs != nil {
		f.result = exports.Claim(base + "Result")
	}
	if f.Call.OutputForm {
		f.output = claimBinding(exports, f.direct.Name+"Output")
		if takesObject && len(f.Inputs.Properties) > 0 {
			f.outputArgs = exports.Claim(base + "OutputArgs")
		}
	}
	if !f.Call.DirectForm {
		f.direct = binding{}
	}
}

func (s *sdk) planEnums() {
	for d := range s.OfKind(model.Enum) {
		m := s.moduleOf(d)
		e := &enum{d, m, s.claim(m.enumNames, typeName(d.Name()), d.Pos, d.Token)}
		if s.enums[d.Enum] = e; !d.IsWritten() {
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
