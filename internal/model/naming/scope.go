// Package naming hands out names that are unique in a scope.
package naming

import (
	"maps"
	"slices"
	"strings"
)

// Scope is a set of names that are taken.
type Scope struct {
	taken map[string]struct{}
	// avoided counts the alternatives of a name that are known to be taken.
	avoided map[string]int
	fold    bool
	style   Style
}

// NewScope returns a scope in which the reserved names are taken.
func NewScope(reserved ...string) *Scope { return newScope(false, reserved) }

// NewFoldedScope is like [NewScope] for files and folders, where case does not tell names apart.
func NewFoldedScope(reserved ...string) *Scope { return newScope(true, reserved) }

func newScope(fold bool, reserved []string) *Scope {
	s := &Scope{taken: make(map[string]struct{}, len(reserved)), fold: fold}
	for _, name := range reserved {
		s.Take(name)
	}
	return s
}

// WithStyle makes s spell alternatives in another style than [Underscored], and returns s.
func (s *Scope) WithStyle(style Style) *Scope {
	s.style = style
	return s
}

func (s *Scope) key(name string) string {
	if s.fold {
		return strings.ToLower(strings.ToUpper(name))
	}
	return name
}

// Has reports whether name is taken.
func (s *Scope) Has(name string) bool {
	_, ok := s.taken[s.key(name)]
	return ok
}

// Take takes name, and reports whether it was free.
func (s *Scope) Take(name string) bool {
	before := len(s.taken)
	s.taken[s.key(name)] = struct{}{}
	return len(s.taken) > before
}

// Release makes a name free again.
func (s *Scope) Release(name string) { delete(s.taken, s.key(name)) }

// Grow makes room for n more names.
func (s *Scope) Grow(n int) {
	grown := make(map[string]struct{}, len(s.taken)+n)
	maps.Copy(grown, s.taken)
	s.taken = grown
}

// Claim takes and returns name, or else the first of its alternatives that is free.
func (s *Scope) Claim(name string) string {
	for candidate := name; ; {
		if s.Take(candidate) {
			return candidate
		}
		if s.avoided == nil {
			s.avoided = map[string]int{}
		}
		s.avoided[name]++
		candidate = s.style.alternative(name, s.avoided[name])
	}
}

// ClaimFamily is like [Scope.Claim] for a name that others are derived from, such as FooList from Foo.
// It returns the first candidate whose whole family is free, and takes that family.
// The candidate itself is taken only if it is in its family.
func (s *Scope) ClaimFamily(name string, family func(candidate string) []string) string {
	for n := 0; ; n++ {
		candidate := s.style.alternative(name, n)
		if members := family(candidate); !slices.ContainsFunc(members, s.Has) {
			for _, member := range members {
				s.Take(member)
			}
			return candidate
		}
	}
}
