package terraform

import (
	"maps"
	"slices"
	"strconv"
)

// shareAbove is the number of nested objects past which those of one resource share their types.
const shareAbove = 250

// share makes equal objects within e one object, if it has enough of them.
func share(e *entity) {
	enabled := e.body.count() > shareAbove
	if e.override.has("shareTypes") {
		enabled = e.override.is("shareTypes")
	}
	if enabled {
		s := sharer{numbers: map[attributeKey]int{}, objects: map[string]*object{}}
		s.intern(e.body)
	}
}

func (o *object) count() int {
	n := 0
	for _, a := range o.attributes {
		if a.object != nil {
			n += 1 + a.object.count()
		}
	}
	return n
}

type sharer struct {
	numbers map[attributeKey]int
	objects map[string]*object
}

type attributeKey struct {
	traits
	typ      string
	override string
	object   *object
}

// intern returns the first object seen that equals o, overrides included.
func (s *sharer) intern(o *object) *object {
	key := strconv.AppendBool(nil, o.readOnly)
	for _, a := range o.attributes {
		if a.object != nil {
			a.object = s.intern(a.object)
		}
		k := attributeKey{a.traits, a.typ.String(), a.override.fingerprint(), a.object}
		number, seen := s.numbers[k]
		if !seen {
			number = len(s.numbers)
			s.numbers[k] = number
		}
		key = strconv.AppendInt(append(key, ' '), int64(number), 10)
	}
	if first := s.objects[string(key)]; first != nil {
		return first
	}
	s.objects[string(key)] = o
	return o
}

// fingerprint is equal for equal settings, wherever in the file they stand.
func (s settings) fingerprint() string {
	var text []byte
	for _, key := range slices.Sorted(maps.Keys(s)) {
		text = strconv.AppendQuote(append(text, key...), s.text(key))
		for element := range s[key].Elements() {
			text = strconv.AppendQuote(text, element.Text())
		}
	}
	return string(text)
}
