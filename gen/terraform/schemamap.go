package terraform

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/tf/tfview"
	"github.com/sdkloom/sdkloom/schema"
)

// schemaMap is one map of schemas.
type schemaMap struct {
	// function returns the map. It is empty at a root, whose entity names it.
	function   string
	attributes []*attribute
	model      *model
	// sensitive is set if any attribute inside is.
	sensitive bool
	warnings  schema.Diagnostics
}

// model is a Go struct. Schema maps that differ only in what the struct does not show share one.
type model struct {
	name        string
	description string
	attributes  []*attribute
}

// setting is what the place of a schema map decides.
type setting struct {
	// attributeMode is set inside an attribute, where there can be no blocks.
	attributeMode bool
	// stored is set where the SDK allows no write-only attribute.
	stored bool
}

type schemaMapKey struct {
	object *tfview.Object
	setting
}

type modelKey struct {
	origin *schema.Object
	fields string
}

// walk visits s and the schema maps inside it, parents first, unless they have been seen.
func (s *schemaMap) walk(seen map[*schemaMap]bool, visit func(*schemaMap)) {
	if seen[s] {
		return
	}
	seen[s] = true
	visit(s)
	for _, a := range s.attributes {
		if a.nested != nil {
			a.nested.walk(seen, visit)
		}
	}
}

func (pl *planner) root(e *entity) *schemaMap {
	s := &schemaMap{}
	for _, f := range e.view.Object.Fields {
		if f == e.view.Timeouts {
			continue
		}
		a := pl.attribute(s, f, setting{stored: e.kind != kindResource}, e.model)
		a.ForceNew = a.ForceNew && e.kind == kindResource
		a.isID = f == e.view.ID && a.Type.Kind == tfview.KindString && (e.kind == kindDataSource || a.Computed)
	}
	reserved := func(a *attribute) bool {
		if e.kind == kindConfig {
			return a.Name == "alias" || a.Name == "version"
		}
		return tfview.IsMetaArgument(a.Name) || a.Name == "timeouts" || a.Name == "id" && !a.isID
	}
	s.spell(tfview.Snake(e.model), reserved)
	if e.kind != kindConfig && !slices.ContainsFunc(s.attributes, func(a *attribute) bool { return a.isID }) {
		id := tfview.Field{Name: "id", Type: &tfview.Type{Kind: tfview.KindString}, Optional: true, Computed: true}
		s.attributes = append(s.attributes, &attribute{Field: id, isID: true})
	}
	slices.SortStableFunc(s.attributes, func(a, b *attribute) int { return cmp.Compare(a.rank(), b.rank()) })
	s.nameFields()
	s.model = &model{name: e.model, attributes: s.attributes}
	return s
}

// nested returns the schema map of an object. The fallback names one that the schema gives no name.
func (pl *planner) nested(o *tfview.Object, where setting, fallback string) *schemaMap {
	key := schemaMapKey{o, where}
	if s := pl.schemaMaps[key]; s != nil {
		return s
	}
	s := &schemaMap{}
	pl.schemaMaps[key] = s
	name, about := fallback, ""
	if o.Origin != nil {
		name, about = goName(o.Origin.Module+"_"+o.Origin.Name()), pl.text(o.Origin.Description)
	}
	for _, f := range o.Fields {
		pl.attribute(s, f, where, name)
	}
	s.spell("", func(*attribute) bool { return false })
	s.nameFields()

	var fields strings.Builder
	for _, a := range s.attributes {
		fmt.Fprintln(&fields, a.tag(), a.isPointer(), a.nestedModel())
	}
	mk := modelKey{o.Origin, fields.String()}
	if s.model = pl.models[mk]; s.model == nil || o.Origin == nil {
		switch {
		case !pl.names.Has(name):
		case slices.ContainsFunc(s.attributes, (*attribute).Settable):
			name += "Block"
		default:
			name += "Result"
		}
		s.model = &model{name: pl.claim(name), description: about, attributes: s.attributes}
		pl.models[mk] = s.model
	}
	s.function = pl.claim("schemaOf" + s.model.name)
	return s
}

func (pl *planner) claim(name string) string {
	name = numbered(name, "", pl.names.Has)
	pl.names.Take(name)
	return name
}

var validName = regexp.MustCompile(`^[a-z0-9_]*[a-z_][a-z0-9_]*$`)

// spell renames the attributes whose names the SDK refuses.
func (s *schemaMap) spell(owner string, reserved func(*attribute) bool) {
	taken := naming.NewScope()
	for _, a := range s.attributes {
		taken.Take(a.Name)
	}
	for _, a := range s.attributes {
		name := a.Name
		if !validName.MatchString(name) {
			a.Name = numbered(tfview.Snake(name), "_", taken.Has)
		}
		if reserved(a) {
			a.Name = numbered(owner+"_"+a.Name, "_", taken.Has)
		}
		if a.Name != name {
			taken.Take(a.Name)
			s.warnings.Warnf(a.Pos, "helper/schema refuses an attribute %q like this one, so it is named %q", name, a.Name)
		}
	}
}

func (s *schemaMap) nameFields() {
	taken := naming.NewScope()
	for _, a := range s.attributes {
		a.goName = numbered(goName(a.Name), "", taken.Has)
		taken.Take(a.goName)
	}
}
