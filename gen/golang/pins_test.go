package golang

import (
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/schema"
)

func TestReleasedFormsStay(t *testing.T) {
	const (
		result = `outputs: {properties: {v: {type: string}}}`
		method = `resources: {"p:index:R": {methods: {m: "p:index:R/m"}}}
language: {go: {liftSingleValueMethodReturns: true}}
functions: {"p:index:R/m": {inputs: {properties: {__self__: {$ref: "#/resources/p:index:R"}}, required: [__self__]}, `
	)
	for name, c := range map[string]struct {
		before, after string
		want          []string
	}{
		"first input": {
			`functions: {"p:index:getX": {` + result + `}}`,
			`functions: {"p:index:getX": {inputs: {properties: {a: {type: string}}}, ` + result + `}}`,
			[]string{"func GetX(ctx *pulumi.Context, opts", "func GetXWithArgs(ctx *pulumi.Context, args *GetXArgs,", "func GetXWithArgsOutput("},
		},
		"first result": {
			`functions: {"p:index:ring": {}}`,
			`functions: {"p:index:ring": {` + result + `}}`,
			[]string{"func Ring(ctx *pulumi.Context, opts ...pulumi.InvokeOption) error", "func RingWithResult("},
		},
		"no longer plain": {
			`functions: {"p:index:getX": {` + result + `}}`,
			`functions: {"p:index:getX": {plain: false, ` + result + `}}`,
			[]string{"func GetX(ctx *pulumi.Context, opts", "func GetXOutput(ctx *pulumi.Context, opts"},
		},
		"second result of a lifted method": {
			method + result + `}}`,
			method + `outputs: {properties: {v: {type: string}, w: {type: string}}}}}`,
			[]string{"M(ctx *pulumi.Context) (pulumi.StringPtrOutput, error)", "MWithResult(ctx *pulumi.Context) (RMResultOutput, error)"},
		},
		"last default removed": {
			`types: {"p:index:T": {type: object, properties: {a: {type: string, default: x}}}}`,
			`types: {"p:index:T": {type: object, properties: {a: {type: string}}}}`,
			[]string{"func (val *T) Defaults() *T"},
		},
		"a property that spells alike": {
			`types: {"p:index:T": {type: object, properties: {a-b: {type: string}}}}`,
			`types: {"p:index:T": {type: object, properties: {a-b: {type: string}, aB: {type: integer}}}}`,
			[]string{"AB  *string", "AB_ *int"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			read := func(text string) *schema.Package {
				pkg, diagnostics := schema.Read("p.yaml", []byte("name: p\n"+text), schema.Options{})
				if pkg == nil {
					t.Fatal(diagnostics)
				}
				return pkg
			}
			var sdk []byte
			planned, _ := Flavor{Pins: listingOf(t, Flavor{}, read(c.before), nil).Pins}.Plan(read(c.after), nil)
			for _, file := range planned.Files {
				var err error
				if sdk, err = file.Render(sdk); err != nil {
					t.Fatal(err)
				}
			}
			for _, want := range c.want {
				if !strings.Contains(string(sdk), want) {
					t.Errorf("the SDK lacks %q", want)
				}
			}
		})
	}
}
