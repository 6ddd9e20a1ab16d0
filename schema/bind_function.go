package schema

import "github.com/sdkloom/sdkloom/internal/document"

func (b *binder) declareFunctions(section document.Value) []declaration[*Function] {
	declared := make([]declaration[*Function], 0, section.Len())
	b.functions = newTable[*Function](section)
	for _, member := range b.sortedMembers(section) {
		f := &Function{Decl: b.declareBesideProvider(member.model, member.body)}
		b.functions.byToken[f.Token] = f
		b.pkg.Functions = append(b.pkg.Functions, f)
		declared = append(declared, declaration[*Function]{f, member.body})
	}
	return declared
}

var (
	functionKeys = []string{
		"description", "inputs", "outputs", "multiArgumentInputs", "deprecationMessage", "language", "plain",
		"isOverlay", "overlaySupportedLanguages",
	}
	// resultKeys are those of a type, and those of an object that has no properties.
	resultKeys = []string{
		"type", "$ref", "items", "additionalProperties", "oneOf", "discriminator", "plain", "description", "properties", "required",
	}
)

func (b *binder) function(f *Function, body document.Value) {
	var order document.Value
	problems := len(b.Problems)
	for key, value := range b.Fields(body, functionKeys) {
		switch key {
		case "inputs":
			f.Inputs = b.innerObject(&f.Decl, value)
		case "outputs":
			b.result(f, value)
		case "multiArgumentInputs":
			order = value
		case "plain":
			f.OutputOnly = !b.Bool(value)
		case "language":
			f.Terraform = b.terraformResource(&f.Decl, b.language(value, "terraform"))
		default:
			b.declField(&f.Decl, key, value)
		}
	}
	if b.failedSince(problems) {
		b.faulty[f] = true
	}
	inputs := body.Field("inputs")
	if b.Expect(order, document.Array) && order.Len() > 0 && !isUnreadable(inputs) && !isUnreadable(inputs.Field("properties")) {
		b.positional(f, order)
	}
}

// result binds "outputs", which is an object if it has "properties", and otherwise a type or empty.
func (b *binder) result(f *Function, body document.Value) {
	if body.Field("properties").Kind() != document.Null {
		f.Outputs = b.innerObject(&f.Decl, body)
		if plain := body.Field("plain"); plain.Kind() != document.Array {
			f.PlainResult = b.Bool(plain)
		}
		return
	}
	var spec typeSpec
	for key, value := range b.Fields(body, resultKeys) {
		spec.set(key, value)
	}
	if body.Len() > 0 {
		f.Returns = b.typeOf(body, &spec)
		f.PlainResult = f.Returns != nil && f.Returns.Plain
	}
}

func (b *binder) positional(f *Function, order document.Value) {
	var inputs []*Property
	if f.Inputs != nil {
		inputs = f.Inputs.Properties
	}
	f.Positional = b.pick(inputs, order, "input")
	listed := map[*Property]bool{}
	for _, input := range f.Positional {
		if listed[input] {
			b.Errorf(order.Pos(), `"multiArgumentInputs" lists %q twice`, input.Name)
		}
		listed[input] = true
	}
	if len(f.Positional) < order.Len() {
		return // a misspelt name would be reported again, as a missing one
	}
	for _, input := range inputs {
		if !listed[input] {
			b.Errorf(order.Pos(), `"multiArgumentInputs" must list every input, but lacks %q`, input.Name)
		}
	}
}
