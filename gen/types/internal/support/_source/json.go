package support

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
)

// A member ties a name in a JSON object to the address of a field.
type member struct {
	name     string
	field    any
	presence presence
}

type presence bool

const (
	required presence = true
	optional presence = false
)

// A remainder is what the fields of a struct cannot say of the object that it was read from:
// the members that have no field, those that were null, and, as nil, required ones that were absent.
type remainder map[string]json.RawMessage

func (r *remainder) decode(data []byte, members []member) error {
	var object map[string]json.RawMessage
	if err := json.Unmarshal(data, &object); err != nil || object == nil {
		return err
	}
	for _, m := range members {
		reflect.ValueOf(m.field).Elem().SetZero()
		value, present := object[m.name]
		switch {
		case !present && m.presence == required:
			object[m.name] = nil
		case present && string(value) != "null":
			delete(object, m.name)
			decoder := json.NewDecoder(bytes.NewReader(value))
			decoder.UseNumber()
			if err := decoder.Decode(m.field); err != nil {
				return fmt.Errorf("%s: %w", m.name, err)
			}
		}
	}
	if *r = object; len(object) == 0 {
		*r = nil
	}
	return nil
}

func (r remainder) encode(members []member) ([]byte, error) {
	object := make(map[string]any, len(members)+len(r))
	for name, value := range r {
		if value != nil {
			object[name] = value
		}
	}
	for _, m := range members {
		_, wasNullOrAbsent := r[m.name]
		if !reflect.ValueOf(m.field).Elem().IsZero() || m.presence == required && !wasNullOrAbsent {
			object[m.name] = m.field
		}
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // That is up to the caller's encoder.
	err := encoder.Encode(object)
	return data.Bytes(), err
}

func (r remainder) undeclared(members []member) map[string][]byte {
	found := make(map[string][]byte, len(r))
	for name, value := range r {
		found[name] = bytes.Clone(value)
	}
	for _, m := range members {
		delete(found, m.name)
	}
	return found
}
