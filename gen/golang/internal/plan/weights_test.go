package plan

import (
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/internal/model/reach"
)

// Weigh returns the packages that are heavier than they need be, and the number that were made to lighten others.
func (p *Plan) Weigh() (tooHeavy []string, chunks int) {
	for _, pkg := range p.packages {
		groups := reach.Components(pkg.decls, func(d *Decl) []*Decl {
			return slices.DeleteFunc(slices.Clone(d.deps), func(dep *Decl) bool { return dep.home != pkg })
		})
		if totalWeight(pkg.decls) > maxWeight && len(groups) > 1 {
			tooHeavy = append(tooHeavy, pkg.Dir)
		}
		if strings.Contains(pkg.summary, "too large") {
			chunks++
		}
	}
	return tooHeavy, chunks
}

func TestPartsAreNamedForTheFirstWord(t *testing.T) {
	for name, want := range map[string]string{"VPCPeering": "VPC", "DropletSnapshot": "Droplet", "IPv6Pool": "IPv6", "S3": "S3"} {
		if got := splitWords(name)[0]; got != want {
			t.Errorf("%s starts with %s, want %s", name, got, want)
		}
	}
}
