package apiguard

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/semver"
)

var genPath string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "apiguard")
	if err != nil {
		panic(err)
	}
	genPath = filepath.Join(dir, "gen")
	code := 1
	if out, err := exec.Command("go", "-C", "../..", "build", "-o", genPath, "./cmd/gen").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "building gen: %v\n%s", err, out)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

func shared(elem ...string) string {
	return filepath.Join(cmp.Or(os.Getenv("SDKLOOM_SHARED"), "../../../shared"), filepath.Join(elem...))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// try runs gen, and fails the test unless it exits 0 or 1.
func try(tb testing.TB, args ...string) (stdout string, finding bool) {
	tb.Helper()
	var stderr bytes.Buffer
	command := exec.Command(genPath, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != 1) {
		tb.Fatalf("gen %s: %v\n%s", strings.Join(args, " "), err, &stderr)
	}
	return string(out), err != nil
}

func gen(tb testing.TB, args ...string) string {
	tb.Helper()
	out, finding := try(tb, args...)
	if finding {
		tb.Fatalf("gen %s exited 1:\n%s", strings.Join(args, " "), out)
	}
	return out
}

type change struct {
	Action, Subject string
	Breaking        bool
	Symbols         []struct{ Package, Name, Old, New string }
}

func diff(t *testing.T, args ...string) []change {
	t.Helper()
	out, finding := try(t, append([]string{"api", "diff", "--format", "json"}, args...)...)
	var result struct{ Changes []change }
	if err := json.Unmarshal([]byte(out), &result); err != nil {
		t.Fatal(err)
	}
	if breaks := slices.ContainsFunc(result.Changes, func(c change) bool { return c.Breaking }); breaks != finding {
		t.Errorf("diff %v: breaking is %t, but exit 1 is %t", args, breaks, finding)
	}
	return result.Changes
}

type release struct{ version, schema string }

// releases returns a provider's schemas, oldest first.
func releases(t *testing.T, provider string) (all []release) {
	t.Helper()
	for _, path := range must(filepath.Glob(shared("corpus", "history", provider, "*.json"))) {
		all = append(all, release{strings.TrimSuffix(filepath.Base(path), ".json"), path})
	}
	if len(all) < 2 {
		t.Fatalf("no releases of %s in %s", provider, shared())
	}
	slices.SortFunc(all, func(a, b release) int { return semver.Compare("v"+a.version, "v"+b.version) })
	return all
}
