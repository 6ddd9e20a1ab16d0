package plugin

import (
	"reflect"
	"slices"
)

// satisfies reports whether have holds everything that want sets. The two may be different
// structs for one block; a field that either lacks is not compared.
func (s shape) satisfies(have, want reflect.Value) bool {
	switch {
	case unset(want):
		return true
	case s.IsMapType():
		return s.satisfiesMap(have, want)
	case s.IsCollectionType():
		return s.satisfiesSequence(have, want)
	case unset(have):
		return false
	case s.isJSON():
		a, errA := fromJSON(rawJSON(have).Bytes(), s.Type)
		b, errB := fromJSON(rawJSON(want).Bytes(), s.Type)
		if errA != nil || errB != nil {
			return slices.Equal(rawJSON(have).Bytes(), rawJSON(want).Bytes())
		}
		return a.RawEquals(b)
	}
	have, want = reflect.Indirect(have), reflect.Indirect(want)
	if !s.IsObjectType() {
		return have.Equal(want)
	}
	for i := range s.block.Fields {
		f := &s.block.Fields[i]
		if held := f.in(have); held.IsValid() && !f.Is(Sensitive) && !f.shape().satisfies(held, f.in(want)) {
			return false
		}
	}
	return true
}

func (s shape) satisfiesMap(have, want reflect.Value) bool {
	for key, wanted := range want.Seq2() {
		if held := have.MapIndex(key); !held.IsValid() || !s.elem().satisfies(held, wanted) {
			return false
		}
	}
	return have.Len() == want.Len()
}

func (s shape) satisfiesSequence(have, want reflect.Value) bool {
	held, wanted := items(have), items(want)
	if s.IsSetType() && s.block == nil {
		// Repeating a plain value changes nothing.
		return s.elem().includes(held, wanted) && s.elem().includes(wanted, held)
	}
	if len(held) != len(wanted) {
		return false
	}
	if s.IsSetType() && want.Kind() == reflect.Slice {
		return !slices.Contains(s.pair(want, have), -1)
	}
	return slices.EqualFunc(held, wanted, s.elem().satisfies)
}

func (s shape) includes(all, some []reflect.Value) bool {
	for _, wanted := range some {
		if !slices.ContainsFunc(all, func(held reflect.Value) bool { return s.satisfies(held, wanted) }) {
			return false
		}
	}
	return true
}

// pair returns, for each element of want, the position of its counterpart in have, or -1.
// Lists pair by position. Sets have no order, so an element pairs with one that satisfies it.
func (s shape) pair(want, have reflect.Value) []int {
	wanted, held := items(want), items(have)
	if s.IsSetType() && want.Kind() == reflect.Slice {
		return s.elem().match(wanted, held)
	}
	pairs := make([]int, len(wanted))
	for i := range pairs {
		if pairs[i] = i; i >= len(held) {
			pairs[i] = -1
		}
	}
	return pairs
}

// match pairs as many elements as it can. Equal elements pair first, in order. An element that
// sets little could take the only counterpart of one that sets much, so it gives way if it can.
func (s shape) match(wanted, held []reflect.Value) []int {
	pairs, owners := slices.Repeat([]int{-1}, len(wanted)), slices.Repeat([]int{-1}, len(held))
	settled := make([]bool, len(held))
	for i := range wanted {
		for j := range held {
			if !settled[j] && s.satisfies(held[j], wanted[i]) && s.satisfies(wanted[i], held[j]) {
				pairs[i], settled[j] = j, true
				break
			}
		}
	}
	var place func(i int, tried []bool) bool
	place = func(i int, tried []bool) bool {
		for j := range held {
			if tried[j] || !s.satisfies(held[j], wanted[i]) {
				continue
			}
			if tried[j] = true; owners[j] < 0 || place(owners[j], tried) {
				pairs[i], owners[j] = j, i
				return true
			}
		}
		return false
	}
	for i := range wanted {
		if pairs[i] < 0 {
			place(i, slices.Clone(settled))
		}
	}
	return pairs
}

// zip calls visit for each object in a that has a counterpart in b. It may change the one in a.
func (s shape) zip(a, b reflect.Value, visit func(a, b reflect.Value)) {
	switch {
	case s.block == nil || unset(a) || unset(b):
	case s.IsObjectType():
		visit(reflect.Indirect(a), reflect.Indirect(b))
	case s.IsMapType():
		for _, key := range a.MapKeys() {
			value := startFrom(a.Type().Elem(), a.MapIndex(key))
			s.elem().zip(value, b.MapIndex(key), visit)
			a.SetMapIndex(key, value)
		}
	default:
		own, other := items(a), items(b)
		for i, j := range s.pair(a, b) {
			if j >= 0 {
				s.elem().zip(own[i], other[j], visit)
			}
		}
	}
}
