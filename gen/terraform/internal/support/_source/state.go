package support

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// applyStateFuncs passes what has been written to d through the state functions, which the SDK
// applies only to the configuration. A string that the state already holds has been through its own.
func applyStateFuncs(d *schema.ResourceData, schemas map[string]*schema.Schema) error {
	type stored struct {
		schema *schema.Schema
		text   string
	}
	var errs []error
	for name, s := range schemas {
		before, _ := d.GetChange(name)
		seen, changed := map[stored]bool{}, false
		rewrite(before, s, func(s *schema.Schema, text string) string {
			seen[stored{s, text}] = true
			return text
		})
		after := rewrite(d.Get(name), s, func(s *schema.Schema, text string) string {
			if text == "" || seen[stored{s, text}] {
				return text
			}
			changed = true
			return s.StateFunc(text)
		})
		if changed {
			errs = append(errs, d.Set(name, after))
		}
	}
	return errors.Join(errs...)
}

// rewrite returns value with each string that has a state function replaced.
func rewrite(value any, s *schema.Schema, replace func(*schema.Schema, string) string) any {
	if text, ok := value.(string); ok && s.StateFunc != nil {
		return replace(s, text)
	}
	block, ok := s.Elem.(*schema.Resource)
	if !ok {
		return value
	}
	var list []any
	for _, item := range items(value) {
		members, _ := item.(map[string]any)
		rewritten := make(map[string]any, len(members))
		for name, member := range members {
			rewritten[name] = rewrite(member, block.Schema[name], replace)
		}
		list = append(list, rewritten)
	}
	return list
}
