package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/schema"
)

// factSheet collects what the schema says beside a language's types. [api.Fact] lists the keys, and records keep them.
type factSheet struct {
	facts []api.Fact
	// spelt holds each type's text, as many properties share one type.
	spelt map[*schema.Type]string
}

// listKeys holds the keys of one list of properties, so that they are not joined again for each property.
type listKeys struct{ typed, required, defaulted, constant, secret, replaces, deprecated string }

func keysOf(list string) *listKeys {
	return &listKeys{list + ".type", list + ".required", list + ".default", list + ".const", list + ".secret", list + ".replaces", list + ".deprecated"}
}

var inputKeys, outputKeys, stateKeys, valueKeys = keysOf("input"), keysOf("output"), keysOf("state"), keysOf("value")

// Facts returns what the schema says of each declaration that the run writes.
func (s *SDK) Facts() []api.Fact {
	sheet := factSheet{facts: make([]api.Fact, 0, 16*len(s.Decls)), spelt: map[*schema.Type]string{}}
	accepted := s.acceptedObjects()
	for _, d := range s.Decls {
		if d.IsWritten() {
			sheet.declaration(d, accepted[d.Object])
		}
	}
	return sheet.facts
}

func (s *factSheet) declaration(d *Decl, accepted bool) {
	origin := new(d.Origin(""))
	s.add(origin, "declared", "")
	s.addIf(d.Deprecation != "", origin, "deprecated")
	s.addIf(accepted, origin, "accepted")
	switch d.Kind {
	case Variable:
		s.property(origin, valueKeys, d.Variable)
	case Object:
		s.list(d, valueKeys, d.Outputs)
	case Enum:
		s.add(origin, valueKeys.typed, kindNames[d.Enum.Kind])
		for _, value := range d.Enum.Values {
			member := new(d.OriginOfValue(value))
			s.add(member, "member", "")
			s.addIf(value.Deprecation != "", member, "deprecated")
		}
	default:
		s.list(d, inputKeys, d.Inputs)
		s.list(d, outputKeys, d.Outputs)
		s.list(d, stateKeys, d.State)
		if d.Kind == Resource {
			for _, alias := range d.Resource.Aliases {
				s.add(origin, "alias "+alias, "")
			}
		} else if d.ReturnsValue() {
			s.add(origin, outputKeys.typed, s.spell(d.Call.Function.Returns))
		}
	}
}

// acceptedObjects finds the objects that programs pass in.
func (s *SDK) acceptedObjects() map[*schema.Object]bool {
	accepted := map[*schema.Object]bool{}
	walker := reach.Walker{Visit: func(t *schema.Type, _ reach.Use) reach.Use {
		if t.Kind == schema.KindObject {
			accepted[t.Object] = true
		}
		return reach.Input
	}}
	for _, d := range s.Decls {
		if d.Inputs != nil {
			walker.Properties(d.Inputs.Properties, reach.Input)
		}
	}
	return accepted
}

// Origin returns the place of one of the declaration's properties, or with "" of the declaration itself.
func (d *Decl) Origin(property string) api.Origin {
	return api.Origin{Kind: d.Kind.String(), Token: d.Token, Property: property}
}

// OriginOfValue returns the place of one of an enum's values.
func (d *Decl) OriginOfValue(value *schema.EnumValue) api.Origin {
	if value.Value == "" {
		return d.Origin(`""`)
	}
	return d.Origin(fmt.Sprint(value.Value))
}

func (s *factSheet) add(origin *api.Origin, key, value string) {
	s.facts = append(s.facts, api.Fact{Origin: origin, Key: key, Value: value})
}

func (s *factSheet) addIf(holds bool, origin *api.Origin, key string) {
	if holds {
		s.add(origin, key, "")
	}
}

func (s *factSheet) list(d *Decl, keys *listKeys, list *PropertyList) {
	if list != nil {
		origins := make([]api.Origin, len(list.Properties))
		for i, property := range list.Properties {
			origins[i] = d.Origin(property.Name)
			s.property(&origins[i], keys, property)
		}
	}
}

func (s *factSheet) property(origin *api.Origin, keys *listKeys, property *schema.Property) {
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
