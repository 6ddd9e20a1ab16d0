// Package naming hands out names that are unique in a scope, and spells schema names in Go.
package naming

import (
	"strconv"
	"strings"
)

// Scope is a set of names that are taken.
type Scope struct {
	// taken maps a name to the number of times that a claim had to avoid it.
	taken map[string]int
	fold  bool
}

// NewScope returns a scope in which the reserved names are taken.
func NewScope(reserved ...string) *Scope { return newScope(false, reserved) }

// NewFoldedScope is like [NewScope] for files and folders, where case does not tell names apart.
func NewFoldedScope(reserved ...string) *Scope { return newScope(true, reserved) }

func newScope(fold bool, reserved []string) *Scope {
	s := &Scope{taken: make(map[string]int, len(reserved)), fold: fold}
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
	if s.Has(name) {
		return false
	}
	s.taken[s.key(name)] = 0
	return true
}

// Claim takes and returns the first free name of NAME, NAME_, NAME_2, NAME_3 and so on.
func (s *Scope) Claim(name string) string {
	for candidate := name; ; {
		if s.Take(candidate) {
			return candidate
		}
		s.taken[s.key(name)]++
		candidate = Alternative(name, s.taken[s.key(name)])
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
