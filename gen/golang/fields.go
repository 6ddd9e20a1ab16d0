package golang

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// field is a property's names: in structs, on the Output type and on the PtrOutput type.
type field struct {
	property *schema.Property
	names    [namespaces]string
}

// The namespaces in which a property needs a name.
const (
	inStruct = iota
	inOutput
	inPointerOutput
	namespaces
)

var namespacePins = [namespaces]string{".field.", ".accessor.", ".ptraccessor."}

// namedRecords yields the declaration's records with the names that pins know them by.
func (d *decl) namedRecords(yield func(string, *record) bool) {
	_ = (d.inputs == nil || yield("inputs", d.inputs)) &&
		(d.outputs == nil || yield("outputs", d.outputs)) &&
		(d.state == nil || yield("state", d.state))
}

func (r *record) field(property *schema.Property) *field {
	return &r.fields[slices.Index(r.properties, property)]
}

// regularName returns a property's name with a capital, if that is all that it needs.
// No two properties share a regular name, so those need no pins.
func regularName(property string) string {
	if !gosyntax.IsPlainASCII(property) || property[0] < 'a' {
		return ""
	}
	const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	return capitals[property[0]-'a':][:1] + property[1:]
}

// mayClash reports whether a regular name could be that of something which is generated beside it.
func mayClash(name string) bool {
	switch name {
	case "", "ID", "URN", "GetProvider", "Elem", "ApplyT", "ApplyTWithContext", "OutputState", "Defaults",
		"PulumiResourceName", "PulumiResourceType":
		return true
	}
	return strings.HasPrefix(name, "To") && strings.Contains(name, "Output") ||
		strings.HasSuffix(name, "ResourceState") || hasGetterName(name)
}

func hasGetterName(name string) bool {
	return len(name) == len("ElementType") && strings.EqualFold(name, "ElementType") ||
		len(name) == len("IsSecret") && strings.EqualFold(name, "IsSecret")
}

// nameMembers names the fields, accessors and methods that nameRegularFields has left.
func (p *plan) nameMembers() {
	for _, d := range p.decls {
		for list, r := range d.namedRecords {
			if r.fields == nil || r.hasDefaults || len(d.methods) > 0 {
				p.nameRecord(d, list, r)
			}
		}
	}
}

// nameRegularFields is the quick way, for the great majority of records, where nothing can clash.
// It needs nothing else of the plan.
func (p *plan) nameRegularFields() {
	for _, d := range p.decls {
		for _, r := range d.namedRecords {
			r.fields = regularFields(r.properties)
		}
	}
}

func regularFields(properties []*schema.Property) []field {
	fields := make([]field, len(properties))
	for i, property := range properties {
		name := regularName(property.Name)
		if mayClash(name) {
			return nil
		}
		fields[i] = field{property, [namespaces]string{name, name, name}}
	}
	return fields
}

func (p *plan) nameRecord(d *decl, list string, r *record) {
	r.fields = make([]field, len(r.properties))
	for i, property := range r.properties {
		r.fields[i].property = property
	}
	members := naming.NewScope(d.reservedMembers(r, inStruct)...)
	// A method that was released goes before a new field, and a field before a new method.
	methods := d.methodsOn(list, r)
	for _, m := range methods {
		if name, ok := m.owner.pinnedName(m.pin); ok && members.Take(name) {
			*m.name = name
		}
	}
	p.nameFields(d, list, r, inStruct, members)
	for _, m := range methods {
		if *m.name == "" {
			if *m.name = members.Claim(m.wanted); *m.name != m.wanted {
				p.diagnostics.Warnf(m.owner.source.Pos, "method %s of %q is %s in Go, since its name is taken",
					m.wanted, d.source.Token, *m.name)
			}
		}
	}
	if r == d.outputs {
		p.nameFields(d, list, r, inOutput, naming.NewScope(d.reservedMembers(r, inOutput)...))
		p.nameFields(d, list, r, inPointerOutput, naming.NewScope(d.reservedMembers(r, inPointerOutput)...))
	}
}

// methodSlot is a method that shares a struct's namespace with its fields.
type methodSlot struct {
	owner       *decl
	pin, wanted string
	name        *string
}

func (d *decl) methodsOn(list string, r *record) []methodSlot {
	var slots []methodSlot
	if r.hasDefaults {
		slots = append(slots, methodSlot{d, pinDefaults + list, "Defaults", &r.defaults})
	}
	if r == d.outputs {
		for _, m := range d.methods {
			for i, f := range m.forms {
				slots = append(slots, methodSlot{m, pinMethod + f.suffix, gosyntax.Exported(m.methodName()) + f.suffix, &m.forms[i].method})
			}
		}
	}
	return slots
}

// reservedMembers lists what is generated in a namespace, or would be if the declaration gained variants.
func (d *decl) reservedMembers(r *record, namespace int) []string {
	reserved := []string{"ElementType"}
	if namespace != inStruct {
		reserved = append(reserved, "OutputState", "ApplyT", "ApplyTWithContext")
	}
	if namespace == inPointerOutput {
		reserved = append(reserved, "Elem")
	}
	if d.plan.hasGenerics() {
		reserved = append(reserved, "ToOutput")
	}
	if r != d.outputs || namespace == inStruct && d.function != nil {
		return reserved
	}
	for _, shape := range []string{"", pointerShape} {
		method := d.conversionName(shape)
		reserved = append(reserved, method, method+"WithContext")
	}
	if namespace == inStruct && d.kind == resourceDecl {
		reserved = append(reserved, "ID", "URN", "GetProvider", "PulumiResourceName", "PulumiResourceType",
			"ResourceState", embeddedState(d.resource))
	}
	return reserved
}

// conversionName returns the name of the method that turns an input into one of the declaration's outputs.
func (d *decl) conversionName(shape string) string { return "To" + d.symbol(d.outputRole(shape)) }

func (p *plan) nameFields(d *decl, list string, r *record, namespace int, scope *naming.Scope) {
	for i := range r.fields {
		f := &r.fields[i]
		if name, ok := d.pinnedName(list + namespacePins[namespace] + f.property.Name); ok && scope.Take(name) {
			f.names[namespace] = name
		}
	}
	for _, regularOnly := range []bool{true, false} {
		for i := range r.fields {
			f := &r.fields[i]
			wanted := d.customaryMember(f, namespace)
			if f.names[namespace] != "" || regularOnly && (wanted != regularName(f.property.Name) || scope.Has(wanted)) {
				continue
			}
			f.names[namespace] = scope.Claim(wanted)
			p.warnMember(d, f, namespace, wanted)
		}
	}
}

func (p *plan) warnMember(d *decl, f *field, namespace int, wanted string) {
	what, name := "field", f.names[namespace]
	switch {
	case !d.isWritten(), namespace == inOutput && !d.has("", false),
		namespace == inPointerOutput && (!d.has(pointerShape, false) || d.kind == resourceDecl || name == f.names[inOutput]):
		return
	case namespace != inStruct:
		what = "accessor"
	}
	if name != wanted {
		p.diagnostics.Warnf(f.property.Pos, "property %q has the %s %s in Go, since the name %s is taken", f.property.Name, what, name, wanted)
	} else if namespace == inStruct && !isCustomary(f.property.Name) {
		p.diagnostics.Warnf(f.property.Pos, "property %q has the field %s in Go, which cannot export its own name", f.property.Name, name)
	}
}

// customaryMember returns the name that Pulumi's generator gives a property in a namespace.
func (d *decl) customaryMember(f *field, namespace int) string {
	name := gosyntax.Exported(f.property.Name)
	isConversion := d.kind == resourceDecl && strings.TrimSuffix(name, "WithContext") == d.conversionName("")
	escaped := name
	if name == "ID" || name == "URN" || name == "GetProvider" || name == "ElementType" || isConversion {
		escaped += "_"
	}
	switch {
	case namespace == inStruct:
		return escaped
	case namespace == inOutput && hasGetterName(f.property.Name):
		return "Get" + f.names[inStruct]
	case namespace == inOutput || escaped != f.names[inStruct]:
		return f.names[inStruct]
	case name == "ElementType" || name == "IsSecret":
		return name + "Prop"
	default:
		return name
	}
}

func (r *record) eachPin(list string, pin func(key, value string)) {
	if r.hasDefaults {
		pin(pinDefaults+list, r.defaults)
	}
	for _, f := range r.fields {
		regular := regularName(f.property.Name)
		for namespace, name := range f.names {
			if name != regular && name != "" {
				pin(list+namespacePins[namespace]+f.property.Name, name)
			}
		}
	}
}
