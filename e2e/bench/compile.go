package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
	"github.com/sdkloom/sdkloom/e2e/internal/scratch"
)

func (b *bench) sdk(command []string) *gosdk.Tree {
	dir := b.folder()
	measure(dir, command...)
	return must(gosdk.Read(dir))
}

func (b *bench) compile(schemas []string) *report {
	r := &report{columns: []string{"Schema", "SDK", "CPU s", "Of the peer's", "Peak MiB", "Of the peer's", "Binary MB"}}
	labels := []string{"peer", "gen go", "--split", "--only"}
	r.chart = &chart{series: labels, panels: []string{"Compile CPU, s", "Peak memory, MiB", "Binary, MB"}}
	for _, schema := range schemas {
		name, resource := nameOf(schema), widestResource(schema)
		sdks := []*gosdk.Tree{
			b.sdk(generator(b.peer, "go", schema)),
			b.sdk(generator(b.gen, "go", schema)),
			b.sdk(generator(b.gen, "go", schema, "--split")),
			b.sdk(generator(b.gen, "go", schema, "--only", resource)),
		}
		const peer, whole, split, only = 0, 1, 2, 3
		program := oneResourceProgram(sdks[only])
		var cpu, memory, size []float64
		for i, sdk := range sdks {
			cost, binary := b.compileOne(sdk, program)
			cpu, memory, size = append(cpu, cost.CPU), append(memory, cost.MiB), append(size, megabytes(binary))
			r.row(name, "`"+labels[i]+"`", cpu[i], cpu[i]/cpu[peer], memory[i], memory[i]/memory[peer], size[i])
		}
		r.chart.add(name, cpu, memory, size)
		r.notes = append(r.notes, fmt.Sprintf("For %s, `--only` selects `%s`.", name, resource))
		r.atMost("CPU for "+name+", as a share of the peer's", cpu[whole]/cpu[peer], 0.75)
		r.atMost("Memory for "+name+" with `--split`, as a share of the peer's", memory[split]/memory[peer], 0.2)
		r.atLeast("Speed for "+name+" with `--only`", cpu[peer]/cpu[only], 20)
	}
	return r
}

// compileOne measures the compiling of an SDK alone, and then links a program on it.
// The module's folder is new, so the build cache holds nothing of the SDK.
func (b *bench) compileOne(sdk *gosdk.Tree, program []byte) (cost usage, binary string) {
	module := must(scratch.New(b.folder(), sdk))
	measure(string(module), "go", "build", "github.com/pulumi/pulumi/sdk/v3/go/pulumi/...", "github.com/pulumi/pulumi/sdk/v3/go/pulumix")
	// With one compiler at a time, the largest process gives the peak of the whole build.
	cost = measure(string(module), "go", "build", "-p=1", sdk.ImportPath+"/...")
	check(module.Write("program/main.go", program))
	return cost, must(module.Build("program"))
}

func oneResourceProgram(sdk *gosdk.Tree) []byte {
	api := sdk.Declarations().API()
	for _, symbol := range slices.Sorted(maps.Keys(api)) {
		dir, name, _ := strings.Cut(symbol, " ")
		if strings.HasPrefix(name, "New") && name != "NewProvider" && strings.HasPrefix(api[symbol], "func(") {
			return fmt.Appendf(nil, `package main
import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
import sdk %q
func main() { pulumi.Run(func(ctx *pulumi.Context) error { _, err := sdk.%s(ctx, "one", nil); return err }) }
`, sdk.ImportPathOf(dir), name)
		}
	}
	panic(failure{errors.New("the SDK has no constructor")})
}

// accessorCalls is enough for the start of the process not to count.
const accessorCalls = 300_000

func (b *bench) accessor([]string) *report {
	r := &report{columns: []string{"SDK", "CPU µs for each call", "Of the peer's"}}
	schema := locate.Root("e2e", "golang", "testdata", "shop.yaml")
	var commands [][]string
	for _, binary := range []string{b.peer, b.gen} {
		module := must(scratch.New(b.folder(), b.sdk(generator(binary, "go", schema))))
		check(os.CopyFS(filepath.Join(string(module), "accessor"), os.DirFS(locate.Root("e2e", "bench", "testdata", "accessor"))))
		commands = append(commands, []string{must(module.Build("accessor")), fmt.Sprint(accessorCalls)})
	}
	costs := b.medians(commands...)
	for i, label := range []string{"`peer`", "`gen go`"} {
		r.row(label, costs[i].CPU/accessorCalls*1e6, costs[i].CPU/costs[0].CPU)
	}
	return r
}
