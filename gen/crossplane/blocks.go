package crossplane

import (
	"github.com/dave/jennifer/jen"

	"github.com/sdkloom/sdkloom/internal/text/gocode"
	"github.com/sdkloom/sdkloom/internal/tf/tfview"
)

// block returns the variable that describes the skeleton to the plugin package.
func (s *skeleton) block() *jen.Statement { return jen.Id("block" + s.name) }

func (r *resource) declareBlocks(file *jen.File) {
	for _, s := range r.skeletons {
		fields := jen.Index().Add(r.flavor.plugin("Field")).CustomFunc(gocode.EachOnItsLine, func(g *jen.Group) {
			for _, f := range s.object.fields {
				g.Values(r.describe(f)...)
			}
		})
		file.Var().Add(s.block()).Op("=").Add(r.flavor.plugin("NewBlock")).Call(fields).Line()
	}
}

// describe returns the members of the field's plugin.Field.
func (r *resource) describe(f *field) []jen.Code {
	members := []jen.Code{gocode.Keyed("Name", jen.Lit(f.Name))}
	if f.goName != "" {
		members = append(members, gocode.Keyed("GoName", jen.Lit(f.goName)))
	}
	members = append(members, gocode.Keyed("Type", ctyType(f.Type, f.object)))
	if f.object != nil {
		members = append(members, gocode.Keyed("Block", f.object.skeleton.block()))
	}
	var flags []jen.Code
	for _, name := range f.flags() {
		flags = append(flags, r.flavor.plugin(name))
	}
	members = append(members, gocode.Keyed("Flags", jen.Union(flags...)))
	if len(f.conflicts) > 0 {
		members = append(members, gocode.Keyed("ConflictsWith", jen.Index().String().ValuesFunc(func(g *jen.Group) {
			for _, name := range f.conflicts {
				g.Lit(name)
			}
		})))
	}
	return members
}

// flags returns the names of the field's plugin.Flags.
func (f *field) flags() []string {
	var names []string
	add := func(name string, set bool) {
		if set {
			names = append(names, name)
		}
	}
	add("Required", f.Required)
	add("Optional", f.Optional)
	add("Computed", f.Computed)
	add("Sensitive", f.secret())
	add("WriteOnly", f.WriteOnly)
	add("NestedBlock", f.IsBlock())
	add("NeverNull", f.Form == tfview.FormGroup)
	add("ExternalName", f.externalName)
	return names
}

var ctyNames = map[tfview.Kind]string{
	tfview.KindDynamic: "DynamicPseudoType", tfview.KindBool: "Bool", tfview.KindInt: "Number", tfview.KindNumber: "Number",
	tfview.KindString: "String", tfview.KindJSON: "String", tfview.KindList: "List", tfview.KindSet: "Set", tfview.KindMap: "Map",
}

// ctyType returns the provider's type, at the bottom of which is leaf, unless that is nil.
func ctyType(t *tfview.Type, leaf *object) jen.Code {
	switch {
	case t.Elem != nil:
		return jen.Qual(ctyPath, ctyNames[t.Kind]).Call(ctyType(t.Elem, leaf))
	case leaf != nil:
		return leaf.skeleton.block().Dot("Type")
	case t.Kind == tfview.KindTuple:
		return jen.Qual(ctyPath, "Tuple").Call(jen.Index().Qual(ctyPath, "Type").ValuesFunc(func(g *jen.Group) {
			for _, elem := range t.Elems {
				g.Add(ctyType(elem, nil))
			}
		}))
	case t.Kind == tfview.KindObject: // inside a tuple
		return jen.Qual(ctyPath, "Object").Call(jen.Map(jen.String()).Qual(ctyPath, "Type").ValuesFunc(func(g *jen.Group) {
			for _, f := range t.Object.Fields {
				g.Lit(f.Name).Op(":").Add(ctyType(f.Type, nil))
			}
		}))
	}
	return jen.Qual(ctyPath, ctyNames[t.Kind])
}
