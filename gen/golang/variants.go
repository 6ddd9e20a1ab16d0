package golang

import (
	"slices"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/usage"
	"github.com/sdkloom/sdkloom/schema"
)

// variant is an Output type of a declaration, and perhaps the Input type that goes with it.
type variant struct {
	// shape is "" for the value itself, "Ptr", or collections from the inside out, such as "ArrayMap".
	shape string
	input bool
}

const pointerShape = "Ptr"

func (d *decl) variant(shape string) (variant, bool) {
	i := slices.IndexFunc(d.variants, func(v variant) bool { return v.shape == shape })
	if i < 0 {
		return variant{}, false
	}
	return d.variants[i], true
}

func (d *decl) has(shape string, input bool) bool {
	v, ok := d.variant(shape)
	return ok && (v.input || !input)
}

// add gives the declaration a variant and those that it is built from, and reports whether it is new.
func (d *decl) add(shape string, input bool) bool {
	if d.has(shape, input) {
		return false
	}
	if shape != "" {
		d.add(innerShape(shape), input)
	}
	d.variants = append(slices.DeleteFunc(d.variants, func(v variant) bool { return v.shape == shape }), variant{shape, input})
	if d.kind == enumDecl && shape == "" {
		d.add(pointerShape, input)
	}
	return true
}

// chooseVariants gives each declaration the variants that it has in Pulumi's SDK and had in
// earlier releases, and then any others without which the code would not compile.
func (p *plan) chooseVariants() {
	if model.IsRuntime(p.pkg) {
		return // Its resources have no Input or Output types.
	}
	p.addCustomaryVariants()
	for _, d := range p.decls {
		if d.function != nil && d.outputs != nil {
			p.addResultVariants(d)
		}
		d.addPinnedVariants()
	}
	p.addNeededVariants()
	for _, d := range p.decls {
		slices.SortFunc(d.variants, compareVariants)
	}
}

const (
	// eventual marks an input that takes outputs too, unless it is plain.
	eventual = usage.Custom << iota
	// inCollection marks what an array or a map holds, up to the next object.
	inCollection
)

func (p *plan) addCustomaryVariants() {
	walker := usage.Walker{Visit: p.markUse, BeforeProperty: markPlainObject}
	outputForms := !p.options.DisableFunctionOutputVersions
	for _, d := range p.decls {
		switch d.kind {
		case objectDecl:
			walker.Type(&schema.Type{Kind: schema.KindObject, Object: d.object}, 0)
		case enumDecl:
			walker.Type(&schema.Type{Kind: schema.KindEnum, Enum: d.enum}, 0)
		case resourceDecl:
			p.markResource(&walker, d)
		case functionDecl, methodDecl:
			returns := d.function.Outputs != nil || d.function.Returns != nil
			if outputForms && returns || p.options.GenerateExtraInputTypes {
				markFunction(&walker, d)
			}
		case configDecl:
		}
	}
	if p.options.GenerateExtraInputTypes {
		p.markUnwalkedCollections()
	}
}

func (p *plan) markResource(walker *usage.Walker, d *decl) {
	d.add("", true)
	if p.options.GenerateResourcePtrTypes {
		d.add(pointerShape, true)
	}
	if d.resource.IsProvider {
		walker.Properties(d.inputs.properties, eventual|usage.Optional)
	} else {
		if p.options.GenerateResourceContainerTypes {
			d.add("Array", true)
			d.add("Map", true)
		}
		walker.Properties(d.inputs.properties, eventual)
	}
	walker.Properties(d.outputs.properties, usage.Output)
	if d.resource.State != nil {
		walker.Properties(d.resource.State.Properties, eventual)
	}
}

func markFunction(walker *usage.Walker, d *decl) {
	if d.inputs != nil {
		walker.Properties(d.inputs.properties, eventual)
	}
	switch f := d.function; {
	case f.Outputs != nil:
		walker.Properties(f.Outputs.Properties, usage.Output)
	case f.Returns != nil && f.Returns.Kind == schema.KindObject:
		walker.Type(f.Returns, usage.Output)
	case f.Returns != nil:
		// Such a result arrives as a map with one entry.
		walker.Type(&schema.Type{Kind: schema.KindMap, Elem: f.Returns}, usage.Output)
	}
}

// markPlainObject follows Pulumi's rule: a plain object is an input, and so is every later property beside it.
func markPlainObject(property *schema.Property, use usage.Use) usage.Use {
	if property.Type.Plain && property.Type.Kind == schema.KindObject {
		return use | usage.Input
	}
	return use
}

func (p *plan) markUse(t *schema.Type, use usage.Use) usage.Use {
	if use&eventual != 0 && !t.Plain {
		use |= usage.Input
	}
	if use&usage.Input != 0 {
		use &^= usage.Output // an input implies its output
	}
	input := use&usage.Input != 0 || p.options.GenerateExtraInputTypes
	if input || use&usage.Output != 0 {
		if leaf, shape := collectionOf(t); leaf.Kind == schema.KindObject || leaf.Kind == schema.KindEnum {
			if shape == "" && use&usage.Optional != 0 {
				shape = pointerShape
			}
			if d := p.named(leaf); d.plan == p {
				d.add(shape, input)
			}
		}
	}
	switch {
	case t.Elem != nil:
		return use | inCollection
	case t.Kind != schema.KindObject:
		return use
	case use&(inCollection|usage.Input) != 0:
		return use &^ (inCollection | eventual)
	default:
		// The properties of a plain object in a plain union still take outputs.
		return use
	}
}

// markUnwalkedCollections covers generateExtraInputTypes for properties that become no typed code.
func (p *plan) markUnwalkedCollections() {
	properties := slices.Concat(p.pkg.Config, p.pkg.Provider.WithheldOutputs)
	for _, r := range p.pkg.Resources {
		if r.List != nil {
			properties = append(properties, r.List.Properties...)
		}
	}
	for _, property := range properties {
		property.Type.Walk(func(t *schema.Type) { p.markUse(t, 0) })
	}
}

// addResultVariants gives a function's result its Output type. A result that copies a named
// object takes after it.
func (p *plan) addResultVariants(d *decl) {
	if d.kind == functionDecl && !d.hasOutputForm() {
		return
	}
	d.add("", false)
	if returns := d.function.Returns; returns != nil && d.kind == functionDecl {
		for _, shape := range []string{pointerShape, "Array", "Map"} {
			if p.named(returns).has(shape, false) {
				d.add(shape, false)
			}
		}
	}
}

// addNeededVariants spells the types of everything that will be written, which asks for variants,
// until no declaration gains one.
func (p *plan) addNeededVariants() {
	pending := slices.Clone(p.decls)
	queued := make(map[*decl]bool, len(pending))
	for _, d := range pending {
		queued[d] = true
	}
	need := func(d *decl, shape string, input bool) {
		input = input || d.kind == resourceDecl && p.options.GenerateExtraInputTypes
		if d.add(shape, input) && !queued[d] {
			queued[d] = true
			pending = append(pending, d)
		}
	}
	for len(pending) > 0 {
		d := pending[0]
		pending = pending[1:]
		queued[d] = false
		if d.isWritten() {
			for _, e := range p.editions {
				(&source{plan: p, edition: e, module: d.module, need: need}).spellTypes(d)
			}
		}
	}
}

// spellTypes spells each type of d's code that may name a variant.
func (s *source) spellTypes(d *decl) {
	noteDepth := func(at schema.Pos) {
		if s.usedDeepCollection {
			d.deepCollections, s.usedDeepCollection = append(d.deepCollections, at), false
		}
	}
	each := func(r *record, spell func(*schema.Property) goType) {
		if r != nil {
			for _, property := range r.properties {
				if !property.Type.Kind.IsPrimitive() {
					spell(property)
					noteDepth(property.Pos)
				}
			}
		}
	}
	if d.kind != objectDecl && d.kind != functionDecl || d.has("", true) || d.hasOutputForm() {
		argsRecord := d.inputs
		if d.kind == objectDecl {
			argsRecord = d.outputs
		}
		each(argsRecord, s.argsType(d))
	}
	each(d.state, s.stateType)
	if d.has("", false) {
		each(d.outputs, s.accessorType(d))
	}
	if d.has(pointerShape, false) && d.kind != resourceDecl && !s.edition.generic {
		each(d.outputs, s.pointerAccessorType)
	}
	if d.returnsValue() && d.hasOutputForm() {
		s.outputType(d.function.Returns, false)
		noteDepth(d.source.Pos)
	}
}
