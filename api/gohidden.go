package api

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// A hidden type is one that programs can use but not name, as it is unexported or internal. So its name
// does not matter: it is compared with whatever type has taken its place in the API.

// placed is a symbol and its package.
type placed struct {
	home *indexed
	*Symbol
}

func (p *indexed) isHidden(s *Symbol) bool {
	return s.Implied && s.Owner == "" && p.side.Language == guard.Go
}

// isInternal reports whether a package is listed only for its hidden types.
func (p *indexed) isInternal() bool {
	return p.side.Language == guard.Go && strings.Contains("/"+p.Path+"/", "/internal/")
}

// exported returns the top-level symbol that programs can name, or nil. The package may be nil.
func (p *indexed) exported(name string) *Symbol {
	if p == nil || p.top[name] == nil || p.isHidden(p.top[name]) {
		return nil
	}
	return p.top[name]
}

func (s *Symbol) isSignature() bool {
	return s.Kind == Func || s.Kind == Method || s.Kind == InterfaceMethod
}

// mentionsHidden reports whether the same text may have come to mean something else.
func (p *indexed) mentionsHidden(s *Symbol) (found bool) {
	if p.side.hasHidden {
		typetext.Rename(s.Type+" "+s.Binding, func(qualifier, name string) (string, string) {
			if home := p.imported(qualifier); home != nil && home.top[name] != nil {
				found = found || home.isHidden(home.top[name])
			}
			return qualifier, name
		})
	}
	return found
}

// use is one mention of a type of the listing.
type use struct {
	placed
	inParameter bool
}

// uses returns the types of the listing that a symbol mentions, through any aliases.
func (p *indexed) uses(s *Symbol, depth int) (found []use) {
	text := typetext.AsType(s.Type, s.isSignature())
	if s.Kind == Const && s.Binding != "" {
		text = typetext.ParseEvaluated(s.Binding).Type
	}
	for _, mention := range typetext.Mentions(text) {
		home := p.imported(mention.Qualifier)
		if home == nil || home.top[mention.Name] == nil || home.top[mention.Name].Kind != Type {
			continue
		}
		named := home.top[mention.Name]
		if _, isAlias := typetext.CutAlias(named.Type); !isAlias {
			found = append(found, use{placed{home, named}, mention.InParameter})
		} else if depth < maxAliases {
			for _, behind := range home.uses(named, depth+1) {
				found = append(found, use{behind.placed, behind.inParameter || mention.InParameter})
			}
		}
	}
	return found
}

// succession is a symbol at two releases.
type succession struct{ before, after placed }

// pairHidden finds the successor of each hidden type, and returns the pairs in the order of their distance from the API.
func pairHidden(before, after *side) (pairs []succession) {
	if !before.hasHidden {
		return nil
	}
	before.successors, before.handedOut = map[*Symbol]placed{}, map[*Symbol]bool{}
	var level []succession
	for _, path := range slices.Sorted(maps.Keys(before.packages)) {
		earlier, later := before.packages[path], after.packages[path]
		for _, name := range slices.Sorted(maps.Keys(earlier.top)) {
			if earlier.exported(name) != nil && later.exported(name) != nil {
				level = append(level, succession{placed{earlier, earlier.top[name]}, placed{later, later.top[name]}})
			}
		}
	}
	for len(level) > 0 {
		level = before.nextLevel(level)
		pairs = append(pairs, level...)
	}
	return pairs
}

// nextLevel pairs the hidden types that stand in the same places of paired symbols.
func (s *side) nextLevel(level []succession) (next []succession) {
	var candidates []succession
	for _, top := range level {
		for _, symbol := range top.withMembers() {
			if !symbol.before.home.mentionsHidden(symbol.before.Symbol) {
				continue
			}
			earlier, later := symbol.before.home.uses(symbol.before.Symbol, 0), symbol.after.home.uses(symbol.after.Symbol, 0)
			for i, used := range earlier {
				if !used.home.isHidden(used.Symbol) {
					continue
				}
				s.handedOut[used.Symbol] = s.handedOut[used.Symbol] || !used.inParameter
				namesake := slices.IndexFunc(later, func(u use) bool { return u.Name == used.Name })
				if len(earlier) == len(later) {
					candidates = append(candidates, succession{used.placed, later[i].placed})
				} else if namesake >= 0 {
					candidates = append(candidates, succession{used.placed, later[namesake].placed})
				}
			}
		}
	}
	// Where places disagree, a type that kept its name is the likelier successor.
	for _, anyName := range []bool{false, true} {
		for _, c := range candidates {
			if _, isPaired := s.successors[c.before.Symbol]; !isPaired && (anyName || c.before.Name == c.after.Name) {
				s.successors[c.before.Symbol], next = c.after, append(next, c)
			}
		}
	}
	return next
}

// withMembers adds the members that a type has at both releases.
func (s succession) withMembers() []succession {
	home, definition := s.after.home, s.after.Symbol
	if _, wasAlias := typetext.CutAlias(s.before.Type); definition.Kind == Type && !wasAlias {
		home, definition = home.definition(definition)
	}
	all := []succession{{s.before, placed{home, definition}}}
	for _, member := range s.before.home.members[s.before.Name] {
		if now := home.find(definition.Name, member.Name); now != nil && token.IsExported(member.Name) {
			all = append(all, succession{placed{s.before.home, member}, placed{home, now}})
		}
	}
	return all
}

// compareHidden reports what changed in a hidden type, which is told under its earlier name.
func compareHidden(s succession, found *[]*difference) {
	var differences []*difference
	newPair(s.before.home, s.after.home, &differences).compareTypes(s.before.Symbol, s.after.Symbol)
	for _, d := range differences {
		// Programs cannot compare values that they only ever pass in, as with "type Option func(*options)".
		if !d.incomparable || s.before.home.side.handedOut[s.before.Symbol] {
			*found = append(*found, d)
		}
	}
}

// isSeal reports whether a member is an unexported method, which matters only for the interfaces that have it.
func (p *indexed) isSeal(s *Symbol) bool {
	isMethod := s.Kind == Method || s.Kind == InterfaceMethod
	return isMethod && s.Implied && p.side.Language == guard.Go && s.Name != typetext.Unexported && !token.IsExported(s.Name)
}

// compareSealed finds the types that no longer satisfy an interface with unexported methods.
func (p pair) compareSealed(before, after *Symbol) {
	if before.Type != "interface" || !slices.ContainsFunc(p.before.members[before.Name], p.before.isSeal) {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(p.before.top)) {
		earlier, later := p.before.exported(name), p.after.exported(name)
		if earlier == nil || later == nil || earlier.Kind != Type || later.Kind != Type {
			continue
		}
		home, later := p.after.definition(later)
		for _, star := range []string{"", "*"} {
			if p.before.satisfies(earlier, star != "", placed{p.before, before}) && !home.satisfies(later, star != "", placed{p.after, after}) {
				p.add(difference{before: earlier, after: later, breaking: true, note: star + name + " no longer implements " + before.Name})
				break
			}
		}
	}
}

// satisfies reports whether a type, or a pointer to it, has each method that an interface lists.
// One that embeds a type of another module is taken to get the exported ones from there.
func (p *indexed) satisfies(s *Symbol, pointer bool, iface placed) bool {
	embedsUnknown := slices.ContainsFunc(p.members[s.Name], func(m *Symbol) bool { return m.Kind == Embedded && strings.Contains(m.Type, ".") })
	for _, wanted := range iface.home.members[iface.Name] {
		if wanted.Kind != InterfaceMethod || wanted.Name == typetext.Unexported {
			continue
		}
		method := p.find(s.Name, wanted.Name)
		if method == nil && embedsUnknown && token.IsExported(wanted.Name) {
			continue
		}
		if method == nil || !method.isSignature() || method.Kind == Method && isPointer(method) && !pointer {
			return false
		}
		if p.meaning(method).text != iface.home.meaning(wanted).text {
			return false
		}
	}
	return true
}
