package randschema_test

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
)

func TestASeedGivesOneSchema(t *testing.T) {
	text := func(seed uint64) []byte { return randschema.JSON(randschema.Generate(seed, randschema.Hostile)) }
	for seed := range uint64(200) {
		if first := text(seed); !bytes.Equal(first, text(seed)) || bytes.Equal(first, text(seed+1)) {
			t.Fatalf("seed %d gives two schemas, or the same as the next seed", seed)
		}
	}
}

func TestReduceKeepsOnlyTheCause(t *testing.T) {
	type object = randschema.Object
	schema := object{"a": 1, "b": object{"c": []any{"x", object{"d": "cause", "e": 2}, "y"}, "f": true}}
	got := randschema.Reduce(schema, func(s object) bool { return bytes.Contains(randschema.JSON(s), []byte("cause")) })
	if diff := cmp.Diff(object{"b": object{"c": []any{object{"d": "cause"}}}}, got); diff != "" {
		t.Error(diff)
	}
}
