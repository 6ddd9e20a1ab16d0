package plan

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
)

// A weight estimates the compiler's work, in units of one accessor.
const (
	// A module above this weight is split.
	splitWeight = 4000
	// No package of a split SDK is heavier than this, unless one cycle of types is.
	maxWeight = 6000
	// Each Output type gets some thirty wrappers of the methods that it embeds.
	variantWeight = 20
)

func (d *Decl) weight() int {
	weight := 1 + variantWeight*len(d.Variants)
	for _, r := range d.Structs {
		weight += len(r.Properties) * min(2, len(d.Variants))
	}
	for _, m := range d.Methods {
		weight += m.weight()
	}
	return weight
}

func totalWeight(decls []*Decl) int {
	total := 0
	for _, d := range decls {
		total += d.weight()
	}
	return total
}

// divide gives a large module a part for each word that a resource or a function starts with.
// A part exports those and all the types that they use. It is the home of the types that no other part uses.
func (l layout) divide(m *Module) {
	wasSplit := l.ModulePins(m.pinToken())[pinSplit] != ""
	wantsParts := wasSplit || totalWeight(m.decls) > splitWeight
	if !wantsParts || l.usesOverlays(m) {
		return
	}
	m.split = true
	parts := l.makeParts(m)
	hidden := func(name, summary string) *Package {
		return l.newPackage(path.Join("internal/parts", m.Front.Dir, name), summary, m.symbols)
	}
	common := hidden("common", "holds the types that several parts of the SDK use. They export them.")
	unused := hidden("rest", "holds the types that no resource or function of their module uses. The module exports them.")
	for _, d := range m.decls {
		if d.IsType() && d.IsGenerated() {
			d.home = unused
		}
	}
	for _, part := range parts {
		visitDeps(part.aliases, func(d *Decl) bool {
			if d.module != m || part.aliased[d] {
				return false
			}
			part.export(d)
			if !d.IsType() {
				return false
			}
			if d.home == unused {
				d.home = part
			} else {
				d.home = common
			}
			return true
		})
	}
}

// usesOverlays reports whether generated code needs what is written by hand in the module's own package.
// A part could not import that.
func (l layout) usesOverlays(m *Module) bool {
	return slices.ContainsFunc(m.decls, func(d *Decl) bool {
		return slices.ContainsFunc(d.deps, func(dep *Decl) bool { return dep.module == m && !dep.IsGenerated() })
	})
}

func (l layout) makeParts(m *Module) []*Package {
	var parts []*Package
	byWord := map[string]*Package{}
	for _, d := range m.decls {
		startsPart := d.Kind == model.Resource || d.Kind == model.Function
		if !startsPart || !d.IsGenerated() {
			continue
		}
		word := d.partWord()
		if byWord[word] == nil {
			summary := "is one part of package " + m.Front.Name + ", with the types that it needs. Import it alone to compile less."
			byWord[word] = l.newPackage(path.Join(m.Front.Dir, "parts", word), summary, m.symbols)
			parts = append(parts, byWord[word])
		}
		d.home = byWord[word]
		d.home.export(d)
	}
	return parts
}

// partWord depends on the token alone, so that nothing changes parts when the schema grows.
func (d *Decl) partWord() string {
	words := splitWords(d.ownName())
	startsWithVerb := words[0] == "Get" || words[0] == "List" || words[0] == "Lookup"
	if d.Kind == model.Function && startsWithVerb && len(words) > 1 {
		words = words[1:]
	}
	return gosyntax.Folder(strings.ToLower(words[0]))
}

// splitWords cuts "VPCPeering2Rule" into "VPC", "Peering2" and "Rule".
func splitWords(name string) []string {
	var words []string
	runes, start := []rune(name), 0
	for i := 1; i < len(runes); i++ {
		beforeLower := i+1 < len(runes) && unicode.IsLower(runes[i+1])
		endsAcronym := beforeLower && i-start > 1
		if unicode.IsUpper(runes[i]) && (!unicode.IsUpper(runes[i-1]) || endsAcronym) {
			words, start = append(words, string(runes[start:i])), i
		}
	}
	return append(words, string(runes[start:]))
}

var hiddenName = strings.NewReplacer("internal/", "", "parts/", "")

// limitWeights moves declarations out of each package that is still too heavy, those that others
// depend on first, into hidden packages that import only earlier ones.
func (l layout) limitWeights() {
	for _, pkg := range slices.Clone(l.packages) {
		remaining := totalWeight(pkg.decls)
		if remaining <= maxWeight || slices.ContainsFunc(pkg.decls, func(d *Decl) bool { return !d.IsGenerated() }) {
			continue
		}
		// Start from the types, so that resources and functions are the last to move.
		roots := slices.Clone(pkg.decls)
		slices.Reverse(roots)
		groups := reach.Components(roots, func(d *Decl) []*Decl {
			return slices.DeleteFunc(slices.Clone(d.deps), func(dep *Decl) bool { return dep.home != pkg })
		})
		for n := 1; remaining > maxWeight && len(groups) > 1; n++ {
			dir := path.Join("internal/parts", hiddenName.Replace(pkg.Dir)+strconv.Itoa(n))
			chunk := l.newPackage(dir, "holds some of a package that is too large to compile at once.", pkg.symbols)
			weight := 0
			fits := func(group []*Decl) bool { return weight == 0 || weight+totalWeight(group) <= maxWeight }
			for ; len(groups) > 1 && fits(groups[0]); groups = groups[1:] {
				weight += totalWeight(groups[0])
				remaining -= totalWeight(groups[0])
				for _, d := range groups[0] {
					d.home = chunk
				}
			}
		}
	}
	l.gather()
}
