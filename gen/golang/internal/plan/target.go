package plan

import (
	"bytes"
	"io/fs"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// HasExists reports whether a declaration comes with the function XExists.
func (d *Decl) HasExists() bool { return d.IsCustomResource() && d.plan.Target.Has(model.Exists) }

// checkRuntime reports what the selected declarations ask of Pulumi's runtime in vain.
func (p *Plan) checkRuntime() {
	warned := p.Target.Has(model.Exists)
	for _, d := range p.Decls {
		if !d.IsWritten() {
			continue
		}
		for _, property := range d.deepCollections {
			p.Target.Need(model.DeepCollections, property, &p.diagnostics)
		}
		for _, r := range d.Structs {
			p.checkTags(r)
		}
		if !warned && d.IsCustomResource() && d.wasReleasedWith(RoleExists) {
			warned = true
			p.Target.WarnOfLoss(model.Exists, "a recorded release", d.Symbol(RoleExists), &p.diagnostics)
		}
	}
}

// checkTags refuses the names that the runtime would misread in a struct tag.
func (p *Plan) checkTags(r *Struct) {
	for _, property := range r.Properties {
		if read, _, hasComma := strings.Cut(property.Name, ","); hasComma {
			p.diagnostics.Errorf(property.Pos, "Pulumi's Go runtime cuts a name at its comma, and would take the property %q for %q; rename it",
				property.Name, read)
		}
	}
}

// ReviewExists warns if the SDK on disk has XExists, and this one will not. One resource speaks for all.
func (p *Plan) ReviewExists(existing fs.FS) (warnings schema.Diagnostics) {
	if p.Target.Has(model.Exists) {
		return nil
	}
	for _, f := range p.Files() {
		if f.Content != code || len(f.Decls) != 1 || !f.Decls[0].IsCustomResource() {
			continue
		}
		if source, err := fs.ReadFile(existing, p.PathOf(f)); err == nil {
			if name := f.Decls[0].Symbol(RoleExists); bytes.Contains(source, []byte("\nfunc "+name+"(")) {
				p.Target.WarnOfLoss(model.Exists, "the SDK in the output folder", name, &warnings)
			}
			break
		}
	}
	return warnings
}
