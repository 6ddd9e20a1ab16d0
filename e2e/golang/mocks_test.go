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
	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
	"github.com/sdkloom/sdkloom/e2e/internal/scratch"
	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

var update = flag.Bool("update", false, "rewrite testdata/mocked.txt from the peer's SDKs")

var mockedSchemas = []string{"testdata/shop.yaml", "testdata/depot.yaml", "testdata/kiosk.json"}

// corrections are the facts in which our SDKs differ from the peer's on purpose. The manual lists them.
// An empty value means that the fact is gone.
var corrections = transcript.Facts{
	// GetX keeps secrets secret.
	"lookup/shelf/read/additionalSecretOutputs": `["code"]`,
	"lookup/shelf/read/properties/code":         `{"secret":"1234"}`,

	// The Output form of a function with defaults keeps arguments that are secret or come from a resource.
	"functions/invoke/shop:index:getShelf/{<nil>}":        "",
	"functions/invoke/shop:index:getShelf/{from a crate}": `{"limit":10,"name":"from a crate"}`,
	"functions/invoke/shop:index:getShelf/{secret}":       `{"limit":10,"name":"secret"}`,
	"functions/LookupShelfOutput/dependent":               `{"value":{"Limit":10,"Name":"from a crate","Size":null},"dependsOn":["crate"]}`,
	"functions/LookupShelfOutput/secret":                  `{"value":{"Limit":10,"Name":"secret","Size":null},"secret":true}`,

	// A constructor names the resource, and all that it lacks.
	"required/empty": `"invalid value for required argument 'Name': shop:index:Shelf \"empty\" lacks 'Name'"`,
	"required/nil":   `"missing one or more required arguments: shop:index:Shelf \"nil\" lacks 'Name'"`,

	// What panics on the peer's SDKs.
	"corrected/both editions":                  `{"value":3}`,
	"corrected/Index out of range is an error": "true",
}

func TestOneProgramBehavesAlikeOnEverySDK(t *testing.T) {
	t.Parallel()
	const recorded = "testdata/mocked.txt"
	theirs := runMocked(t, peersSDK, "mocked")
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
	maps.DeleteFunc(want, func(_, value string) bool { return value == "" })
	for name, sdkOf := range map[string]func(*testing.T, string) *gosdk.Tree{"default": wholeSDK, "split": splitSDK} {
		t.Run(name, func(t *testing.T) {
			ours := runMocked(t, sdkOf, "mocked", "corrected")
			if diff := cmp.Diff(want, ours); diff != "" {
				t.Errorf("(-peer +ours):\n%s", diff)
			}
		})
	}
}

func peersSDK(t *testing.T, schema string) *gosdk.Tree {
	return must(gosdk.Read(must(peer.Go(schema, ""))(t).Dir))(t)
}

func wholeSDK(t *testing.T, schema string) *gosdk.Tree {
	return must(generate(t, schema, t.TempDir()))(t)
}

// splitSDK splits the first schema only, because the padding is slow to compile.
func splitSDK(t *testing.T, schema string) *gosdk.Tree {
	if schema != mockedSchemas[0] {
		return wholeSDK(t, schema)
	}
	tree := must(generate(t, writeSchema(t, randschema.Pad(readSchema(t, schema))), t.TempDir(), "--split"))(t)
	if !isSplit(tree) {
		t.Fatalf("%s is too small to be split", schema)
	}
	return tree
}

func runMocked(t *testing.T, sdkOf func(t *testing.T, schema string) *gosdk.Tree, folders ...string) transcript.Facts {
	t.Helper()
	var sdks []*gosdk.Tree
	for _, schema := range mockedSchemas {
		sdks = append(sdks, sdkOf(t, schema))
	}
	return transcribe(t, exec.CommandContext(t.Context(), buildProgram(t, folders, sdks...)))
}

// buildProgram links the files of some folders in testdata into one program.
func buildProgram(t *testing.T, folders []string, sdks ...*gosdk.Tree) string {
	t.Helper()
	module := must(scratch.New(t.TempDir(), sdks...))(t)
	for _, folder := range folders {
		must(0, os.CopyFS(filepath.Join(string(module), "program"), os.DirFS(filepath.Join("testdata", folder))))(t)
	}
	return must(module.Build("program"))(t)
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
