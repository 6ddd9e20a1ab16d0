package golang

import (
	"bytes"
	"flag"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/peer"
	"github.com/sdkloom/sdkloom/e2e/internal/scratch"
	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

var update = flag.Bool("update", false, "rewrite testdata/mocked.txt from the peer's SDKs")

var mockedSchemas = []string{"testdata/shop.yaml", "testdata/depot.yaml", "testdata/kiosk.json"}

// corrections are the facts in which our SDKs differ from the peer's on purpose. The manual lists them.
var corrections = transcript.Facts{}

func TestOneProgramBehavesAlikeOnEverySDK(t *testing.T) {
	t.Parallel()
	const recorded = "testdata/mocked.txt"
	theirs := runMocked(t, func(schema string) (*gosdk.Tree, error) { return gosdk.Read(must(peer.Go(schema, ""))(t).Dir) })
	if *update {
		must(0, os.WriteFile(recorded, theirs.Text(), 0o644))(t)
	}
	// The record shows that the program reaches what it means to.
	if diff := cmp.Diff(transcript.Parse(must(os.ReadFile(recorded))(t)), theirs); diff != "" {
		t.Errorf("the peer's SDKs (-recorded +got):\n%s", diff)
	}
	want := maps.Clone(theirs)
	for key, corrected := range corrections {
		if theirs[key] == corrected {
			t.Errorf("%s is no correction: the peer agrees", key)
		}
		want[key] = corrected
	}
	for name, flags := range map[string][]string{"default": nil, "split": {"--split"}} {
		t.Run(name, func(t *testing.T) {
			ours := runMocked(t, func(schema string) (*gosdk.Tree, error) { return generate(t, schema, t.TempDir(), flags...) })
			if diff := cmp.Diff(want, ours); diff != "" {
				t.Errorf("(-peer +ours):\n%s", diff)
			}
		})
	}
}

func runMocked(t *testing.T, sdkOf func(schema string) (*gosdk.Tree, error)) transcript.Facts {
	t.Helper()
	var sdks []*gosdk.Tree
	for _, schema := range mockedSchemas {
		sdks = append(sdks, must(sdkOf(schema))(t))
	}
	return transcribe(t, exec.CommandContext(t.Context(), buildProgram(t, "mocked", sdks...)))
}

// buildProgram links a program in testdata.
func buildProgram(t *testing.T, name string, sdks ...*gosdk.Tree) string {
	t.Helper()
	module := must(scratch.New(t.TempDir(), sdks...))(t)
	must(0, os.CopyFS(filepath.Join(string(module), name), os.DirFS(filepath.Join("testdata", name))))(t)
	return must(module.Build(name))(t)
}

func transcribe(t *testing.T, program *exec.Cmd) transcript.Facts {
	t.Helper()
	var stderr bytes.Buffer
	program.Stderr = &stderr
	output, err := program.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, stderr.Bytes())
	}
	return transcript.Parse(output)
}
