package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// genExits runs the command, and expects an exit code.
func genExits(t *testing.T, want int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, diagnostics strings.Builder
	if got := run(args, strings.NewReader(""), &out, &diagnostics); got != want {
		t.Fatalf("gen %s: exit %d, want %d\n%s%s", strings.Join(args, " "), got, want, &out, &diagnostics)
	}
	return out.String(), diagnostics.String()
}

func TestWhatTheReleaseStoredStillWorks(t *testing.T) {
	for _, c := range []struct {
		folder, latest, next, version, checkedAs string
		history                                  []string
	}{
		{"schema", "1.1.0.yaml", "next.yaml", "1.2.0", "1.2.0", []string{"--package", "p"}},
		{"zero", "0.1.0.yaml", "next.yaml", "0.2.0", "1.0.0-alpha.0+dev", nil},
		{"library", "1.1.0", "next", "1.2.0", "1.2.0", nil},
		{"sdk", "1.1.0", "next", "1.2.0", "1.2.0", nil},
	} {
		t.Run(c.folder, func(t *testing.T) {
			stored, dir := filepath.Join("testdata/released", c.folder), t.TempDir()
			if err := os.CopyFS(dir, os.DirFS(stored)); err != nil {
				t.Fatal(err)
			}
			read := func(folder, name string) string {
				data, err := os.ReadFile(filepath.Join(folder, name))
				if err != nil {
					t.Fatal(err)
				}
				return string(data)
			}
			api := func(want int, args ...string) (stdout, stderr string) {
				return genExits(t, want, slices.Concat([]string{"api"}, args, []string{"--api", filepath.Join(dir, "api")})...)
			}
			next, history := filepath.Join(dir, c.next), slices.Concat([]string{"history"}, c.history)

			if got, _ := api(0, history...); got != read(stored, "history.txt") {
				t.Errorf("the history differs:\n%s", cmp.Diff(read(stored, "history.txt"), got))
			}
			if got, _ := api(0, "diff", "latest", filepath.Join(dir, c.latest)); !strings.HasSuffix(got, "\nno changes\n") {
				t.Errorf("the latest release differs from its record:\n%s", got)
			}
			listed, _ := api(0, "list", next, "--version", c.version)
			for line := range strings.Lines(read(stored, "next.txt")) {
				if isName := strings.HasPrefix(line, "  func ") || strings.HasPrefix(line, "  type "); isName && !strings.Contains(listed, line) {
					t.Errorf("the pins no longer give %s", line)
				}
			}

			api(1, "diff", "latest", next)
			verdict, warnings := api(0, "check", next, "--version", c.checkedAs, "--waivers", filepath.Join(dir, "waivers.yaml"), "--waive", "New")
			if !strings.HasPrefix(verdict, "added 0 waivers") || !strings.Contains(verdict, "reason: Agreed") || strings.Contains(warnings, "waiver") {
				t.Errorf("the waivers do not accept each break:\n%s%s", verdict, warnings)
			}

			api(0, "record", next, "--version", c.version)
			api(0, "diff", "latest", next)
			if got, _ := api(0, history...); !strings.HasPrefix(got, "v"+c.version) || !strings.HasSuffix(got, read(stored, "history.txt")) {
				t.Errorf("the history does not go on from the old one:\n%s", got)
			}
			records, _ := filepath.Glob(filepath.Join(stored, "api", "*"))
			for _, record := range records {
				if name := filepath.Join("api", filepath.Base(record)); read(dir, name) != read(stored, name) {
					t.Errorf("%s was rewritten", name)
				}
			}
		})
	}
}

func TestTurningSplitOffIsReported(t *testing.T) {
	t.Chdir(t.TempDir())
	resources, types := "name: p\nresources:\n", "types:\n"
	for i := range 120 {
		resources += fmt.Sprintf("  p:index:Box%d: {inputProperties: {lid: {$ref: '#/types/p:index:Lid%[1]d'}}}\n", i)
		types += fmt.Sprintf("  p:index:Lid%d: {type: object, properties: {size: {type: string}}}\n", i)
	}
	if err := os.WriteFile("schema.yaml", []byte(resources+types), 0o600); err != nil {
		t.Fatal(err)
	}
	genExits(t, 0, "go", "schema.yaml", "--out", "whole")
	genExits(t, 0, "go", "schema.yaml", "--out", "sdk", "--split")
	genExits(t, 0, "api", "diff", "whole", "sdk")
	genExits(t, 0, "api", "record", "sdk", "--api", "api", "--version", "1.0.0")
	genExits(t, 0, "api", "check", "sdk", "--api", "api", "--version", "1.0.1")
	genExits(t, 0, "api", "diff", "latest", "schema.yaml", "--api", "api", "--runtime", "3.277.0")

	const warning = "programs that import a package of p/parts will break"
	if _, stderr := genExits(t, 0, "go", "schema.yaml", "--out", "sdk", "--split"); strings.Contains(stderr, warning) {
		t.Errorf("warned although the parts stay: %s", stderr)
	}
	if _, stderr := genExits(t, 0, "go", "schema.yaml", "--out", "sdk"); !strings.Contains(stderr, warning) {
		t.Errorf("no warning: %s", stderr)
	}
	if stdout, _ := genExits(t, 1, "api", "check", "sdk", "--api", "api", "--version", "1.1.0"); !strings.Contains(stdout, "changed package p: no longer split") {
		t.Error(stdout)
	}
}
