package terraform

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/tf/tftype"
)

func (n *namer) reserveTypeNames(e *entity, o *object, seen map[*object]bool) {
	for _, a := range o.attributes {
		if a.override.has("typeName") {
			n.reserved[qualified(e.module, a.override.text("typeName"))] = true
		}
		if a.object != nil && !seen[a.object] {
			seen[a.object] = true
			n.reserveTypeNames(e, a.object, seen)
		}
	}
}

// nameTree names the properties and types of e, level by level, so that a shared type is named after
// its shortest path. In a clash the earlier entity wins: its name is shorter, so it tends to be older.
func (n *namer) nameTree(e *entity) {
	type visit struct {
		object       *object
		prefix, path string
	}
	for queue := []visit{{e.body, upperFirst(e.pulumiName), e.path()}}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		n.nameProperties(e, v.object)
		for _, a := range v.object.attributes {
			if a.object != nil && a.object.typeName == "" {
				a.object.typeName = n.claimTypeName(e, a, v.prefix, v.path)
				n.types = append(n.types, namedType{e, a})
				queue = append(queue, visit{a.object, a.object.typeName, v.path + "." + a.name})
			}
		}
	}
}

// claimTypeName names the type of an attribute of the object at parent.
func (n *namer) claimTypeName(e *entity, a *attribute, prefix, parent string) string {
	wanted, given := prefix+a.typeNoun(), a.override.has("typeName")
	if given {
		wanted = a.override.text("typeName")
	}
	taken := func(name string) bool {
		key := qualified(e.module, name)
		return n.typeOwners[key] != "" || n.reserved[key] && (!given || name != wanted)
	}
	name, path := wanted, parent+"."+a.name
	if taken(name) {
		// Beside "tag", the type of "tags" keeps its plural.
		owner := n.typeOwners[qualified(e.module, wanted)]
		if name = prefix + upperFirst(a.pulumiName); given || owner != parent+"."+singular(a.name) || taken(name) {
			name = numbered(wanted+"Block", taken)
			n.report.Warnf(a.pos, `the type of %s is %s, as %s has the name %s; a "typeName" in the overrides picks another`,
				path, name, cmp.Or(owner, "an override"), wanted)
		}
	}
	n.typeOwners[qualified(e.module, name)] = path
	return name
}

// typeNoun is what the attribute adds to the name of its owner's type.
func (a *attribute) typeNoun() string {
	noun := a.name
	if a.override.has("name") {
		noun = snakeAtCapitals(a.override.text("name"))
	}
	if a.isArray() {
		noun = singular(noun)
	}
	if noun = pascal(noun); noun == "" {
		return upperFirst(a.pulumiName)
	}
	return noun
}

// snakeAtCapitals is the reverse of [camel].
func snakeAtCapitals(name string) string {
	var b strings.Builder
	for _, r := range name {
		if unicode.IsUpper(r) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
	}
	return b.String()
}

// reservedProperty reports whether Pulumi keeps a name for itself in o.
func reservedProperty(e *entity, o *object, name string) bool {
	switch {
	case name == "pulumi":
		return true
	case o != e.body || e.kind == kindDataSource:
		return false
	case e.kind == kindProvider && name == "version":
		return true
	}
	return name == "id" || name == "urn"
}

func (n *namer) nameProperties(e *entity, o *object) {
	taken := make(map[string]bool, len(o.attributes))
	unavailable := func(name string) bool { return taken[name] || reservedProperty(e, o, name) }
	var losers []*attribute
	for _, given := range []bool{true, false} {
		for _, a := range o.attributes {
			if (a.override.has("name")) != given || e.dropsID(o, a) {
				continue
			}
			if a.pulumiName = camel(a.name); given {
				a.pulumiName = a.override.text("name")
			}
			if unavailable(a.pulumiName) {
				losers = append(losers, a)
			} else {
				taken[a.pulumiName] = true
			}
		}
	}
	for _, a := range losers {
		wanted := a.pulumiName
		switch {
		case wanted == "pulumi":
			a.pulumiName = "pulumiInfo"
		case reservedProperty(e, o, wanted) && e.kind == kindProvider:
			a.pulumiName = camel(n.name) + upperFirst(wanted)
		case reservedProperty(e, o, wanted):
			a.pulumiName = lowerFirst(e.pulumiName) + upperFirst(wanted)
		}
		if taken[a.pulumiName] || a.override.has("name") {
			a.pulumiName = numbered(a.pulumiName, unavailable)
			n.report.Warnf(a.pos, "%q in %s is %s, as the name %s is taken; a \"name\" in the overrides picks another", a.name, e.path(), a.pulumiName, wanted)
		}
		taken[a.pulumiName] = true
	}
	// A plural yields to any other name, as "tag" does beside "tags".
	for _, a := range o.attributes {
		if a.isArray() && !a.override.has("name") && !slices.Contains(losers, a) {
			if name := camel(plural(a.name)); !unavailable(name) {
				a.pulumiName, taken[name] = name, true
			}
		}
	}
}

// dropsID reports whether a is the resource's own ID, which Pulumi gives every resource.
// An "id" that users set, or that is no string, stays as a property.
func (e *entity) dropsID(o *object, a *attribute) bool {
	return e.kind == kindResource && o == e.body && a.name == "id" && a.computed && a.typ.Kind == tftype.String && !a.override.is("input")
}
