package support

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Primitive is the Go type of a primitive attribute.
type Primitive interface {
	bool | int | float64 | string
}

// FromEnv returns the first of the environment variables that is not empty, or else the fallback, which may be nil.
func FromEnv[T Primitive](fallback any, names ...string) schema.SchemaDefaultFunc {
	return func() (any, error) {
		for _, name := range names {
			text := os.Getenv(name)
			if text == "" {
				continue
			}
			var value T
			if _, isString := any(value).(string); isString {
				return text, nil
			}
			if err := json.Unmarshal([]byte(strings.ToLower(text)), &value); err != nil {
				return nil, fmt.Errorf("the environment variable %s does not hold a value of type %T", name, value)
			}
			return value, nil
		}
		return fallback, nil
	}
}

// Check adapts a typed check to a validator. On a map, it checks each value.
func Check[T Primitive](check func(T) error) schema.SchemaValidateDiagFunc {
	var validate schema.SchemaValidateDiagFunc
	validate = func(value any, path cty.Path) (diagnostics diag.Diagnostics) {
		if members, ok := value.(map[string]any); ok {
			for key, member := range members {
				diagnostics = append(diagnostics, validate(member, path.IndexString(key))...)
			}
			return diagnostics
		}
		typed, ok := value.(T)
		if whole, isInt := value.(int); isInt && !ok {
			typed, ok = any(float64(whole)).(T)
		}
		var err error
		switch {
		case value == nil || value == unknown:
		case ok:
			err = check(typed)
		default:
			err = fmt.Errorf("expected a value of type %T", typed)
		}
		if err != nil {
			return diag.Diagnostics{{Severity: diag.Error, Summary: "Invalid value", Detail: err.Error(), AttributePath: path}}
		}
		return nil
	}
	return validate
}

// unknown is what the SDK puts in a map for a value that is not known yet.
const unknown = "74D93920-ED26-11E3-AC10-0800200C9A66"

// OneOf returns a validator that accepts the listed values alone.
func OneOf[T Primitive](allowed ...T) schema.SchemaValidateDiagFunc {
	return Check(func(value T) error {
		if slices.Contains(allowed, value) {
			return nil
		}
		names := make([]string, len(allowed))
		for i, v := range allowed {
			names[i] = fmt.Sprintf("%#v", v)
		}
		return fmt.Errorf("expected one of %s", strings.Join(names, ", "))
	})
}

// ValidJSON is a validator that accepts a string of JSON.
func ValidJSON(value any, path cty.Path) diag.Diagnostics {
	return Check(func(text string) error {
		if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
			return fmt.Errorf("expected JSON, as jsonencode gives: %w", err)
		}
		return nil
	})(value, path)
}

// SameJSON suppresses the difference between two spellings of one JSON value.
func SameJSON(_, before, after string, _ *schema.ResourceData) bool {
	var values [2]any
	for i, text := range []string{before, after} {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber() // Large integers must not be rounded to equal.
		if decoder.Decode(&values[i]) != nil {
			return false
		}
	}
	return reflect.DeepEqual(values[0], values[1])
}
