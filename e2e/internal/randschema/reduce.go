package randschema

import (
	"encoding/json"
	"maps"
	"slices"
)

// JSON returns the text of a schema.
func JSON(schema Object) []byte {
	text, err := json.MarshalIndent(schema, "", " ")
	if err != nil {
		panic(err) // Generate uses JSON values only.
	}
	return text
}

// Reduce removes from a schema every part without which it still fails. The schema is not changed.
func Reduce(schema Object, fails func(Object) bool) Object {
	for size := 0; size != len(JSON(schema)); {
		size = len(JSON(schema))
		schema = reduce(schema, func(smaller any) bool { return fails(smaller.(Object)) }).(Object)
	}
	return schema
}

// reduce returns the smallest form of value that it finds to fail, trying large parts before small ones.
func reduce(value any, fails func(any) bool) any {
	switch value := value.(type) {
	case Object:
		return reduceObject(value, fails)
	case []any:
		return reduceList(value, fails)
	}
	return value
}

func reduceObject(object Object, fails func(any) bool) Object {
	for _, key := range sortedKeys(object) {
		if key == "type" || key == "$ref" {
			continue
		}
		smaller := maps.Clone(object)
		delete(smaller, key)
		if fails(smaller) {
			object = smaller
		}
	}
	// In reverse, "required" comes before the "properties" that cannot go while it names them.
	keys := sortedKeys(object)
	slices.Reverse(keys)
	for _, key := range keys {
		with := func(member any) Object {
			changed := maps.Clone(object)
			changed[key] = member
			return changed
		}
		object = with(reduce(object[key], func(member any) bool { return fails(with(member)) }))
	}
	return object
}

func reduceList(list []any, fails func(any) bool) []any {
	for i := range slices.Backward(list) {
		if smaller := slices.Delete(slices.Clone(list), i, i+1); fails(smaller) {
			list = smaller
			continue
		}
		with := func(item any) []any { return slices.Replace(slices.Clone(list), i, i+1, item) }
		list = with(reduce(list[i], func(item any) bool { return fails(with(item)) }))
	}
	return list
}
