package support

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Write stores a model, which is a pointer to a struct, in d. A nil field unsets its attribute.
func Write(d *schema.ResourceData, model any) error {
	var errs []error
	for _, f := range fields(reflect.ValueOf(model).Elem()) {
		if f.id {
			d.SetId(f.value.String())
			continue
		}
		value := encodeField(f)
		// Setting nil would turn an absent value into zero.
		if _, exists := d.GetOkExists(f.name); value == nil && !exists {
			continue
		}
		if err := d.Set(f.name, value); err != nil {
			errs = append(errs, fmt.Errorf("setting %s: %w", f.name, err))
		}
	}
	return errors.Join(errs...)
}

// encodeField returns a field as ResourceData takes it, or nil if it is unset.
func encodeField(f field) any {
	value := reflect.Indirect(f.value)
	switch {
	case f.writeOnly, !value.IsValid():
		return nil
	case value.Kind() == reflect.Struct:
		return []any{encode(value)}
	case (value.Kind() == reflect.Slice || value.Kind() == reflect.Map) && value.IsNil():
		return nil
	}
	return encode(value)
}

func encode(value reflect.Value) any {
	members := map[string]any{}
	switch value.Kind() {
	case reflect.Struct:
		for _, f := range fields(value) {
			members[f.name] = encodeField(f)
		}
		return members
	case reflect.Map:
		for key, member := range value.Seq2() {
			members[key.String()] = encode(member)
		}
		return members
	case reflect.Slice:
		list := make([]any, value.Len())
		for i := range list {
			list[i] = encode(value.Index(i))
		}
		return list
	}
	return value.Interface()
}
