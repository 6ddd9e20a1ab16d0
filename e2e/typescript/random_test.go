package typescript

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type object = map[string]any

// vocabulary is what a random schema is written in.
type vocabulary struct {
	modules, names, properties, texts []string
	// unusual allows what Pulumi's generator is known to get wrong, such as references between resources.
	unusual bool
}

var ordinary = vocabulary{
	modules:    strings.Fields("index index net net/v1 store store/deep/v2 my-mod"),
	names:      strings.Fields("Alpha URLMap S3Thing beta getGamma get-delta Snake_case Eps2 Zeta EtaV2 theta Iota KappaID Lambda mu Nu"),
	properties: strings.Fields("a name fooBar Upper snake_case class value type list"),
	texts:      []string{"plain", "two words", "t2.micro", "1x", "*", "7", "a/b"},
}

var hostile = vocabulary{
	modules: append(strings.Fields(`index index a A a/index types config utilities provider inputs outputs enums pulumi class static
		exports require Object undefined node_modules ../up package.json a.ts 1x a-b a_b é .git string a/enums bin`), "a b"),
	names: strings.Fields(`Foo foo FooArgs FooState FooResult fooOutput FooOutputArgs Provider ProviderArgs Object Error Promise JSON Array
		Index Utilities Vars Types Config delete default eval exports require pulumi inputs outputs enums undefined resourceModule string
		a a.b 1x _ __esModule __proto__ __importStar 名 a-b Function Symbol module opts args value given`),
	properties: append(strings.Fields(`id urn constructor __proto__ toString getProvider getData registerOutputs apply then new default
		class exports require config utilities inputs outputs enums Object undefined opts args value a-b aB 1 @x 名 __esModule __pulumiType
		length call bind name`), "a b", `q"\`),
	texts:   []string{"", "*/", "@internal", "a\"\\\n", "`${x}`", "\u2028", "\x00", "<", ">", "__proto__", "😀", "a", "A", "@ts-expect-error"},
	unusual: true,
}

// author draws one valid schema.
type author struct {
	vocabulary
	t                         *rapid.T
	taken                     map[string]bool
	objects, enums, resources []string
}

func pick[T any](a *author, choices ...T) T { return rapid.SampledFrom(choices).Draw(a.t, "choice") }

func (a *author) oneIn(n int) bool {
	return rapid.Uint64().Draw(a.t, "chance")%uint64(n) == uint64(n-1)
}

func (a *author) tokens(kind string, count int) []string {
	var tokens []string
	for range count {
		token := "p:" + pick(a, a.modules...) + ":" + pick(a, a.names...)
		key := strings.ToLower(token)
		if a.unusual {
			key = kind + token
		}
		if !a.taken[key] && token != "p:index:Provider" {
			a.taken[key], tokens = true, append(tokens, token)
		}
	}
	return tokens
}

func reference(section, token string) object {
	return object{"$ref": "#/" + section + "/" + url.PathEscape(token)}
}

func (a *author) typeSpec(depth int) object {
	var spec object
	switch kind := pick(a, "primitive", "object", "array", "map", "union", "enum", "builtin", "resource", "object"); {
	case kind == "object" && len(a.objects) > 0:
		spec = reference("types", pick(a, a.objects...))
	case kind == "enum" && len(a.enums) > 0:
		spec = reference("types", pick(a, a.enums...))
	case kind == "resource" && len(a.resources) > 0 && a.unusual:
		spec = reference("resources", pick(a, a.resources...))
	case kind == "builtin":
		spec = object{"$ref": "pulumi.json#/" + pick(a, "Any", "Json", "Asset", "Archive")}
	case kind == "array" && depth > 0:
		spec = object{"type": "array", "items": a.typeSpec(depth - 1)}
	case kind == "map" && depth > 0:
		spec = object{"type": "object", "additionalProperties": a.typeSpec(depth - 1)}
	case kind == "union" && depth > 0:
		spec = object{"oneOf": []object{a.typeSpec(depth - 1), a.typeSpec(depth - 1)}}
	default:
		spec = object{"type": pick(a, "string", "integer", "number", "boolean")}
	}
	if a.oneIn(5) {
		spec["plain"] = true
	}
	return spec
}

func (a *author) describe(spec object) object {
	if a.oneIn(3) {
		spec[pick(a, "description", "deprecationMessage")] = pick(a, a.texts...)
	}
	return spec
}

func (a *author) property() object {
	spec := a.describe(a.typeSpec(2))
	kind, _ := spec["type"].(string)
	value := object{"string": pick(a, a.texts...), "integer": -3, "number": 1.5, "boolean": false}[kind]
	switch extra := pick(a, "", "default", "const", "defaultInfo", "secret", "replaceOnChanges"); {
	case extra == "secret" || extra == "replaceOnChanges":
		spec[extra] = true
	case extra == "" || value == nil:
	case extra == "defaultInfo" && a.unusual:
		spec[extra] = object{"environment": []string{"A", "B"}}
	case extra != "defaultInfo":
		spec[extra] = value
	}
	return spec
}

func (a *author) record() object {
	properties, required := object{}, []string{}
	for range pick(a, 3, 1, 0, 5) {
		if name := pick(a, a.properties...); properties[name] == nil {
			if properties[name] = a.property(); a.oneIn(3) {
				required = append(required, name)
			}
		}
	}
	spec := object{"type": "object", "properties": properties}
	if len(required) > 0 {
		spec["required"] = required
	}
	return spec
}

func (a *author) function() object {
	spec := a.describe(object{})
	if !a.oneIn(4) {
		spec["inputs"] = a.record()
	}
	switch pick(a, "object", "other", "none", "object") {
	case "object":
		spec["outputs"] = a.record()
	case "other":
		spec["outputs"] = pick(a, object{"type": "string"}, object{"type": "array", "items": a.typeSpec(1), "plain": true})
	}
	return spec
}

func (a *author) resource(token string, functions object) object {
	inputs, spec := a.record(), a.describe(a.record())
	spec["inputProperties"], spec["isComponent"] = inputs["properties"], a.oneIn(3)
	if required := inputs["required"]; required != nil {
		spec["requiredInputs"] = required
	}
	if a.oneIn(2) {
		spec["stateInputs"] = a.record()
	}
	if name := pick(a, a.properties...); a.oneIn(3) && spec["properties"].(object)[name] == nil {
		method, inputs := a.function(), a.record()
		inputs["properties"].(object)["__self__"] = reference("resources", token)
		if method["inputs"] = inputs; method["outputs"] == nil && !a.unusual {
			method["outputs"] = a.record()
		}
		functions[token+"/"+name], spec["methods"] = method, object{name: token + "/" + name}
	}
	spec["isOverlay"] = a.unusual && a.oneIn(8)
	return spec
}

func (v vocabulary) schema(t *rapid.T) object {
	a := &author{vocabulary: v, t: t, taken: map[string]bool{}}
	a.objects, a.enums, a.resources = a.tokens("type", 6), a.tokens("type", 2), a.tokens("resource", 4)
	types, resources, functions := object{}, object{}, object{}
	objects := a.objects
	for i, token := range objects {
		// Required properties must not form a cycle.
		a.objects = objects[:i]
		spec := a.record()
		a.objects = objects
		spec["properties"].(object)["other"] = a.typeSpec(1)
		spec["isOverlay"], spec["description"] = a.unusual && a.oneIn(8), pick(a, a.texts...)
		types[token] = spec
	}
	for _, token := range a.enums {
		var values []object
		for _, text := range rapid.SliceOfNDistinct(rapid.SampledFrom(a.texts), 1, 4, rapid.ID).Draw(t, "values") {
			values = append(values, a.describe(object{"value": text}))
		}
		types[token] = object{"type": "string", "enum": values, "isOverlay": a.unusual && a.oneIn(8)}
	}
	for _, token := range a.resources {
		resources[token] = a.resource(token, functions)
	}
	for _, token := range a.tokens("function", 3) {
		spec := a.function()
		if inputs, ok := spec["inputs"].(object); ok && a.unusual && a.oneIn(2) && len(inputs["properties"].(object)) > 0 {
			spec["multiArgumentInputs"] = slices.Sorted(maps.Keys(inputs["properties"].(object)))
		}
		spec["plain"], spec["isOverlay"] = !a.oneIn(6), a.oneIn(8)
		functions[token] = spec
	}
	config := a.record()["properties"].(object)
	if !a.unusual {
		delete(config, "class")
	}
	return object{
		"name": "p", "types": types, "resources": resources, "functions": functions,
		"config":   object{"variables": config},
		"provider": object{"inputProperties": a.record()["properties"], "properties": a.record()["properties"]},
		"language": object{"nodejs": object{
			"compatibility":                pick(a, "", "tfbridge20", "kubernetes20"),
			"disableUnionOutputTypes":      a.oneIn(3),
			"liftSingleValueMethodReturns": a.oneIn(2),
		}},
	}
}

// writeSchemas draws $SDKLOOM_CASES schemas, from $RAPID_SEED on. They are checked together,
// because a compiler for each would take too long, so a failing one is not shrunk.
func (w workspace) writeSchemas(v vocabulary) []string {
	count, err := strconv.Atoi(cmp.Or(os.Getenv("SDKLOOM_CASES"), "25"))
	must(w.t, err)
	seed, err := strconv.Atoi(cmp.Or(os.Getenv("RAPID_SEED"), "1"))
	must(w.t, err)
	paths := make([]string, count)
	for i := range paths {
		text, err := json.MarshalIndent(rapid.Custom(v.schema).Example(seed+i), "", " ")
		must(w.t, err)
		paths[i] = w.path(fmt.Sprintf("seed-%d.json", seed+i))
		must(w.t, os.WriteFile(paths[i], text, 0o644))
	}
	return paths
}

func TestRandomSchemasEqualThePeers(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	var pairs []pair
	for _, schema := range w.writeSchemas(ordinary) {
		pairs = append(pairs, w.generate(stem(schema), schema))
	}
	if equal := w.judge(pairs...); equal < len(pairs)/2 {
		t.Errorf("only %d of %d packages could be compared", equal, len(pairs))
	}
}

// A whole SDK and a part of one must each compile, and then load.
func TestHostileSchemasCompileAndLoad(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	var pairs []pair
	for i, schema := range w.writeSchemas(hostile) {
		pairs = append(pairs, pair{Ours: w.path("sdks", stem(schema)), Load: true})
		var flags []string
		if i%4 == 3 {
			var content struct{ Resources object }
			readJSON(t, schema, &content)
			flags = []string{"--only", slices.Max(slices.Collect(maps.Keys(content.Resources)))}
		}
		run(t, w.dir, genCommand(t, schema, pairs[i].Ours, flags...))
	}
	w.judge(pairs...)
}
