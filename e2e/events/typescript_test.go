package events

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

func must[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, dir, program string, arguments ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Dir = dir
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
}

// nodeProject returns a strict TypeScript project that has the Node tools and, as events.ts, our event types.
func nodeProject(t *testing.T) string {
	dir := t.TempDir()
	if err := os.Symlink(must[string](t)(locate.Tool("node/node_modules")), filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(dir, "events.ts"), eventTypes(t))
	write(t, filepath.Join(dir, "package.json"), []byte(`{"name": "events"}`))
	write(t, filepath.Join(dir, "tsconfig.json"), []byte(`{"compilerOptions":
		{"strict": true, "target": "es2020", "module": "commonjs", "skipLibCheck": true, "types": []}}`))
	return dir
}

func eventTypes(t *testing.T) []byte {
	return must[[]byte](t)(os.ReadFile(locate.Root("sdk", "nodejs", "events", "index.ts")))
}

func TestStateHasTheMembersOfTheReference(t *testing.T) {
	reference := must[[]byte](t)(os.ReadFile(locate.Shared("reference", "step-event-state-metadata.txt")))
	_, body, _ := strings.Cut(string(eventTypes(t)), "export interface StepEventStateMetadata {\n")
	body, _, _ = strings.Cut(body, "\n}")
	members := func(text string) (found []string) {
		for _, match := range regexp.MustCompile(`(?m)^ +([^ /*][^;\n]*)`).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
		slices.Sort(found)
		return found
	}
	want := members(string(reference))
	if diff := cmp.Diff(want, members(body)); diff != "" || len(want) != 12 {
		t.Errorf("the reference has %d members (-reference +ours):\n%s", len(want), diff)
	}
}

func TestEventsOfTheAutomationAPIAreAssignable(t *testing.T) {
	t.Parallel()
	dir := nodeProject(t)
	write(t, filepath.Join(dir, "assignable.ts"), must[[]byte](t)(os.ReadFile("testdata/assignable.ts")))
	run(t, dir, "node_modules/.bin/tsc", "--noEmit")
}

func TestTypeDocHasNoWarning(t *testing.T) {
	t.Parallel()
	dir := nodeProject(t)
	run(t, dir, "node_modules/.bin/typedoc", "events.ts", "--out", "site", "--treatWarningsAsErrors", "--validation", "--disableSources")
	page := must[[]byte](t)(os.ReadFile(filepath.Join(dir, "site", "interfaces", "StepEventStateMetadata.html")))
	if !strings.Contains(string(page), "Whether the engine refuses to delete the resource.") {
		t.Error("the page of StepEventStateMetadata lacks the description of protect")
	}
}

func TestTypesOfRealSchemasCompile(t *testing.T) {
	t.Parallel()
	dir, gen := nodeProject(t), must[string](t)(locate.Gen())
	for _, folder := range []string{locate.Shared("cases", "valid"), locate.Shared("corpus", "pulumi"), locate.Root("testdata", "golden", "types")} {
		schemas := must[[]string](t)(filepath.Glob(filepath.Join(folder, "*.json")))
		if len(schemas) == 0 {
			t.Fatalf("no schemas in %s", folder)
		}
		for _, schema := range schemas {
			run(t, dir, gen, "types", schema, "--lang", "typescript", "--schemas", locate.External(), "--out", filepath.Base(schema)+".types")
		}
	}
	run(t, dir, "node_modules/.bin/tsc", "--outDir", "bin")
}
