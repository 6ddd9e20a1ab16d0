package golang

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/usage"
	"github.com/sdkloom/sdkloom/schema"
)

type declKind uint8

const (
	objectDecl declKind = iota
	enumDecl
	resourceDecl
	functionDecl
	methodDecl
	configDecl
)

// origin is the kind as pins and messages spell it.
func (k declKind) origin() string {
	return [...]string{"type", "type", "resource", "function", "function", "config"}[k]
}

// decl is one thing in the schema, and the family of Go symbols that it becomes.
type decl struct {
	kind   declKind
	source *schema.Decl
	plan   *plan
	module *module

	// One of these is set, by kind.
	object   *schema.Object
	enum     *schema.Enum
	resource *schema.Resource
	function *schema.Function
	variable *schema.Property

	// An object's properties are its outputs. A record is nil where the schema has none.
	inputs, outputs, state *record
	// methods are declared with their owner, and have no place of their own in a module.
	methods []*decl
	owner   *decl
	// deps are the declarations of this package that the code mentions.
	deps []*decl
	// standsIn is set for an overlay that is generated all the same.
	standsIn bool

	variants  []variant
	forms     []form
	constants []constant
	// replaceOnChanges holds the paths of a resource's properties whose change replaces it.
	replaceOnChanges []string
	// deepCollections holds the places of the properties whose types only newer runtimes have.
	deepCollections []schema.Pos
	// stem is what the names of the symbols are made from, unless they had to give way.
	stem string
	// customary is the stem that Pulumi's generator would choose.
	customary string
	symbols   []symbol
	pins      map[string]string

	home *goPackage
	// prefix is put before each symbol in a home where another module has the same name.
	prefix string
}

// record is a list of properties that becomes a struct.
type record struct {
	properties []*schema.Property
	fields     []field
	// hasDefaults is set if the struct has a method that fills in defaults, and defaults is its name.
	hasDefaults bool
	defaults    string
}

func (d *decl) isCustomResource() bool {
	return d.kind == resourceDecl && !d.resource.IsProvider && !d.resource.IsComponent
}

// declare makes a declaration of everything in the schema.
func (p *plan) declare() {
	pkg := p.pkg
	p.bySchema = make(map[*schema.Decl]*decl, len(pkg.Objects)+len(pkg.Enums)+len(pkg.Resources)+len(pkg.Functions))
	modules := moduleIndex{plan: p, byName: map[moduleKey]*module{}, byDir: map[string]*module{}}
	modules.find("", resourceDecl, pkg.Pos)
	add := func(d *decl) {
		d.plan, d.module = p, modules.find(d.source.Module, d.kind, d.source.Pos)
		d.pins = p.pinned[pinOwner{d.kind.origin(), d.source.Token}]
		d.module.decls = append(d.module.decls, d)
		p.decls = append(p.decls, d)
		p.bySchema[d.source] = d
	}
	replacements := usage.NewReplacements(pkg)
	for _, r := range slices.Concat([]*schema.Resource{pkg.Provider}, pkg.Resources) {
		d := declareResource(r)
		d.replaceOnChanges = replacements.Paths(r, &p.diagnostics)
		add(d)
		for _, m := range r.Methods {
			p.declareMethod(d, m)
		}
	}
	for _, f := range pkg.Functions {
		if !f.IsMethod {
			add(declareFunction(f))
		}
	}
	for _, o := range pkg.Objects {
		add(&decl{kind: objectDecl, source: &o.Decl, object: o, outputs: &record{properties: o.Properties}})
	}
	for _, e := range pkg.Enums {
		add(&decl{kind: enumDecl, source: &e.Decl, enum: e, constants: declareConstants(e)})
	}
	for _, v := range pkg.Config {
		source := &schema.Decl{Pos: v.Pos, Package: pkg, Token: v.Name, Module: "config"}
		add(&decl{kind: configDecl, source: source, variable: v})
	}
	slices.SortFunc(p.modules, func(a, b *module) int { return strings.Compare(a.front.dir, b.front.dir) })
}

func declareResource(r *schema.Resource) *decl {
	d := &decl{kind: resourceDecl, source: &r.Decl, resource: r}
	d.inputs, d.outputs = &record{properties: r.Inputs}, &record{properties: r.Outputs}
	if d.isCustomResource() {
		d.state = &record{}
		if r.State != nil {
			d.state.properties = r.State.Properties
		}
	}
	return d
}

func declareFunction(f *schema.Function) *decl {
	d := &decl{kind: functionDecl, source: &f.Decl, function: f}
	if f.Inputs != nil {
		d.inputs = &record{properties: f.Inputs.Properties}
	}
	if f.Outputs != nil {
		d.outputs = &record{properties: f.Outputs.Properties}
	} else if f.Returns != nil && f.Returns.Kind == schema.KindObject {
		d.outputs = &record{properties: f.Returns.Object.Properties}
	}
	return d
}

// plainResultName is the property in which a provider returns a method's plain value.
const plainResultName = "res"

func (p *plan) declareMethod(owner *decl, m *schema.Method) {
	d := declareFunction(m.Function)
	d.kind, d.plan, d.owner, d.module = methodDecl, p, owner, owner.module
	d.pins = p.pinned[pinOwner{d.kind.origin(), d.source.Token}]
	if d.inputs != nil {
		d.inputs.properties = slices.DeleteFunc(slices.Clone(d.inputs.properties), func(p *schema.Property) bool {
			return p.Name == "__self__"
		})
		if len(d.inputs.properties) == 0 {
			d.inputs = nil
		}
	}
	if d.returnsPlainValue() {
		result := &schema.Property{Pos: m.Pos, Name: plainResultName, Type: m.Function.Returns, Required: true}
		d.outputs = &record{properties: []*schema.Property{result}}
	}
	owner.methods = append(owner.methods, d)
	p.decls = append(p.decls, d)
}

func (d *decl) returnsPlain() bool {
	f := d.function
	return d.kind == methodDecl && (f.PlainResult || f.Returns != nil && f.Returns.Plain)
}

func (d *decl) returnsPlainValue() bool {
	return d.returnsPlain() && d.function.Returns != nil && d.function.Returns.Kind != schema.KindObject
}

// returnsValue reports whether a function's result is something other than an object.
func (d *decl) returnsValue() bool {
	return d.kind == functionDecl && d.outputs == nil && d.function.Returns != nil
}

// isWritten reports whether the SDK holds code for the declaration.
func (d *decl) isWritten() bool {
	if d.owner != nil {
		return d.owner.isWritten()
	}
	if d.standsIn {
		return true
	}
	if d.kind == resourceDecl && d.resource.IsProvider {
		parameterization := d.plan.pkg.Parameterization
		return parameterization == nil || !parameterization.Extension
	}
	return !d.source.IsOverlay
}

// link finds the dependencies of each declaration. A method's are its resource's.
func (p *plan) link(hasOverlays bool) {
	pending := slices.DeleteFunc(slices.Clone(p.decls), func(d *decl) bool { return !d.isWritten() })
	warned := map[*decl]bool{}
	for i := 0; i < len(pending); i++ {
		d := pending[i]
		user := cmp.Or(d.owner, d)
		for _, t := range d.types() {
			dep := p.named(leafOf(t))
			if dep == nil || dep.plan != p {
				continue
			}
			user.deps = append(user.deps, dep)
			if !dep.isWritten() && !warned[dep] {
				warned[dep] = true
				if p.standIn(dep, d, hasOverlays) {
					pending = append(append(pending, dep), dep.methods...)
				}
			}
		}
	}
}

// types lists the types of the declaration's properties, and of its result.
func (d *decl) types() []*schema.Type {
	var types []*schema.Type
	for _, r := range d.namedRecords {
		types = slices.Grow(types, len(r.properties))
		for _, property := range r.properties {
			types = append(types, property.Type)
		}
	}
	if d.returnsValue() {
		types = append(types, d.function.Returns)
	}
	return types
}

// standIn decides to generate an overlay that generated code uses, unless its author may have written it.
func (p *plan) standIn(overlay, user *decl, hasOverlays bool) bool {
	languages := overlay.source.OverlayLanguages
	overlay.standsIn = !hasOverlays || !overlay.source.IsOverlay || len(languages) > 0 && !slices.Contains(languages, "go")
	if overlay.standsIn {
		p.diagnostics.Warnf(overlay.source.Pos, "%q is generated after all, since %q uses it; to write it by hand, use --overlays",
			overlay.source.Token, user.source.Token)
	}
	return overlay.standsIn
}
