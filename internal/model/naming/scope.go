// Package naming hands out names that are unique in a scope.
package naming

import (
	"maps"
	"strconv"
	"strings"
)

// Scope is a set of names that are taken.
type Scope struct {
	taken map[string]struct{}
	// avoided counts the alternatives of a name that are known to be taken.
	avoided map[string]int
	fold    bool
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

// Claim takes and returns the first free name of NAME, NAME_, NAME_2, NAME_3 and so on.
func (s *Scope) Claim(name string) string {
	for candidate := name; ; {
		if s.Take(candidate) {
			return candidate
		}
		if s.avoided == nil {
			s.avoided = map[string]int{}
		}
		s.avoided[name]++
		candidate = Alternative(name, s.avoided[name])
	}
}

// Alternative returns the nth name that [Scope.Claim] tries, counting from zero.
func Alternative(name string, n int) string {
	switch n {
	case 0:
		return name
	case 1:
		return name + "_"
	default:
		return name + "_" + strconv.Itoa(n)
	}
}
