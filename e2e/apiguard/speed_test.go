package apiguard

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// nextRelease makes a routine upgrade of a schema: of every ten resources one gains an input and
// one has a retyped input, and of every fifty one is removed.
func nextRelease(b *testing.B, path string) string {
	var schema map[string]any
	if err := json.Unmarshal(must(os.ReadFile(path)), &schema); err != nil {
		b.Fatal(err)
	}
	resources := schema["resources"].(map[string]any)
	for i, token := range slices.Sorted(maps.Keys(resources)) {
		inputs, _ := resources[token].(map[string]any)["inputProperties"].(map[string]any)
		switch {
		case i%50 == 0:
			delete(resources, token)
		case len(inputs) == 0:
		case i%10 == 1:
			inputs["addedLater"] = map[string]any{"type": "string"}
		case i%10 == 2:
			inputs[slices.Min(slices.Collect(maps.Keys(inputs)))] = map[string]any{"type": "number"}
		}
	}
	next := filepath.Join(b.TempDir(), "next.json")
	if err := os.WriteFile(next, must(json.MarshalIndent(schema, "", "    ")), 0o600); err != nil {
		b.Fatal(err)
	}
	return next
}

// BenchmarkDiff times whole processes in turn: our diff of two releases in every language, and the peer generating one Go SDK.
func BenchmarkDiff(b *testing.B) {
	schema := shared("corpus", "pulumi", "digitalocean.json")
	peer := tool("peer")
	commands := [2][]string{
		{
			genPath, "api", "diff", schema, nextRelease(b, schema), "--version", "4.0.0", "--exit-zero",
			"--lang", "go", "--lang", "typescript", "--lang", "python", "--lang", "dotnet", "--lang", "java",
		},
		{peer, "go", schema, "--version", "4.0.0", "--out", b.TempDir()},
	}
	var wall, cpu [2][]time.Duration
	for b.Loop() {
		for i, args := range commands {
			command, start := exec.Command(args[0], args[1:]...), time.Now()
			if out, err := command.CombinedOutput(); err != nil {
				b.Fatalf("%v: %v\n%s", args, err, out)
			}
			wall[i] = append(wall[i], time.Since(start))
			cpu[i] = append(cpu[i], command.ProcessState.UserTime()+command.ProcessState.SystemTime())
		}
	}
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(wall[0]), "diff-s")
	b.ReportMetric(median(wall[1]), "peer-s")
	b.ReportMetric(median(wall[0])/median(wall[1]), "time-ratio")
	b.ReportMetric(median(cpu[0])/median(cpu[1]), "cpu-ratio")
	if ratio := median(wall[0]) / median(wall[1]); ratio >= 0.1 {
		b.Errorf("the diff takes %.3f of the peer's time; the target is under 0.1", ratio)
	}
}
