package dumps

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

var (
	dumps = flag.String("dumps", locate.Shared("corpus", "terraform", "*.json"), "test the dumps that match this `pattern`")
	large = flag.Bool("large", false, "type-check the SDKs of dumps over 10 MB too")
)

func run(t *testing.T, program string, err error, args ...string) (stdout, stderr string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	var out, problems strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdout, cmd.Stderr = &out, &problems
	if err := cmd.Run(); err != nil {
		t.Fatalf("%s: %v\n%.4000s", cmd, err, &problems)
	}
	return out.String(), problems.String()
}

func gen(t *testing.T, args ...string) (stdout, stderr string) {
	t.Helper()
	program, err := locate.Gen()
	return run(t, program, err, args...)
}

// sdk generates a Go SDK and type-checks it.
func sdk(t *testing.T, args ...string) *gosdk.Checked {
	t.Helper()
	out := t.TempDir()
	gen(t, append([]string{"go", "--out", out}, args...)...)
	tree, err := gosdk.Read(out)
	if err != nil {
		t.Fatal(err)
	}
	checked := tree.Check()
	if n := len(checked.Errors); n > 0 {
		t.Fatalf("%d errors:\n%s", n, strings.Join(checked.Errors[:min(n, 20)], "\n"))
	}
	return checked
}

func TestDumps(t *testing.T) {
	files, _ := filepath.Glob(*dumps)
	if len(files) == 0 {
		t.Fatalf("nothing matches %s", *dumps)
	}
	for _, file := range append(files, locate.Root("testdata", "golden", "convert", "nesting", "dump.json")) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			text, _ := gen(t, "convert", file, "--version", "1.0.0")
			converted := filepath.Join(t.TempDir(), "schema.json")
			if err := os.WriteFile(converted, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
			if _, stderr := gen(t, "validate", converted); strings.Contains(stderr, "warning:") {
				t.Errorf("gen validate warns:\n%.4000s", stderr)
			}
			peer, err := locate.Tool("peer")
			run(t, peer, err, "bind", converted)

			if info, err := os.Stat(file); err != nil || info.Size() < 10e6 || *large {
				sdk(t, file, "--import-path", "example.com/sdk/provider")
			}
		})
	}
}

func TestBatchReleases(t *testing.T) {
	for dump, release := range map[string]string{"3.37.0": "4.0.0", "3.38.0": "4.21.0", "3.64.1": "4.27.0", "3.71.0": "4.34.0"} {
		t.Run(release, func(t *testing.T) {
			want := sdk(t, locate.Shared("corpus", "history", "batch", release+".json")).API()
			got := sdk(t, locate.Shared("corpus", "terraform", "aws-batch-"+dump+".json"),
				"--overrides", locate.Shared("reference", "batch-overrides.yaml"), "--version", release).API()
			for symbol := range got {
				// The dumps configure a region, which the releases leave out, and 4.0.0 had no Output forms of functions.
				_, name, _ := strings.Cut(symbol, " ")
				isRegion := strings.HasPrefix(symbol, "config") || strings.HasPrefix(symbol, ". Provider") && strings.Contains(symbol+got[symbol], "Region")
				isOutputForm := release == "4.0.0" && slices.ContainsFunc([]string{"Lookup", "GetJobQueueComputeEnvironmentOrder"},
					func(prefix string) bool { return strings.HasPrefix(name, prefix) && strings.Contains(name, "Output") })
				if _, had := want[symbol]; !had && (isRegion || isOutputForm) {
					delete(got, symbol)
				}
			}
			if diff := gosdk.Diff(want, got); len(diff) > 0 || len(want) == 0 {
				t.Errorf("%d symbols expected; the API differs:\n%s", len(want), strings.Join(diff, "\n"))
			}
		})
	}
}
