package main

import (
	"fmt"
	"math"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

// largeMegabytes is the size above which a schema counts towards the targets for speed.
const largeMegabytes = 2

// generator returns the command that writes an SDK into its working folder. gen and the peer take the same flags.
func generator(binary, language, schema string, flags ...string) []string {
	return append([]string{binary, language, schema, "--out", ".", "--version", "1.2.3", "--schemas", locate.External()}, flags...)
}

func (b *bench) generateGo(schemas []string) *report {
	r, large := b.sideBySide(schemas, "go", "go")
	if len(large.speeds) > 0 {
		r.atLeast("Speed over 2 MB, geometric mean", geometricMean(large.speeds), 20)
		r.atLeast("Speed over 2 MB, lowest", large.slowest, 12)
		r.atMost("Memory over 2 MB, highest share of the peer's", large.hungriest, 0.5)
	}
	return r
}

func (b *bench) generateTypeScript(schemas []string) *report {
	r, large := b.sideBySide(schemas, "typescript", "nodejs")
	if len(large.speeds) > 0 {
		r.atLeast("Speed over 2 MB, geometric mean", geometricMean(large.speeds), 25)
		r.atLeast("Speed over 2 MB, lowest", large.slowest, 10)
	}
	return r
}

func (b *bench) generatePython(schemas []string) *report {
	r, large := b.sideBySide(schemas, "python", "python")
	if len(large.speeds) > 0 {
		r.atLeast("Speed over 2 MB, geometric mean", geometricMean(large.speeds), 25)
		r.atLeast("Speed over 2 MB, lowest", large.slowest, 25)
		r.atMost("Memory over 2 MB, highest share of the peer's", large.hungriest, 0.5)
	}
	return r
}

// ratios sums up how gen compares with the peer on some schemas.
type ratios struct {
	speeds             []float64
	slowest, hungriest float64
}

func (b *bench) sideBySide(schemas []string, flavor, peerLanguage string) (r *report, large ratios) {
	r = &report{columns: []string{"Schema", "MB", "Peer s", "gen s", "Speed", "Peer CPU s", "gen CPU s", "Peer MiB", "gen MiB", "Memory"}}
	r.chart = &chart{series: []string{"peer", "gen " + flavor}, panels: []string{"Time, s", "Peak memory, MiB"}}
	large.slowest = math.Inf(1)
	for _, schema := range schemas {
		both := b.medians(generator(b.peer, peerLanguage, schema), generator(b.gen, flavor, schema))
		peer, gen := both[0], both[1]
		speed, memory := peer.Wall/gen.Wall, gen.MiB/peer.MiB
		r.row(nameOf(schema), megabytes(schema), peer.Wall, gen.Wall, figure(speed)+"×", peer.CPU, gen.CPU, peer.MiB, gen.MiB, memory)
		r.chart.add(nameOf(schema), []float64{peer.Wall, gen.Wall}, []float64{peer.MiB, gen.MiB})
		if megabytes(schema) > largeMegabytes {
			large = ratios{append(large.speeds, speed), min(large.slowest, speed), max(large.hungriest, memory)}
		}
	}
	return r, large
}

func geometricMean(values []float64) float64 {
	logs := 0.0
	for _, value := range values {
		logs += math.Log(value)
	}
	return math.Exp(logs / float64(len(values)))
}

func (b *bench) scale(schemas []string) *report {
	r := &report{columns: []string{"Schema", "MB", "Time, s", "CPU s", "MiB"}}
	for _, schema := range schemas {
		files := []string{b.save(repeated(schema, 1)), b.save(repeated(schema, 10))}
		costs := b.medians(generator(b.gen, "go", files[0]), generator(b.gen, "go", files[1]))
		for i, label := range []string{"", " × 10"} {
			r.row(nameOf(schema)+label, megabytes(files[i]), costs[i].Wall, costs[i].CPU, costs[i].MiB)
		}
		r.atMost("CPU for ten times "+nameOf(schema)+", as a multiple", costs[1].CPU/costs[0].CPU, 12)
		r.atMost("Memory for ten times "+nameOf(schema)+", as a multiple", costs[1].MiB/costs[0].MiB, 12)
	}
	return r
}

func (b *bench) diff(schemas []string) *report {
	r := &report{columns: []string{"Schema", "Command", "Time, s", "CPU s", "MiB"}}
	for _, schema := range schemas {
		diff := []string{b.gen, "api", "diff", schema, b.save(nextRelease(schema)), "--exit-zero", "--schemas", locate.External()}
		diff = append(diff, "--lang", "go,typescript,python,dotnet,java")
		costs := b.medians(generator(b.peer, "go", schema), diff)
		for i, label := range []string{"the peer generates one release", "`gen api diff` of two, in five languages"} {
			r.row(nameOf(schema), label, costs[i].Wall, costs[i].CPU, costs[i].MiB)
		}
		r.atMost(fmt.Sprintf("Time to diff %s, as a share of the peer's", nameOf(schema)), costs[1].Wall/costs[0].Wall, 0.1)
	}
	return r
}

// dump has no figure for the peer, which cannot read Terraform dumps.
func (b *bench) dump(schemas []string) *report {
	r := &report{columns: []string{"Dump", "MB", "Time, s", "CPU s", "MiB"}}
	for _, schema := range schemas {
		cost := b.medians(generator(b.gen, "go", schema))[0]
		r.row(nameOf(schema), megabytes(schema), cost.Wall, cost.CPU, cost.MiB)
		r.atMost("Time for "+nameOf(schema)+", s", cost.Wall, 15)
		r.atMost("Memory for "+nameOf(schema)+", MiB", cost.MiB, 1024)
	}
	return r
}
