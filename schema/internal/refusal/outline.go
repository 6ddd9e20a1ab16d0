package refusal

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
)

type kind uint8

const (
	objectKind kind = iota
	enumKind
	resourceKind
	functionKind
	providerKind
	configKind
)

// decl is a type, a resource, a function, the provider or the configuration.
type decl struct {
	kind kind
	body document.Value
	// The token is pkg:middle:name. The module is the middle part after moduleFormat; it may be "index".
	token, pkg, middle, module, name string
	isOverlay, isMethod              bool
}

func (d *decl) key() document.Value { return d.body.Key() }

// isProviders reports whether the token is spelt as those of the provider's methods.
func (d *decl) isProviders() bool { return d.pkg == "pulumi" && d.middle == "providers" }

// hasOwnFile reports whether each SDK has a file for the declaration alone.
func (d *decl) hasOwnFile() bool {
	return (d.kind == resourceKind || d.kind == functionKind) && !d.isOverlay && !d.isMethod
}

// outline holds the declarations of a schema.
type outline struct {
	root             document.Value
	name             string
	moduleFormat     *regexp.Regexp
	decls            []*decl                     // those with a token, in the order of the file within a section
	sections         map[string]map[string]*decl // by "types", "resources" or "functions", then by token
	provider, config *decl
}

func newOutline(root document.Value) *outline {
	o := &outline{
		root: root, name: root.Field("name").Text(), sections: map[string]map[string]*decl{},
		provider: &decl{kind: providerKind, body: root.Field("provider")},
		config:   &decl{kind: configKind, body: root.Field("config"), module: "config"},
	}
	// Another package's pattern has not been checked; without one, the declarations can still be found.
	o.moduleFormat, _ = regexp.Compile(cmp.Or(root.Field("meta").Field("moduleFormat").Text(), "(.*)"))
	o.add("types", objectKind)
	o.add("resources", resourceKind)
	o.add("functions", functionKind)
	for _, d := range o.all() {
		for _, token := range d.body.Field("methods").Members() {
			if method := o.sections["functions"][token.Text()]; method != nil {
				method.isMethod = true
				method.isOverlay = d.isOverlay
			}
		}
	}
	return o
}

func (o *outline) add(section string, k kind) {
	o.sections[section] = map[string]*decl{}
	for token, body := range o.root.Field(section).Members() {
		d := &decl{kind: k, body: body, token: token, isOverlay: isTrue(body.Field("isOverlay"))}
		if k == objectKind && body.Field("type").Text() != "object" {
			d.kind = enumKind
		}
		var rest string
		d.pkg, rest, _ = strings.Cut(token, ":")
		d.middle, d.name, _ = strings.Cut(rest, ":")
		if !d.isProviders() {
			d.module = o.module(d.middle)
		}
		o.sections[section][token] = d
		o.decls = append(o.decls, d)
	}
}

func (o *outline) module(middle string) string {
	if o.moduleFormat != nil {
		if groups := o.moduleFormat.FindStringSubmatch(middle); len(groups) > 1 {
			return groups[1]
		}
	}
	return ""
}

func (o *outline) all() []*decl { return append(slices.Clip(o.decls), o.provider, o.config) }

// options returns the package's section for one language.
func (o *outline) options(language string) document.Value {
	return o.root.Field("language").Field(language)
}

// role says what a set of properties is to its declaration.
type role uint8

const (
	fields role = iota // of an object type or the configuration
	inputs
	outputs
	state
	listing
)

// propertySet is an object of properties, with the list of those that are required.
type propertySet struct {
	role                 role
	properties, required document.Value
	// holder is the object around the set, if that is not the declaration itself.
	holder document.Value
}

func (d *decl) propertySets() []propertySet {
	own := func(r role, properties, required string) propertySet {
		return propertySet{role: r, properties: d.body.Field(properties), required: d.body.Field(required)}
	}
	inner := func(r role, key string) propertySet {
		holder := d.body.Field(key)
		return propertySet{r, holder.Field("properties"), holder.Field("required"), holder}
	}
	switch d.kind {
	case objectKind:
		return []propertySet{own(fields, "properties", "required")}
	case resourceKind, providerKind:
		return []propertySet{
			own(inputs, "inputProperties", "requiredInputs"), own(outputs, "properties", "required"),
			inner(state, "stateInputs"), inner(listing, "listInputs"),
		}
	case functionKind:
		return []propertySet{inner(inputs, "inputs"), inner(outputs, "outputs")}
	case configKind:
		return []propertySet{own(fields, "variables", "defaults")}
	default:
		return nil
	}
}

// generatedProperties yields the properties that become code, each with its role.
// Of the provider's outputs, only strings do.
func (d *decl) generatedProperties() iter.Seq2[role, document.Value] {
	return func(yield func(role, document.Value) bool) {
		for _, set := range d.propertySets() {
			if d.isOverlay || set.role == listing {
				continue
			}
			for _, property := range set.properties.Members() {
				isWithheld := d.kind == providerKind && set.role == outputs && property.Field("type").Text() != "string"
				if !isWithheld && !yield(set.role, property) {
					return
				}
			}
		}
	}
}

// element returns the type of an array's or a map's elements, or an absent value.
func element(t document.Value) document.Value {
	if t.Field("$ref").Text() != "" {
		return document.Value{}
	}
	if items := t.Field("items"); isSet(items) {
		return items
	}
	return t.Field("additionalProperties")
}

// walkType calls visit for a type and for each that is written inside it.
func walkType(t document.Value, visit func(document.Value)) {
	if !isSet(t) {
		return
	}
	visit(t)
	walkType(element(t), visit)
	for member := range t.Field("oneOf").Elements() {
		walkType(member, visit)
	}
}
