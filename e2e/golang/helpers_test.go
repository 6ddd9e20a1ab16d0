package golang

import (
	"fmt"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/scratch"
)

// One mention of the runtime's context, or of an output type, would bring in hundreds of these.
func TestHelpersCompileNoGenericOutputs(t *testing.T) {
	t.Parallel()
	genericOutput := regexp.MustCompile(`pulumix\.Output\[.*`)
	for _, schema := range mockedSchemas {
		sdk := wholeSDK(t, schema)
		module := must(scratch.New(t.TempDir(), sdk))(t)
		goTool := func(args ...string) string {
			command := exec.CommandContext(t.Context(), "go", args...)
			command.Dir = string(module)
			return strings.TrimSpace(string(must(command.Output())(t)))
		}
		compiledIn := func(importPath string) []string {
			return genericOutput.FindAllString(goTool("tool", "nm", goTool("list", "-export", "-f", "{{.Export}}", importPath)), -1)
		}
		if len(compiledIn(sdk.ImportPath)) == 0 {
			t.Fatalf("%s: the pattern does not match the outputs in the root package", schema)
		}
		report(t, "generic outputs in the helpers of "+schema, compiledIn(sdk.ImportPath+"/internal"))
	}
}

const handWritten = `package shop

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"%s/internal"
)

var _ func([]pulumi.InvokeOption) []pulumi.InvokeOption = internal.PkgInvokeDefaultOpts

func _(ctx *pulumi.Context, opts []pulumi.ResourceOption) (text string, err error) {
	opts = append(internal.PkgResourceDefaultOpts(nil), internal.PkgResourceDefaultOpts(opts)...)
	internal.CallPlain(ctx, "shop:index:Shelf/label", nil, pulumi.StringOutput{}, nil, "", reflect.ValueOf(&text), &err, internal.PkgInvokeDefaultOpts(nil)...)
	_ = internal.IsZero(internal.GetEnvOrDefault(nil, internal.ParseEnvStringArray, "ZONES"))
	_ = []func(string) any{internal.ParseEnvBool, internal.ParseEnvInt, internal.ParseEnvFloat}
	internal.SdkVersion, err = internal.PkgVersion()
	return text, err
}
`

func TestHandWrittenCodeCallsTheHelpers(t *testing.T) {
	t.Parallel()
	for name, sdkOf := range map[string]func(*testing.T, string) *gosdk.Tree{"peer": peersSDK, "ours": wholeSDK} {
		sdk := sdkOf(t, mockedSchemas[0])
		sdk.Files[path.Join(sdk.Root, "handWritten.go")] = fmt.Appendf(nil, handWritten, sdk.ImportPath)
		report(t, "errors in "+name, sdk.Check().Errors)
	}
}
