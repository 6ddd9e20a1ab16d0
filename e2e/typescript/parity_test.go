package typescript

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

// comparePackageJSON allows one difference: we also declare the other SDKs that the code imports.
func (w workspace) comparePackageJSON(p pair) {
	w.t.Helper()
	var ours, peer map[string]any
	readJSON(w.t, filepath.Join(p.Ours, "package.json"), &ours)
	readJSON(w.t, filepath.Join(p.Peer, "package.json"), &peer)
	dependencies, _ := ours["dependencies"].(map[string]any)
	declared, _ := peer["dependencies"].(map[string]any)
	maps.DeleteFunc(dependencies, func(name string, _ any) bool {
		_, err := os.Stat(w.path("sdks", "node_modules", name))
		return declared[name] == nil && err == nil
	})
	if diff := cmp.Diff(peer, ours); diff != "" {
		w.t.Errorf("package.json of %s (-peer +ours):\n%s", filepath.Base(p.Ours), diff)
	}
}

var markup = regexp.MustCompile("\\{\\{%|PulumiCodeChooser|pulumi-lang-|```(python|csharp|java|go)\n")

// checkComments requires all of the peer's TypeScript examples, and nothing meant for other readers.
func checkComments(t *testing.T, p pair) {
	t.Helper()
	examples := map[string]int{}
	for _, dir := range []string{p.Ours, p.Peer} {
		must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".ts" {
				return err
			}
			content, err := os.ReadFile(path)
			examples[dir] += bytes.Count(content, []byte("```typescript"))
			if dir == p.Ours && markup.Match(content) {
				t.Errorf("%s holds %q", path, markup.Find(content))
			}
			return err
		}))
	}
	if examples[p.Ours] < examples[p.Peer] {
		t.Errorf("%s has %d examples, and the peer's %d", p.Ours, examples[p.Ours], examples[p.Peer])
	}
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Even where the peer's package does not compile, only the files with its errors may differ.
func TestRealProviders(t *testing.T) {
	t.Parallel()
	// Small packages share a compiler. Each large one has its own, which bounds the memory.
	groups := map[string][]string{}
	for _, schema := range glob(t, locate.Shared("corpus", "pulumi"), "*.json") {
		info, err := os.Stat(schema)
		must(t, err)
		group := "small"
		if info.Size() > 1<<20 {
			group = stem(schema)
		}
		groups[group] = append(groups[group], schema)
	}
	for group, schemas := range groups {
		t.Run(group, func(t *testing.T) {
			t.Parallel()
			w := newWorkspace(t)
			var pairs []pair
			for _, schema := range schemas {
				pairs = append(pairs, w.generate(stem(schema), schema))
			}
			for i, v := range w.inspect(pairs...) {
				t.Logf("%s: %d exports and members compared; %d errors seen in the peer's", stem(schemas[i]), v.Compared, len(v.PeerErrors))
				if len(v.Errors)+len(v.Differences) > 0 || v.Compared == 0 {
					t.Errorf("%s has %d errors and %d differences:\n%s\n%s", stem(schemas[i]), len(v.Errors), len(v.Differences), first(v.Errors), first(v.Differences))
				}
				w.comparePackageJSON(pairs[i])
				checkComments(t, pairs[i])
			}
		})
	}
}

func TestSmallSchemas(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	w.installExternals()
	var pairs []pair
	for _, schema := range slices.Concat(glob(t, locate.Shared("cases", "valid"), "*"), glob(t, locate.Shared("corpus", "pulumi-tests"), "*")) {
		pairs = append(pairs, w.generate(stem(schema), schema))
	}
	for _, schema := range glob(t, locate.Root("testdata", "golden", "typescript"), "*", "schema.*") {
		pairs = append(pairs, w.generate("golden-"+filepath.Base(filepath.Dir(schema)), schema))
	}
	if equal := w.judge(pairs...); equal < len(pairs)*2/3 {
		t.Errorf("only %d of %d packages could be compared", equal, len(pairs))
	}
}

// The comparison must notice each kind of change, however deep it lies.
func TestInspectorFindsChanges(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	changes := []struct{ file, from, to string }{
		{"types/output.ts", "size?: number", "size?: string"},
		{"types/input.ts", "size?: pulumi.Input<number | undefined>", "size?: number"},
		{"storage/bucket.ts", "pulumi.Output<string>", "pulumi.Output<string | undefined>"},
		{"storage/bucket.ts", "args: BucketArgs", "args?: BucketArgs"},
		{"storage/getBucket.ts", "    readonly ", "    "},
		{"storage/index.ts", "BucketArgs, ", ""},
		{"types/enums/storage/index.ts", "Cold:", "Chilly:"},
	}
	var pairs []pair
	for i, change := range changes {
		p := w.generate(string(rune('a'+i)), featuresSchema)
		content, err := os.ReadFile(filepath.Join(p.Ours, change.file))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(p.Ours, change.file), []byte(strings.Replace(string(content), change.from, change.to, 1)), 0o644))
		pairs = append(pairs, p)
	}
	broken := w.generate("broken", featuresSchema)
	must(t, os.WriteFile(filepath.Join(broken.Ours, "provider.ts"), []byte("export function f(untyped) {}"), 0o644))
	verdicts := w.inspect(append(pairs, broken)...)
	for i, change := range changes {
		if len(verdicts[i].Differences) == 0 || len(verdicts[i].PeerErrors) > 0 {
			t.Errorf("%v went unnoticed: %+v", change, verdicts[i])
		}
	}
	if errors := verdicts[len(changes)].Errors; !strings.Contains(strings.Join(errors, "\n"), "TS7006") {
		t.Errorf("an implicit any went unnoticed: %q", errors)
	}
}
