package randschema

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
)

// Object is a JSON object, such as a schema.
type Object = map[string]any

// Style says how hard a schema tries to break a generator.
type Style int

const (
	// Tame schemas have the shapes, options and name collisions of real providers.
	Tame Style = iota
	// Hostile schemas also have hostile names and text, any nesting, and cycles among modules.
	Hostile
)

// declaration is a type or a resource that properties may refer to.
type declaration struct {
	token  string
	module int    // index in generator.modules
	enum   Object // nil unless it is an enum
}

type generator struct {
	*rand.Rand
	hostile  bool
	features map[string]bool
	pkg      string
	modules  []string
	bridged  bool     // tokens are written module/name:Name, as the Terraform bridge does
	names    []string // used so far; new ones are derived from them, to collide
	tokens   map[string]bool

	objects, enums, resources []declaration
	functions                 Object
}

// Generate returns the schema for a seed. It may refer to the shared external packages.
func Generate(seed uint64, style Style) Object {
	g := &generator{
		Rand: rand.New(rand.NewPCG(seed, uint64(style))), hostile: style == Hostile,
		features: map[string]bool{}, tokens: map[string]bool{}, functions: Object{},
	}
	g.pkg, g.bridged = g.packageName(), g.oneIn(4)
	g.modules = []string{"index"}
	for range g.IntN(4) * g.IntN(2) {
		if module := g.moduleName(); !slices.Contains(g.modules, module) {
			g.modules = append(g.modules, module)
		}
	}
	g.Shuffle(len(g.modules), func(i, j int) { g.modules[i], g.modules[j] = g.modules[j], g.modules[i] })
	// Names are drawn in this order so that types can collide with resources and functions.
	g.resources = g.declare(1+g.IntN(3), "resource", g.typeName)
	functions := g.declare(g.IntN(3), "resource", g.functionName)
	g.objects = g.declare(g.IntN(5), "type", g.typeName)
	g.enums = g.declare(g.IntN(3), "type", g.typeName)

	types, resources := Object{}, Object{}
	for i := range g.enums {
		g.enums[i].enum = g.enum()
		types[g.enums[i].token] = g.enums[i].enum
	}
	for i, object := range g.objects {
		types[object.token] = g.documented(g.object(scope{module: object.module, mayRequire: i}))
	}
	for _, resource := range g.resources {
		resources[resource.token] = g.resource(resource)
	}
	for _, function := range functions {
		g.functions[function.token] = g.function(function)
	}
	return g.withPackageFacts(Object{"name": g.pkg, "types": types, "resources": resources, "functions": g.functions})
}

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

// uses reports, one time in n, that a feature should be used, if this schema has it at all.
func (g *generator) uses(feature string, n int) bool {
	if _, decided := g.features[feature]; !decided {
		g.features[feature] = g.IntN(5) < 2
	}
	return g.features[feature] && g.oneIn(n)
}

// attacks is [generator.uses] for what only hostile schemas do.
func (g *generator) attacks(feature string, n int) bool { return g.hostile && g.uses(feature, n) }

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// declare makes up to n tokens that are new to a namespace, even ignoring case.
func (g *generator) declare(n int, namespace string, newName func() string) []declaration {
	var declarations []declaration
	for range n {
		module, name := g.IntN(len(g.modules)), newName()
		path := g.modules[module]
		if g.bridged {
			path += "/" + lowerFirst(strings.Map(keepASCIIWord, name))
		}
		token := g.pkg + ":" + path + ":" + name
		key := namespace + strings.ToLower(g.modules[module]+":"+name)
		// The format keeps this name for the provider.
		if g.tokens[key] || g.modules[module] == "index" && strings.EqualFold(name, "provider") {
			continue
		}
		g.tokens[key] = true
		declarations = append(declarations, declaration{token: token, module: module})
	}
	return declarations
}

func reference(section, token string) Object {
	return Object{"$ref": "#/" + section + "/" + url.PathEscape(token)}
}

func (g *generator) documented(o Object) Object {
	if g.uses("descriptions", 2) {
		o["description"] = g.text()
	}
	if g.uses("deprecations", 4) {
		o["deprecationMessage"] = g.text()
	}
	return o
}

func (g *generator) resource(d declaration) Object {
	in := g.within(d.module)
	inputs, requiredInputs := g.properties(in)
	outputs, required := g.properties(in)
	for _, name := range sortedKeys(inputs) {
		if outputs[name] == nil && g.oneIn(2) {
			outputs[name] = inputs[name]
		}
	}
	resource := g.documented(Object{"inputProperties": inputs, "requiredInputs": requiredInputs, "properties": outputs, "required": required})
	if g.uses("components", 2) {
		resource["isComponent"] = true
	} else if g.uses("state", 2) {
		resource["stateInputs"] = g.object(in)
	}
	if g.uses("aliases", 2) {
		resource["aliases"] = []any{Object{"type": g.pkg + ":old:" + g.typeName()}}
	}
	if g.uses("methods", 2) {
		resource["methods"] = g.methods(d.token, in)
	}
	return resource
}

func (g *generator) methods(owner string, in scope) Object {
	methods := Object{}
	for range 1 + g.IntN(2) {
		name := g.methodName()
		token := owner + "/" + name
		if g.tokens[strings.ToLower(token)] {
			continue
		}
		g.tokens[strings.ToLower(token)] = true
		inputs := g.object(in)
		inputs["properties"].(Object)["__self__"] = reference("resources", owner)
		inputs["required"] = append(inputs["required"].([]any), "__self__")
		method := g.documented(Object{"inputs": inputs})
		switch {
		case g.uses("plain results", 3):
			method["outputs"] = pick(g, Object{"type": "string"}, Object{"type": "integer"}, reference("resources", owner), g.filledObject(in))
			method["outputs"].(Object)["plain"] = true
		case !g.oneIn(4):
			method["outputs"] = g.filledObject(in)
		}
		methods[name], g.functions[token] = token, method
	}
	return methods
}

func (g *generator) function(d declaration) Object {
	in, function := g.within(d.module), g.documented(Object{})
	if !g.oneIn(4) {
		inputs := g.object(in)
		function["inputs"] = inputs
		if names := sortedKeys(inputs["properties"].(Object)); len(names) > 0 && g.uses("positional inputs", 3) {
			var required, optional []any
			for _, name := range names {
				if slices.Contains(inputs["required"].([]any), any(name)) {
					required = append(required, name)
				} else {
					optional = append(optional, name)
				}
			}
			function["multiArgumentInputs"] = append(required, optional...)
		}
	}
	switch {
	case g.uses("other results", 3):
		function["outputs"] = g.typeOf(in, 1)
	case !g.oneIn(6):
		function["outputs"] = g.object(in)
	}
	return function
}

func (g *generator) withPackageFacts(schema Object) Object {
	root := g.within(slices.Index(g.modules, "index"))
	if g.uses("config", 1) {
		variables, required := g.properties(root)
		schema["config"] = Object{"variables": variables, "defaults": required}
	}
	if g.uses("provider", 1) {
		inputs, required := g.properties(root)
		outputs, _ := g.properties(root)
		provider := g.documented(Object{"inputProperties": inputs, "requiredInputs": required, "properties": outputs})
		if g.uses("methods", 3) {
			provider["methods"] = g.methods("pulumi:providers:"+g.pkg, root)
		}
		schema["provider"] = provider
	}
	if g.bridged {
		schema["meta"] = Object{"moduleFormat": "(.*)(?:/[^/]*)"}
	}
	if g.uses("descriptions", 1) {
		schema["description"] = g.text()
	}
	if g.uses("download URL", 1) {
		schema["pluginDownloadURL"] = "https://plugins.invalid/" + g.stringValue()
	}
	if !g.oneIn(4) {
		schema["version"] = pick(g, "0.1.0", "1.2.3", "3.0.0-alpha.1+dev")
		if g.uses("parameterization", 4) {
			schema["parameterization"] = Object{"baseProvider": Object{"name": "base", "version": "1.0.0"}, "parameter": "e30="}
		}
	}
	schema["language"] = Object{"go": g.goOptions()}
	return schema
}

func (g *generator) goOptions() Object {
	options := Object{}
	base := "example.com/sdk/go/" + pick(g, "my-shop", "widgets")
	if !g.oneIn(4) {
		options["importBasePath"] = base
	}
	for _, name := range []string{
		"generateResourceContainerTypes", "generateExtraInputTypes", "omitExtraInputTypes", "respectSchemaVersion",
		"disableFunctionOutputVersions", "disableInputTypeRegistrations", "disableObjectDefaults", "liftSingleValueMethodReturns",
	} {
		if g.oneIn(5) || strings.HasPrefix(name, "generate") && g.oneIn(4) {
			options[name] = true
		}
	}
	if g.oneIn(5) {
		options["generics"] = pick(g, "none", "side-by-side", "side-by-side", "generics-only", "generics-only")
	}
	if g.attacks("resource pointers", 2) {
		options["generateResourcePtrTypes"] = true
	}
	if g.oneIn(10) {
		options["rootPackageName"] = g.goPackageName("root")
	}
	if g.oneIn(10) {
		options["internalModuleName"] = g.goPackageName("utilities")
	}
	module := pick(g, g.modules...)
	if module != "index" && g.oneIn(4) {
		options["moduleToPackage"] = Object{module: g.moduleName()}
	}
	if module != "index" && g.oneIn(4) {
		options["packageImportAliases"] = Object{base + "/" + module: g.goPackageName("aliased")}
	}
	return options
}
