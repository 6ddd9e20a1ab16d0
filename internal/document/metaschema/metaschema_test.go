package metaschema

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/internal/document"
)

func TestTheMetaschemaUsesOnlyKeywordsThatAreApplied(t *testing.T) {
	var visit func(rule document.Value)
	visit = func(rule document.Value) {
		if rule.Kind() != document.Object {
			t.Errorf("%s: a rule must be an object", rule.Pos())
		}
		for keyword, operand := range rule.Members() {
			switch keyword {
			case "$defs", "properties":
				for _, member := range operand.Members() {
					visit(member)
				}
			case "additionalProperties", "items", "if", "then", "else":
				visit(operand)
			case "$schema", "$ref", "title", "description", "type", "required", "enum", "pattern":
			default:
				t.Errorf("%s: Check does not know %q", operand.Pos(), keyword)
			}
		}
	}
	visit(document.Parse("metaschema.json", []byte(Text), &document.Report{}))
}

// damage replaces or removes one value somewhere in a tree of JSON.
func damage(t *rapid.T, value any) any {
	goesDeeper := rapid.IntRange(0, 5).Draw(t, "depth") > 0
	switch value := value.(type) {
	case map[string]any:
		if len(value) > 0 && goesDeeper {
			key := rapid.SampledFrom(slices.Sorted(maps.Keys(value))).Draw(t, "key")
			if value[key] = damage(t, value[key]); rapid.IntRange(0, 9).Draw(t, "remove") == 0 {
				delete(value, key)
			}
			return value
		}
	case []any:
		if len(value) > 0 && goesDeeper {
			value[0] = damage(t, value[0])
			return value
		}
	}
	return rapid.SampledFrom([]any{true, 1.5, 2.0, "", "a b", "1.0.0", []any{}, map[string]any{}}).Draw(t, "value")
}

func TestCheckAgreesWithAFullValidator(t *testing.T) {
	full := jsonschema.MustCompileString("metaschema.json", Text)
	sample, err := os.ReadFile("../../../schema/testdata/everything.json")
	if err != nil {
		t.Fatal(err)
	}
	verdicts := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			var schema any
			if err := json.Unmarshal(sample, &schema); err != nil {
				t.Fatal(err)
			}
			schema = damage(t, schema)
			text, _ := json.Marshal(schema)
			findings, want := Check(document.Parse("schema.json", text, &document.Report{})), full.Validate(schema)
			if (findings == nil) != (want == nil) {
				t.Fatalf("found %v, want %v in %s", findings, want, text)
			}
			verdicts[want == nil]++
		}
	})
	if len(verdicts) != 2 {
		t.Errorf("every schema got the same verdict: %v", verdicts)
	}
}
