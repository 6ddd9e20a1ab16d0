package golang

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// hasExists reports whether a declaration comes with the function XExists.
func (d *decl) hasExists() bool { return d.isCustomResource() && d.plan.target.Has(model.Exists) }

// checkRuntime reports what the selected declarations ask of Pulumi's runtime in vain.
func (p *plan) checkRuntime(only *gen.Selection) {
	warned := p.target.Has(model.Exists)
	for _, d := range p.decls {
		if !d.isSelected(only) {
			continue
		}
		for _, property := range d.deepCollections {
			p.target.Need(model.DeepCollections, property, &p.diagnostics)
		}
		for _, r := range d.namedRecords {
			p.checkTags(r)
		}
		if !warned && d.isCustomResource() && slices.Contains(strings.Fields(d.pins[pinSymbols]), roleExists) {
			warned = true
			p.target.WarnOfLoss(model.Exists, "a recorded release", d.symbol(roleExists), &p.diagnostics)
		}
	}
}

// checkTags refuses the names that the runtime would misread in a struct tag: it stops at a comma, and skips an empty name.
func (p *plan) checkTags(r *record) {
	for _, property := range r.properties {
		if read, _, _ := strings.Cut(property.Name, ","); read == "" {
			p.diagnostics.Errorf(property.Pos, "Pulumi's Go runtime would neither send nor read the property %q; rename it", property.Name)
		} else if read != property.Name {
			p.diagnostics.Errorf(property.Pos, "Pulumi's Go runtime cuts a name at its comma, and would take the property %q for %q; rename it",
				property.Name, read)
		}
	}
}

// reviewExists warns if the SDK on disk has XExists, and this one will not. One resource speaks for all.
func (p *plan) reviewExists(existing fs.FS, files []goFile) (warnings schema.Diagnostics) {
	if p.target.Has(model.Exists) {
		return nil
	}
	for _, f := range files {
		if f.aliases || f.registry || len(f.decls) != 1 || !f.decls[0].isCustomResource() {
			continue
		}
		if source, err := fs.ReadFile(existing, p.pathOf(f)); err == nil {
			if name := f.decls[0].symbol(roleExists); bytes.Contains(source, []byte("\nfunc "+name+"(")) {
				p.target.WarnOfLoss(model.Exists, "the SDK in the output folder", name, &warnings)
			}
			break
		}
	}
	return warnings
}

func (p *plan) pathOf(f goFile) string {
	return path.Join(p.paths.rootDir, f.edition.dir, f.home.dir, f.name+".go")
}
