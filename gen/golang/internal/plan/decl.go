package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// Decl is a declaration of the model, and the family of Go symbols that it becomes.
type Decl struct {
	*model.Decl
	plan *Plan

	// These take the place of the model's, and add Go's names.
	module                 *Module
	Inputs, Outputs, State *Struct
	Methods                []*Decl
	Owner                  *Decl

	// deps are the declarations of this package that the code mentions.
	deps []*Decl
	// deepCollections holds the places of the properties whose types only newer runtimes have.
	deepCollections []schema.Pos

	Variants  []Variant
	Forms     []Form
	Constants []Constant
	// stem is what the names of the symbols are made from, unless they had to give way.
	stem string
	// customary is the stem that Pulumi's generator would choose.
	customary string
	symbols   []symbol

	home *Package
	// Prefix is put before each symbol in a home where another module has the same name.
	Prefix string
}

// Struct is a list of properties that becomes a struct.
type Struct struct {
	*model.PropertyList
	Fields []Field
	// HasDefaults is set if the struct has a method that fills in defaults, and defaults is its name.
	HasDefaults bool
	Defaults    string
}

func structureOf(list *model.PropertyList) *Struct {
	if list == nil {
		return nil
	}
	return &Struct{PropertyList: list}
}

// declare puts each declaration of the model in a Go module.
func (p *Plan) declare() {
	all, modules := make([]Decl, len(p.SDK.Decls)), p.findModules()
	p.Decls = make([]*Decl, len(all))
	for i, declared := range p.SDK.Decls {
		d := &all[i]
		*d = Decl{
			Decl: declared, plan: p, module: modules[declared.In],
			Inputs: structureOf(declared.Inputs), Outputs: structureOf(declared.Outputs), State: structureOf(declared.State),
		}
		p.Decls[i] = d
		if declared.Owner != nil {
			d.Owner = p.Decls[declared.Owner.Index]
			d.Owner.Methods = append(d.Owner.Methods, d)
		} else {
			d.module.decls = append(d.module.decls, d)
		}
		if d.Kind == model.Enum {
			d.Constants = declareConstants(d.Enum)
		}
	}
	slices.SortFunc(p.Modules, func(a, b *Module) int { return strings.Compare(a.Front.Dir, b.Front.Dir) })
}

// link finds the dependencies of each declaration. A method's are its resource's.
func (p *Plan) link() {
	pending := slices.DeleteFunc(slices.Clone(p.Decls), func(d *Decl) bool { return !d.IsGenerated() })
	for i := 0; i < len(pending); i++ {
		d := pending[i]
		user := cmp.Or(d.Owner, d)
		for _, t := range d.types() {
			dep := p.Named(leafOf(t))
			if dep == nil || dep.plan != p {
				continue
			}
			user.deps = append(user.deps, dep)
			if p.Need(dep.Decl) {
				p.diagnostics.Warnf(dep.Pos, "%q is generated after all, since %q uses it; to write it by hand, use --overlays", dep.Token, d.Token)
				pending = append(append(pending, dep), dep.Methods...)
			}
		}
	}
}

// types lists the types of the declaration's properties, and of its result.
func (d *Decl) types() []*schema.Type {
	var types []*schema.Type
	for _, r := range d.Structs {
		types = slices.Grow(types, len(r.Properties))
		for _, property := range r.Properties {
			types = append(types, property.Type)
		}
	}
	if d.ReturnsValue() {
		types = append(types, d.Call.Function.Returns)
	}
	return types
}

// visitDeps calls enter for each declaration that those in from depend on, and goes on from
// the ones for which it returns true. It must return true only once for each.
func visitDeps(from []*Decl, enter func(*Decl) bool) {
	pending := slices.Clone(from)
	for len(pending) > 0 {
		d := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, dep := range d.deps {
			if enter(dep) {
				pending = append(pending, dep)
			}
		}
	}
}
