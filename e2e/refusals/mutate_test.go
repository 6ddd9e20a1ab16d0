package refusals_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
)

type object = randschema.Object

// base is accepted by everyone. Its words in capitals stand for names.
const base = `{
	"name": "p", "version": "1.0.0", "meta": {}, "language": {"go": {}, "nodejs": {}, "python": {}},
	"config": {"variables": {"SETTING": {"type": "string"}}},
	"provider": {"inputProperties": {"SETTING": {"type": "integer"}}},
	"types": {
		"p:MODULE:OBJECT": {"type": "object", "properties": {"FIELD": {"type": "integer"}, "e": {"$ref": "#/types/p:index:ENUM"}}},
		"p:index:ENUM": {"type": "string", "enum": [{"value": "MEMBER"}]}
	},
	"resources": {
		"p:index:RESOURCE": {
			"inputProperties": {"INPUT": {"$ref": "#/types/p:MODULE:OBJECT"}},
			"properties": {"OUTPUT": {"type": "string"}},
			"methods": {"METHOD": "p:index:RESOURCE/call"}
		}
	},
	"functions": {
		"p:index:RESOURCE/call": {"inputs": {"properties": {"__self__": {"$ref": "#/resources/p:index:RESOURCE"}}}},
		"p:MODULE:FUNCTION": {"inputs": {"properties": {"INPUT": {"type": "number"}}}, "outputs": {"properties": {"OUTPUT": {"type": "string"}}}}
	}
}`

var placeholders = strings.Fields("SETTING MODULE OBJECT FIELD ENUM MEMBER RESOURCE INPUT OUTPUT METHOD FUNCTION")

// Each placeholder becomes itself in lower case, or one of these, which include those of the others.
var names = strings.Fields(`module Module resource Resource enum EnumMember function index Index provider config types type init doc pulumi
	input Outputs id urn version a.b a-b a_b aB a/b a/b/c a/ $a a$ @a 1a é < * class`)

// additions are set in any object of the schema, whether or not they belong there.
var additions = []string{
	`{"default": 1}`, `{"default": 2147483648}`, `{"default": "a"}`, `{"const": -2147483649}`, `{"const": "a"}`,
	`{"defaultInfo": {"environment": []}}`, `{"defaultInfo": {"environment": ["A"]}}`, `{"plain": true}`, `{"secret": true}`,
	`{"additionalProperties": {"type": "string"}}`, `{"$ref": "pulumi.json#/Any"}`, `{"$ref": "#/provider"}`, `{"$ref": "#/resources/p:m:Gone"}`,
	`{"$ref": "/q/v1/schema.json#/types/q:m:T"}`, `{"oneOf": [{"type": "string"}, {"type": "integer"}]}`,
	`{"type": "array", "items": {"type": "object", "additionalProperties": {"$ref": "#/provider"}}}`, `{"type": "boolean"}`,
	`{"required": [null]}`, `{"isOverlay": true}`, `{"isComponent": true}`, `{"overlaySupportedLanguages": ["dotnet"]}`, `{"aliases": ["x"]}`,
	`{"description": "{{% ref #/provider %}}"}`, `{"description": "{{% ref #/types/p:index:enum %}}"}`, `{"description": "\u0000"}`,
	`{"deprecationMessage": "{{% ref gone %}}"}`, `{"language": {"python": {"mapCase": "no"}}}`, `{"stateInputs": {"properties": {"id": {"type": "string"}}}}`,
	`{"version": null}`, `{"version": "v2.0.0"}`, `{"methods": null}`, `{"supportPack": true}`, `{"moduleFormat": "(.*)(?:/[^/]*)"}`, `{"moduleFormat": "([^/]*)"}`,
	`{"parameterization": {"baseProvider": {"name": "b", "version": "1.0.0"}, "parameter": ""}}`,
	`{"extensionParameterization": {"baseProvider": {"name": "b", "version": "1.0.0"}}}`, `{"dependencies": [{"name": "q", "version": "v1.0.0"}]}`,
	`{"moduleToPackage": {"module": "a/b/c"}}`, `{"moduleNameOverrides": {"module": "config"}}`, `{"rootPackageName": "go"}`, `{"packageName": 1}`,
	`{"generics": "side-by-side"}`, `{"liftSingleValueMethodReturns": true}`, `{"respectSchemaVersion": true}`,
}

// mutated returns the base with some other names and some additions, the same for the same seed.
func mutated(t *testing.T, seed uint64) object {
	random := rand.New(rand.NewPCG(seed, 0))
	var replacements []string
	for _, placeholder := range placeholders {
		name := strings.ToLower(placeholder)
		if random.IntN(len(placeholders)) == 0 {
			name = names[random.IntN(len(names))]
		}
		replacements = append(replacements, placeholder, name)
	}
	schema := decode(t, strings.NewReplacer(replacements...).Replace(base))
	for range 1 + random.IntN(3) {
		// Most additions belong nowhere near most objects, so try until one is neither an error nor ignored.
		addition := additions[random.IntN(len(additions))]
		for range 20 {
			trial := decode(t, string(randschema.JSON(schema)))
			targets := objectsIn(trial)
			maps.Copy(targets[random.IntN(len(targets))], decode(t, addition))
			if isUnderstood(trial) {
				schema = trial
				break
			}
		}
	}
	return schema
}

func isUnderstood(schema object) bool {
	diagnostics := validate("schema.json", string(randschema.JSON(schema)))
	for _, d := range diagnostics {
		if strings.HasPrefix(d.Message, "unknown key") {
			return false
		}
	}
	return !diagnostics.HasErrors()
}

// objectsIn returns an object and all the objects that are its members, however deep.
func objectsIn(outer object) []object {
	objects := []object{outer}
	for _, key := range slices.Sorted(maps.Keys(outer)) {
		if inner, ok := outer[key].(object); ok {
			objects = append(objects, objectsIn(inner)...)
		}
	}
	return objects
}

func decode(t *testing.T, text string) (decoded object) {
	if err := json.Unmarshal([]byte(text), &decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}
