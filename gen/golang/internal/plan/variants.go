package plan

import (
	"cmp"
	"slices"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/schema"
)

// Variant is an Output type of a declaration, and perhaps the Input type that goes with it.
type Variant struct {
	Wrapping Wrapping
	Input    bool
}

// compareVariants puts the value first, then its pointer, then collections by depth.
func compareVariants(a, b Variant) int {
	return cmp.Or(cmp.Compare(a.Wrapping.depth(), b.Wrapping.depth()), cmp.Compare(a.Wrapping, b.Wrapping))
}

func (d *Decl) has(w Wrapping, input bool) bool {
	return slices.ContainsFunc(d.Variants, func(v Variant) bool { return v.Wrapping == w && (v.Input || !input) })
}

// hasOutput reports whether the declaration has an Output type with this wrapping.
func (d *Decl) hasOutput(w Wrapping) bool { return d.has(w, false) }

// HasInput reports whether it has the Input type too.
func (d *Decl) HasInput(w Wrapping) bool { return d.has(w, true) }

// Declares reports whether the edition has types for a variant. Generics need none for enums, pointers or collections.
func (e *Edition) Declares(d *Decl, v Variant) bool {
	return !e.Generic || v.Wrapping == Bare && d.Kind != model.Enum
}

// ConvertsToPointer reports whether the Output type has the methods that give the PtrOutput type.
func (d *Decl) ConvertsToPointer() bool {
	if d.Kind == model.Function && d.hasOutput(AsPointer) && d.Call.Function.Returns != nil {
		d = d.plan.Named(d.Call.Function.Returns)
	}
	return d.has(AsPointer, d.Kind != model.Enum)
}

// add gives the declaration a variant and those that it is built from, and reports whether it is new.
func (d *Decl) add(w Wrapping, input bool) bool {
	if d.has(w, input) {
		return false
	}
	if w != Bare {
		d.add(w.Inner(), input)
	}
	d.Variants = append(slices.DeleteFunc(d.Variants, func(v Variant) bool { return v.Wrapping == w }), Variant{w, input})
	if d.Kind == model.Enum && w == Bare {
		d.add(AsPointer, input)
	}
	return true
}

// chooseVariants gives each declaration the variants that it has in Pulumi's SDK and had in
// earlier releases, and then any others without which the code would not compile.
func (p *Plan) chooseVariants() {
	if model.IsRuntime(p.Package) {
		return // Its resources have no Input or Output types.
	}
	p.addCustomaryVariants()
	for _, d := range p.Decls {
		if d.Call != nil && d.Outputs != nil {
			p.addResultVariants(d)
		}
		d.addPinnedVariants()
	}
	p.addNeededVariants()
	for _, d := range p.Decls {
		slices.SortFunc(d.Variants, compareVariants)
	}
}

const (
	// eventual marks an input that takes outputs too, unless it is plain.
	eventual = reach.Custom << iota
	// inCollection marks what an array or a map holds, up to the next object.
	inCollection
)

func (p *Plan) addCustomaryVariants() {
	walker := reach.Walker{Visit: p.markUse, BeforeProperty: markPlainObject}
	outputForms := !p.Options.DisableFunctionOutputVersions
	for _, d := range p.Decls {
		switch d.Kind {
		case model.Object:
			walker.Type(&schema.Type{Kind: schema.KindObject, Object: d.Object}, 0)
		case model.Enum:
			walker.Type(&schema.Type{Kind: schema.KindEnum, Enum: d.Enum}, 0)
		case model.Resource:
			p.markResource(&walker, d)
		case model.Function, model.Method:
			returnsOutput := outputForms && d.Call.Result != model.NoResult
			if returnsOutput || p.Options.GenerateExtraInputTypes {
				markFunction(&walker, d)
			}
		case model.Variable:
		}
	}
	if p.Options.GenerateExtraInputTypes {
		p.markUnwalkedCollections()
	}
}

func (p *Plan) markResource(walker *reach.Walker, d *Decl) {
	d.add(Bare, true)
	if p.Options.GenerateResourcePtrTypes {
		d.add(AsPointer, true)
	}
	if d.Resource.IsProvider {
		walker.Properties(d.Inputs.Properties, eventual|reach.Optional)
	} else {
		if p.Options.GenerateResourceContainerTypes {
			d.add(asArray, true)
			d.add(asMap, true)
		}
		walker.Properties(d.Inputs.Properties, eventual)
	}
	walker.Properties(d.Outputs.Properties, reach.Output)
	if d.Resource.State != nil {
		walker.Properties(d.Resource.State.Properties, eventual)
	}
}

func markFunction(walker *reach.Walker, d *Decl) {
	if d.Inputs != nil {
		walker.Properties(d.Inputs.Properties, eventual)
	}
	switch f := d.Call.Function; {
	case f.Outputs != nil:
		walker.Properties(f.Outputs.Properties, reach.Output)
	case f.Returns != nil && f.Returns.Kind == schema.KindObject:
		walker.Type(f.Returns, reach.Output)
	case f.Returns != nil:
		// Such a result arrives as a map with one entry.
		walker.Type(&schema.Type{Kind: schema.KindMap, Elem: f.Returns}, reach.Output)
	}
}

// markPlainObject follows Pulumi's rule: a plain object is an input, and so is every later property beside it.
func markPlainObject(property *schema.Property, use reach.Use) reach.Use {
	if property.Type.Plain && property.Type.Kind == schema.KindObject {
		return use | reach.Input
	}
	return use
}

func (p *Plan) markUse(t *schema.Type, use reach.Use) reach.Use {
	if use&eventual != 0 && !t.Plain {
		use |= reach.Input
	}
	if use&reach.Input != 0 {
		use &^= reach.Output // an input implies its output
	}
	input := use&reach.Input != 0 || p.Options.GenerateExtraInputTypes
	if input || use&reach.Output != 0 {
		if leaf, w := collectionOf(t); leaf.Kind == schema.KindObject || leaf.Kind == schema.KindEnum {
			if w == Bare && use&reach.Optional != 0 {
				w = AsPointer
			}
			if d := p.Named(leaf); d.plan == p {
				d.add(w, input)
			}
		}
	}
	switch {
	case t.Elem != nil:
		return use | inCollection
	case t.Kind != schema.KindObject:
		return use
	case use&(inCollection|reach.Input) != 0:
		return use &^ (inCollection | eventual)
	default:
		// The properties of a plain object in a plain union still take outputs.
		return use
	}
}

// markUnwalkedCollections covers generateExtraInputTypes for properties that become no typed code.
func (p *Plan) markUnwalkedCollections() {
	properties := slices.Concat(p.Package.Config, p.Package.Provider.WithheldOutputs)
	for _, r := range p.Package.Resources {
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
func (p *Plan) addResultVariants(d *Decl) {
	if d.Kind == model.Function && !d.HasOutputForm() {
		return
	}
	d.add(Bare, false)
	if returns := d.Call.Function.Returns; returns != nil && d.Kind == model.Function {
		for _, w := range []Wrapping{AsPointer, asArray, asMap} {
			if p.Named(returns).hasOutput(w) {
				d.add(w, false)
			}
		}
	}
}

// addNeededVariants spells the types of everything that will be written, which asks for variants,
// until no declaration gains one.
func (p *Plan) addNeededVariants() {
	pending := slices.Clone(p.Decls)
	queued := make(map[*Decl]bool, len(pending))
	for _, d := range pending {
		queued[d] = true
	}
	need := func(d *Decl, w Wrapping, input bool) {
		input = input || d.Kind == model.Resource && p.Options.GenerateExtraInputTypes
		if d.add(w, input) && !queued[d] {
			queued[d] = true
			pending = append(pending, d)
		}
	}
	for len(pending) > 0 {
		d := pending[0]
		pending = pending[1:]
		queued[d] = false
		if d.IsGenerated() {
			for _, e := range p.Editions {
				(&Speller{Plan: p, Edition: e, module: d.module, need: need}).spellTypes(d)
			}
		}
	}
}

// eventualArgs returns the properties of the struct whose fields may be outputs, or nil if there is none.
func (d *Decl) eventualArgs() *Struct {
	switch {
	case d.Kind == model.Object && d.HasInput(Bare):
		return d.Outputs
	case d.Kind == model.Function && !d.HasOutputForm():
		return nil
	default:
		return d.Inputs
	}
}

// spellTypes spells each type of d's code that may name a variant.
func (s *Speller) spellTypes(d *Decl) {
	noteDepth := func(at schema.Pos) {
		if s.usedDeepCollection {
			d.deepCollections, s.usedDeepCollection = append(d.deepCollections, at), false
		}
	}
	each := func(r *Struct, spell func(*schema.Property) Type) {
		if r != nil {
			for _, property := range r.Properties {
				if !property.Type.Kind.IsPrimitive() {
					spell(property)
					noteDepth(property.Pos)
				}
			}
		}
	}
	each(d.eventualArgs(), s.ArgsType(d))
	each(d.State, s.StateType)
	if d.hasOutput(Bare) {
		each(d.Outputs, s.AccessorType(d))
	}
	if d.hasOutput(AsPointer) && d.Kind != model.Resource && !s.Edition.Generic {
		each(d.Outputs, s.PointerAccessorType)
	}
	if d.ReturnsValue() && d.HasOutputForm() {
		s.OutputType(d.Call.Function.Returns, false)
		noteDepth(d.Pos)
	}
}
