package document

import (
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// WriteJSON writes the value as indented JSON, with a final newline.
func (v Value) WriteJSON(w io.Writer) error {
	return v.encode(jsontext.NewEncoder(w, jsontext.WithIndent("  "), jsontext.AllowDuplicateNames(true)))
}

func (v Value) encode(encoder *jsontext.Encoder) error {
	switch v.Kind() {
	case Bool:
		return encoder.WriteToken(jsontext.Bool(v.IsTrue()))
	case Number:
		if n, ok := v.Int(); ok {
			return encoder.WriteToken(jsontext.Int(n))
		}
		if f, ok := v.Float(); ok {
			return encoder.WriteToken(jsontext.Float(f))
		}
		return fmt.Errorf("%s: %q is not a finite number", v.Pos(), v.Text())
	case String:
		return encoder.WriteToken(jsontext.String(v.Text()))
	case Array:
		err := encoder.WriteToken(jsontext.BeginArray)
		for element := range v.Elements() {
			if err == nil {
				err = element.encode(encoder)
			}
		}
		return endWith(encoder, jsontext.EndArray, err)
	case Object:
		err := encoder.WriteToken(jsontext.BeginObject)
		for key, member := range v.Members() {
			if err == nil {
				err = encoder.WriteToken(jsontext.String(key))
			}
			if err == nil {
				err = member.encode(encoder)
			}
		}
		return endWith(encoder, jsontext.EndObject, err)
	}
	return encoder.WriteToken(jsontext.Null)
}

func endWith(encoder *jsontext.Encoder, end jsontext.Token, err error) error {
	if err != nil {
		return err
	}
	return encoder.WriteToken(end)
}
