package typescript

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/e2e/internal/engine"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

var featuresSchema = locate.Root("testdata", "golden", "typescript", "features", "schema.yaml")

// publish builds and packs an SDK as a provider's Makefile does, with the newest compiler in the
// range that the package declares, and installs the tarball in a program's folder, which it returns.
func (w workspace) publish(sdk string) string {
	t := w.t
	run(t, sdk, exec.Command(tool(t, "typescript4/node_modules/.bin/tsc")))
	bin := filepath.Join(sdk, "bin")
	for _, name := range []string{"package.json", "README.md"} {
		content, err := os.ReadFile(filepath.Join(sdk, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(bin, name), []byte(strings.ReplaceAll(string(content), "${VERSION}", version)), 0o644))
	}
	app := w.path("apps", filepath.Base(filepath.Dir(sdk)))
	must(t, os.CopyFS(app, os.DirFS("testdata/app")))
	tarball := strings.TrimSpace(string(run(t, bin, exec.Command("npm", "pack", "--silent", "--pack-destination", app))))
	must(t, os.RemoveAll(sdk))
	// The pinned @pulumi/pulumi is above the program's folder, so the tarball is all there is to install.
	installed := filepath.Join(app, "node_modules", "@example", "depot")
	must(t, os.MkdirAll(installed, 0o755))
	run(t, app, exec.Command("tar", "-xzf", tarball, "-C", installed, "--strip-components=1"))
	run(t, app, exec.Command(tool(t, "node/node_modules/.bin/tsc")))
	return app
}

// observe runs a program on the mocks and on the engine, and returns all that it did.
func observe(t *testing.T, app string) map[string]any {
	t.Helper()
	node := func(env []string, script string) (printed any) {
		cmd := exec.Command("node", script)
		cmd.Env = slices.Concat(env, []string{"DEPOT_REGION=south", "DEPOT_RETRIES=3", "DEPOT_VERBOSE=F"})
		lines := strings.Split(strings.TrimSpace(string(run(t, app, cmd))), "\n")
		must(t, json.Unmarshal([]byte(lines[len(lines)-1]), &printed))
		return printed
	}
	e := engine.New(t, "depot")
	seen := map[string]any{"mocks": node(os.Environ(), "mocks.js"), "engine": node(e.Env(), "engine.js")}
	calls := map[string]any{}
	for _, call := range e.Calls() {
		if !call.Preview && call.Name != "" {
			calls[call.Method+" "+call.Name] = call.Inputs
		}
	}
	seen["calls"] = calls
	return seen
}

func TestPublishedSDKBehavesAsThePeers(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	p := w.generate("depot", featuresSchema)
	app := w.publish(p.Ours)
	ours, peer := observe(t, app), observe(t, w.publish(p.Peer))
	// Our message goes on after the peer's.
	const lacks = `: depot:storage:Bucket "nameless" lacks 'owner'`
	correct := cmp.Comparer(func(a, b string) bool { return strings.TrimSuffix(a, lacks) == strings.TrimSuffix(b, lacks) })
	if diff := cmp.Diff(peer, ours, correct); diff != "" {
		t.Errorf("(-peer +ours):\n%s", diff)
	}
	if got := string(run(t, app, exec.Command("node", "module.mjs"))); got != "Shelf Bucket\n" {
		t.Errorf("an ES module imported %q", got)
	}

	const secret = `"4dabf18193072939515e22adb298388d":"1b47061264138c4ac30d75fd1eb44270"`
	for path, want := range map[string]string{
		"mocks/lazy":                             `true`,
		"mocks/requests/explicit/inputs/quota":   `"{\"strict\":false,\"size\":10}"`,
		"mocks/requests/explicit/inputs/region":  `"south"`,
		"mocks/requests/explicit/inputs/retries": `"3"`,
		"mocks/requests/explicit/inputs/verbose": `"false"`,
		"mocks/options/logs/aliases":             `[{"name":"old-logs"},{"type":"depot:index:Bucket"}]`,
		"mocks/options/logs/replaceOnChanges":    `["rules[*].quota.size"]`,
		"mocks/options/logs/version":             `"1.2.3"`,
		"mocks/outputs/missing":                  `"Missing required property 'owner': depot:storage:Bucket \"nameless\" lacks 'owner'"`,
		"mocks/outputs/isBucket":                 `[true,false,false,true]`,
		"calls/Create logs/password":             `{` + secret + `,"value":"hunter2"}`,
		"calls/Create logs/rule":                 `{"prefix":"a/","quota":{"size":0,"strict":true}}`,
		"calls/Create logs/fixed":                `{"size":10,"strict":true}`,
		"calls/Create logs/kind":                 `"bucket"`,
		"calls/Read found":                       `{"owner":"them"}`,
		"calls/Delete media":                     `null`,
		"engine/outputs/password":                `{"secret":true,"value":"hunter2"}`,
		"engine/outputs/tier/value":              `"hot"`,
		"engine/outputs/retries/value":           `4`,
		"engine/outputs/shelved/value":           `"arn:media"`,
		"engine/outputs/lookup/value":            `{"owner":"ops","page":1,"quota":{"size":10,"strict":true}}`,
		"engine/outputs/echo/value":              `"hello"`,
		"engine/outputs/signed/value":            `"k"`,
		"engine/outputs/count/value":             `7`,
		"engine/changes/delete":                  `null`,
	} {
		var found any = ours
		for key := range strings.SplitSeq(path, "/") {
			parent, ok := found.(map[string]any)
			if !ok {
				t.Fatalf("%s: there is nothing to hold %s", path, key)
			}
			found = parent[key]
		}
		if got, err := json.Marshal(found); err != nil || string(got) != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
}
