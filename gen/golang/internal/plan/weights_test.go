package plan

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Cycles finds the folders that import each other.
var Cycles = components[string]

// Weigh returns the packages that are heavier than they need be, and the number that were made to lighten others.
func (p *Plan) Weigh() (tooHeavy []string, chunks int) {
	for _, pkg := range p.packages {
		groups := components(pkg.decls, func(d *Decl) []*Decl {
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

func TestComponentsComeAfterWhatTheyNeed(t *testing.T) {
	edges := map[int][]int{1: {2, 5}, 2: {3}, 3: {2, 4}, 5: {1, 4}}
	got := components([]int{1, 6}, func(node int) []int { return edges[node] })
	if diff := cmp.Diff([][]int{{4}, {2, 3}, {1, 5}, {6}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestPartsAreNamedForTheFirstWord(t *testing.T) {
	for name, want := range map[string]string{"VPCPeering": "VPC", "DropletSnapshot": "Droplet", "IPv6Pool": "IPv6", "S3": "S3"} {
		if got := splitWords(name)[0]; got != want {
			t.Errorf("%s starts with %s, want %s", name, got, want)
		}
	}
}
