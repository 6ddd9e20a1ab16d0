package golang

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
	"github.com/sdkloom/sdkloom/schema"
)

// factSheet collects what the schema says beside the Go types. [api.Fact] lists the keys, and records keep them.
type factSheet struct {
	facts []api.Fact
	// spelt holds each type's text, as many properties share one type.
	spelt map[*schema.Type]string
}

// roleKeys holds the keys of one role, so that they are not joined again for each property.
type roleKeys struct{ typed, required, defaulted, constant, secret, replaces, deprecated string }

func keysOf(role string) *roleKeys {
	return &roleKeys{role + ".type", role + ".required", role + ".default", role + ".const", role + ".secret", role + ".replaces", role + ".deprecated"}
}

var inputKeys, outputKeys, stateKeys, valueKeys = keysOf("input"), keysOf("output"), keysOf("state"), keysOf("value")

func (p *plan) facts(only *gen.Selection) []api.Fact {
	sheet := factSheet{facts: make([]api.Fact, 0, 16*len(p.decls)), spelt: map[*schema.Type]string{}}
	accepted := p.acceptedTypes()
	for _, d := range p.decls {
		if !d.isSelected(only) {
			continue
		}
		origin := new(d.apiOrigin(""))
		sheet.add(origin, "declared", "")
		sheet.addIf(d.source.Deprecation != "", origin, "deprecated")
		sheet.addIf(accepted[d], origin, "accepted")
		switch d.kind {
		case configDecl:
			sheet.property(origin, valueKeys, d.variable)
		case objectDecl:
			sheet.record(d, valueKeys, d.outputs)
		case enumDecl:
			sheet.add(origin, valueKeys.typed, kindNames[d.enum.Kind])
			for _, value := range d.enum.Values {
				member := new(d.apiOrigin(memberName(value)))
				sheet.add(member, "member", "")
				sheet.addIf(value.Deprecation != "", member, "deprecated")
			}
		default:
			sheet.record(d, inputKeys, d.inputs)
			sheet.record(d, outputKeys, d.outputs)
			sheet.record(d, stateKeys, d.state)
			if d.resource != nil {
				for _, alias := range d.resource.Aliases {
					sheet.add(origin, "alias "+alias, "")
				}
			} else if d.returnsValue() {
				sheet.add(origin, outputKeys.typed, sheet.spell(d.function.Returns))
			}
		}
	}
	return sheet.facts
}

// acceptedTypes finds the objects that programs pass in.
func (p *plan) acceptedTypes() map[*decl]bool {
	accepted := map[*decl]bool{}
	var visit func(r *record)
	enter := func(t *schema.Type) {
		if d := p.named(t); t.Kind == schema.KindObject && d != nil && !accepted[d] {
			accepted[d] = true
			visit(d.outputs)
		}
	}
	visit = func(r *record) {
		for _, property := range r.properties {
			property.Type.Walk(enter)
		}
	}
	for _, d := range p.decls {
		if d.inputs != nil {
			visit(d.inputs)
		}
	}
	return accepted
}

// memberName names an enum's value in an origin, where the empty name is the enum itself.
func memberName(value *schema.EnumValue) string {
	if value.Value == "" {
		return `""`
	}
	return fmt.Sprint(value.Value)
}

func (s *factSheet) add(origin *api.Origin, key, value string) {
	s.facts = append(s.facts, api.Fact{Origin: origin, Key: key, Value: value})
}

func (s *factSheet) addIf(holds bool, origin *api.Origin, key string) {
	if holds {
		s.add(origin, key, "")
	}
}

func (s *factSheet) record(d *decl, keys *roleKeys, r *record) {
	if r != nil {
		origins := make([]api.Origin, len(r.properties))
		for i, property := range r.properties {
			origins[i] = d.apiOrigin(property.Name)
			s.property(&origins[i], keys, property)
		}
	}
}

func (s *factSheet) property(origin *api.Origin, keys *roleKeys, property *schema.Property) {
	s.add(origin, keys.typed, s.spell(property.Type))
	s.addIf(property.Required, origin, keys.required)
	s.addIf(property.Secret, origin, keys.secret)
	s.addIf(property.ReplaceOnChanges || property.WillReplaceOnChanges, origin, keys.replaces)
	s.addIf(property.Deprecation != "", origin, keys.deprecated)
	if property.Const != nil {
		s.add(origin, keys.constant, typetext.Constant(property.Const))
	}
	if property.HasDefault() {
		var sources []string
		for _, variable := range property.DefaultEnv {
			sources = append(sources, "$"+strings.Trim(strconv.Quote(variable), `"`))
		}
		if property.Default != nil {
			sources = append(sources, typetext.Constant(property.Default))
		}
		s.add(origin, keys.defaulted, strings.Join(sources, " or "))
	}
}

var kindNames = map[schema.Kind]string{
	schema.KindAny: "any", schema.KindJSON: "any", schema.KindBool: "boolean", schema.KindInt: "integer",
	schema.KindNumber: "number", schema.KindString: "string", schema.KindAsset: "asset", schema.KindArchive: "archive",
}

func (s *factSheet) spell(t *schema.Type) string {
	text, ok := s.spelt[t]
	if !ok {
		text = strings.Join(slices.Compact(slices.Sorted(slices.Values(alternatives(t, "")))), " | ")
		if t.Plain {
			text = "plain " + text
		}
		s.spelt[t] = text
	}
	return text
}

// alternatives spells each member of the unions in t by itself, as in "array of string".
func alternatives(t *schema.Type, prefix string) (all []string) {
	switch t.Kind {
	case schema.KindArray:
		return alternatives(t.Elem, prefix+"array of ")
	case schema.KindMap:
		return alternatives(t.Elem, prefix+"map of ")
	case schema.KindUnion:
		for _, member := range t.Union.Members {
			all = append(all, alternatives(member, prefix)...)
		}
		return all
	case schema.KindObject:
		return []string{prefix + strconv.Quote(t.Object.Token)}
	case schema.KindEnum:
		return []string{prefix + strconv.Quote(t.Enum.Token)}
	case schema.KindResource:
		return []string{prefix + "resource " + strconv.Quote(t.Resource.Token)}
	default:
		return []string{prefix + kindNames[t.Kind]}
	}
}
