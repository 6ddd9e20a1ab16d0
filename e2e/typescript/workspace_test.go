package typescript

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

const version = "1.2.3"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tool(t *testing.T, name string) string {
	t.Helper()
	path, err := locate.Tool(name)
	must(t, err)
	return path
}

// run returns what a command prints, and stops the test if it fails.
func run(t *testing.T, dir string, cmd *exec.Cmd) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, output, &stderr)
	}
	return output
}

// workspace is a folder below which the pinned Node packages resolve.
type workspace struct {
	t   *testing.T
	dir string
}

// newWorkspace uses the test's artifact folder, which go test -artifacts keeps.
func newWorkspace(t *testing.T) workspace {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.ArtifactDir())
	must(t, err)
	must(t, os.Symlink(tool(t, "node/node_modules"), filepath.Join(dir, "node_modules")))
	return workspace{t, dir}
}

func (w workspace) path(elements ...string) string {
	return filepath.Join(w.dir, filepath.Join(elements...))
}

func genCommand(t *testing.T, schema, out string, flags ...string) *exec.Cmd {
	t.Helper()
	gen, err := locate.Gen()
	must(t, err)
	return exec.Command(gen, append([]string{"typescript", schema, "--out", out, "--version", version, "--schemas", locate.External()}, flags...)...)
}

func peerCommand(t *testing.T, schema, out string) *exec.Cmd {
	t.Helper()
	return exec.Command(tool(t, "peer"), "nodejs", schema, "--out", out, "--version", version, "--schemas", locate.External())
}

// installExternals generates the SDKs that the shared schemas refer to, under each name in use for them.
func (w workspace) installExternals() {
	for _, schema := range glob(w.t, locate.External(), "*.json") {
		name := filepath.Base(schema)
		name = name[:strings.LastIndexByte(name, '-')]
		out := w.path("sdks", "node_modules", "@pulumi", name)
		run(w.t, w.dir, genCommand(w.t, schema, out))
		var manifest struct{ Name string }
		readJSON(w.t, filepath.Join(out, "package.json"), &manifest)
		if alias := w.path("sdks", "node_modules", manifest.Name); alias != out {
			must(w.t, os.MkdirAll(filepath.Dir(alias), 0o755))
			must(w.t, os.Symlink(out, alias))
		}
	}
}

func readJSON(t *testing.T, path string, into any) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, json.Unmarshal(data, into))
}

func glob(t *testing.T, elements ...string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(elements...))
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", filepath.Join(elements...), err)
	}
	return paths
}

// pair and verdict are the input and the output of inspect/main.ts.
type pair struct {
	Ours string `json:"ours"`
	Peer string `json:"peer"`
	Load bool   `json:"load"`
}

type verdict struct {
	Errors, Differences, PeerErrors []string
	Compared                        int
}

// generate runs both generators. The peer may refuse the schema.
func (w workspace) generate(name, schema string) pair {
	w.t.Helper()
	p := pair{Ours: w.path("sdks", "ours", name), Peer: w.path("sdks", "peer", name)}
	run(w.t, w.dir, genCommand(w.t, schema, p.Ours))
	if peerCommand(w.t, schema, p.Peer).Run() != nil {
		p.Peer = ""
	}
	return p
}

func (w workspace) inspect(pairs ...pair) []verdict {
	w.t.Helper()
	input, err := json.Marshal(pairs)
	must(w.t, err)
	cmd := exec.Command("node", "--max-old-space-size=4096", tool(w.t, "node/inspect/main.js"))
	cmd.Stdin = bytes.NewReader(input)
	var verdicts []verdict
	must(w.t, json.Unmarshal(run(w.t, w.dir, cmd), &verdicts))
	if len(verdicts) != len(pairs) {
		w.t.Fatalf("got %d verdicts for %d packages", len(verdicts), len(pairs))
	}
	return verdicts
}

func first(lines []string) string { return strings.Join(lines[:min(len(lines), 5)], "\n") }

// judge requires that each of our packages compiles, and equals the peer's if that compiles too.
// It returns the number that are equal.
func (w workspace) judge(pairs ...pair) int {
	w.t.Helper()
	equal, compared := 0, 0
	for i, v := range w.inspect(pairs...) {
		name := filepath.Base(pairs[i].Ours)
		switch {
		case len(v.Errors) > 0:
			w.t.Errorf("%s has %d errors:\n%s", name, len(v.Errors), first(v.Errors))
		case pairs[i].Peer == "":
			w.t.Logf("%s compiles; there is no package of the peer's", name)
		case len(v.PeerErrors) > 0:
			w.t.Logf("%s compiles; the peer's does not: %.200s", name, v.PeerErrors[0])
		case len(v.Differences) > 0:
			w.t.Errorf("%s differs from the peer's in %d places:\n%s", name, len(v.Differences), first(v.Differences))
		default:
			equal, compared = equal+1, compared+v.Compared
			w.comparePackageJSON(pairs[i])
		}
	}
	w.t.Logf("%d of %d packages equal the peer's, in %d exports and members", equal, len(pairs), compared)
	return equal
}
