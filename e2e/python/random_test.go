package python

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
)

var (
	long         = flag.Bool("long", false, "check and run the largest providers' SDKs too")
	hostileSeeds = flag.Uint64("hostile", 1000, "the number of hostile schemas to try")
	tameSeeds    = flag.Uint64("tame", 40, "the number of tame schemas to compare with the peer")
)

// randomSchema gives one schema in ten so large a type in each module that the module's types are divided into parts.
func randomSchema(seed uint64, style randschema.Style) randschema.Object {
	schema := randschema.Generate(seed, style)
	if seed%10 != 0 {
		return schema
	}
	types, _ := schema["types"].(randschema.Object)
	modules := map[string]bool{}
	for _, token := range slices.Sorted(maps.Keys(types)) {
		module := token[:strings.LastIndexByte(token, ':')]
		if properties, ok := types[token].(randschema.Object)["properties"].(randschema.Object); ok && !modules[module] {
			modules[module] = true
			for i := range 200 {
				properties[fmt.Sprint("padding", i)] = randschema.Object{"type": "boolean"}
			}
		}
	}
	return schema
}

func isValid(t *testing.T, schema string) bool {
	t.Helper()
	gen, err := locate.Gen()
	must(t, err)
	_, err = try("", nil, gen, "validate", schema, "--schemas", locate.External())
	return err == nil
}

func eachSeed(t *testing.T, count uint64, style randschema.Style, test func(t *testing.T, schema string)) {
	t.Parallel()
	for seed := range count {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			schema := filepath.Join(t.TempDir(), "schema.json")
			// A few random schemas are not valid. Others take their places.
			for attempt := range uint64(6) {
				must(t, os.WriteFile(schema, randschema.JSON(randomSchema(seed+attempt*count, style)), 0o644))
				if isValid(t, schema) {
					break
				}
			}
			test(t, schema)
		})
	}
}

// Every module imports, every name loads and pickles, the runtime can read every annotation, and everything can be called.
func TestHostileSchemas(t *testing.T) {
	eachSeed(t, *hostileSeeds, randschema.Hostile, func(t *testing.T, schema string) {
		_, err := askOurs(t.TempDir(), schema, job{Check: true, Run: true})
		must(t, err)
	})
}

func TestTameSchemas(t *testing.T) {
	eachSeed(t, *tameSeeds, randschema.Tame, func(t *testing.T, schema string) {
		got, want, err := askBoth(t.TempDir(), schema, job{Check: true, List: true, Run: true})
		must(t, err)
		if !hasClash(got.API) {
			report(t, slices.DeleteFunc(differences(got, want), func(d difference) bool { return d.isAmong(unusual) }))
		}
	})
}
