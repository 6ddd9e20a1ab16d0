package typescript

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

func TestTakingOverThePeersFolder(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t)
	releases := glob(t, locate.Shared("corpus", "history", "random"), "*.json")
	out, overlays := w.path("sdk"), w.path("overlays")
	run(t, w.dir, peerCommand(t, releases[len(releases)-1], out))
	stale, err := os.ReadFile(filepath.Join(out, "randomPet.ts"))
	must(t, err)
	handWritten := map[string]string{
		"sdk/tests/pet.spec.ts": "export {};\n",
		"sdk/bin/index.d.ts":    string(stale),
		"sdk/.gitignore":        "mine\n",
		"overlays/names/pets.ts": `import * as utilities from "../utilities";
import { RandomPet } from "../randomPet";
export const pet = (): RandomPet => new RandomPet(utilities.getVersion());
`,
		"overlays/usesIndex.ts": `import * as random from "./index";
export const again: () => random.RandomPet = () => random.names.pet();
`,
	}
	write := func(name, content string) {
		must(t, os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
		must(t, os.WriteFile(w.path(name), []byte(content), 0o644))
	}
	for name, content := range handWritten {
		write(name, content)
	}
	write("sdk/gone/old.ts", string(stale))

	schema := locate.Shared("corpus", "pulumi", "random.json")
	// An earlier build has copied an overlay into the SDK, and exported it.
	write("sdk/usesIndex.ts", handWritten["overlays/usesIndex.ts"])
	index, err := os.ReadFile(filepath.Join(out, "index.ts"))
	must(t, err)
	write("sdk/index.ts", string(index)+"export * from \"./usesIndex\";\n")
	warned, _ := genCommand(t, schema, out, "--check").CombinedOutput()
	if !strings.Contains(string(warned), "index.ts will no longer export hand-written code: usesIndex.ts;") {
		t.Errorf("no warning without --overlays:\n%s", warned)
	}

	output := run(t, w.dir, genCommand(t, schema, out, "--overlays", overlays))
	if !strings.Contains(string(output), "usesIndex.ts, which had no generator's header") {
		t.Errorf("the copy is not named:\n%s", output)
	}
	run(t, w.dir, genCommand(t, schema, out, "--overlays", overlays, "--check"))
	for name, want := range handWritten {
		if got, err := os.ReadFile(w.path(strings.Replace(name, "overlays/", "sdk/", 1))); err != nil || !strings.HasSuffix(string(got), want) {
			t.Errorf("%s was not kept: %v", name, err)
		}
	}
	must(t, fs.WalkDir(os.DirFS(out), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || handWritten["sdk/"+name] != "" {
			return err
		}
		content, err := os.ReadFile(filepath.Join(out, name))
		if strings.Contains(string(content), "pulumi-language-nodejs") {
			t.Errorf("%s is still the peer's", name)
		}
		return err
	}))
	w.judge(pair{Ours: out})
}
