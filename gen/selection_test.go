package gen_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/schema"
)

const selectionSchema = `
name: p
config: {variables: {retry: {$ref: "#/types/p:index:Retry"}}}
provider: {inputProperties: {region: {$ref: "#/types/p:index:Region"}}}
types:
  p:index:Retry: {type: object}
  p:index:Region: {type: string, enum: [value: north]}
  p:index:Unused: {type: object}
  p:net:Vpc: {type: object}
  p:net:Filter: {type: object}
  p:net:Route: {type: object, properties: {next: {$ref: "#/types/p:net:Route"}, mode: {$ref: "#/types/p:net:Mode"}}}
  p:net:Mode: {type: integer, enum: [value: 1]}
  p:batch:Log: {type: object}
resources:
  p:net:Vpc:
    language: {terraform: {name: p_vpc}}
    stateInputs:
      properties:
        routes:
          type: array
          items: {type: object, additionalProperties: {oneOf: [type: string, $ref: "#/types/p:net:Route"]}}
  p:batch:Queue:
    methods: {drain: p:batch:Queue/drain}
  p:batch:Job:
    inputProperties: {queue: {$ref: "#/resources/p:batch:Queue"}}
functions:
  p:batch:Queue/drain:
    inputs: {properties: {__self__: {$ref: "#/resources/p:batch:Queue"}}}
    outputs: {$ref: "#/types/p:batch:Log"}
  p:net:getVpc:
    language: {terraform: {name: p_vpc}}
    inputs: {properties: {filter: {$ref: "#/types/p:net:Filter"}}}
`

func selectionPackage(t *testing.T) *schema.Package {
	t.Helper()
	pkg, diagnostics := schema.Read("p.yaml", []byte(selectionSchema), schema.Options{})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	return pkg
}

func selectedNames(pkg *schema.Package, only *gen.Selection) (names []string) {
	add := func(prefix string, decl *schema.Decl) {
		if only.Has(decl) {
			names = append(names, prefix+decl.Name())
		}
	}
	add("provider ", &pkg.Provider.Decl)
	for _, object := range pkg.Objects {
		add("type ", &object.Decl)
	}
	for _, enum := range pkg.Enums {
		add("type ", &enum.Decl)
	}
	for _, r := range pkg.Resources {
		add("", &r.Decl)
		if r.State != nil {
			add("state ", &r.State.Decl)
		}
	}
	for _, f := range pkg.Functions {
		add("", &f.Decl)
	}
	slices.Sort(names)
	return names
}

func TestSelectBringsInWhatIsNeeded(t *testing.T) {
	pkg := selectionPackage(t)
	for patterns, want := range map[string][]string{
		"pulumi:providers:p":        nil,
		"p:net:Vpc":                 {"Vpc", "state Vpc", "type Vpc", "type Route", "type Mode"},
		"p_vpc":                     {"Vpc", "state Vpc", "getVpc", "type Filter", "type Route", "type Mode"},
		"p:batch:Job":               {"Job", "Queue", "Queue/drain", "type Log"},
		"*/drain":                   {"Queue", "Queue/drain", "type Log"},
		"p:*:get* p:index:Unused":   {"getVpc", "type Filter", "type Unused"},
		"p:net:Mode p:net:Mod* *de": {"type Mode"},
	} {
		only, err := gen.Select(pkg, strings.Fields(patterns))
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, "provider p", "type Region", "type Retry")
		slices.Sort(want)
		if diff := cmp.Diff(want, selectedNames(pkg, only)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", patterns, diff)
		}
	}
	if only, err := gen.Select(pkg, nil); only != nil || err != nil {
		t.Errorf("no patterns: got %v, %v; want everything", only, err)
	}
}

func TestSelectSuggestsAPattern(t *testing.T) {
	pkg := selectionPackage(t)
	for pattern, want := range map[string]string{
		"p:batch:Qeue": `did you mean "p:batch:Queue"?`,
		"p:bacth:*":    `did you mean "p:batch:*"?`,
		"queue":        `did you mean "p:batch:Queue"?`,
		"*:Queeu":      `did you mean "*:Queue"?`,
		"p_vcp":        `did you mean "p_vpc"?`,
		"p:net:Subnet": `the nearest is "p:net:`,
	} {
		_, err := gen.Select(pkg, []string{"p_vpc", pattern})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", pattern, err, want)
		}
	}
}

func TestSelectMatchesAsARegexpDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern := rapid.StringMatching(`[ab*?.]{0,6}`).Draw(t, "pattern")
		name := rapid.StringMatching(`[ab.]{1,6}`).Draw(t, "name")
		pkg := &schema.Package{}
		pkg.Provider = &schema.Resource{Decl: schema.Decl{Package: pkg, Token: name}}
		want := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$").MatchString(name)
		if _, err := gen.Select(pkg, []string{pattern}); (err == nil) != want {
			t.Fatalf("got %v, want a match: %t", err, want)
		}
	})
}
