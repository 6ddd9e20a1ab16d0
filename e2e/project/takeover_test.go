package project

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

func TestTakeover(t *testing.T) {
	for _, test := range []struct {
		name, old, next, module, tool, newFile string
	}{
		{"random", "4.2.0", "4.21.1", "github.com/pulumi/pulumi-random/sdk/v4", "the Pulumi Terraform Bridge (tfgen) Tool", "randomBytes.go"},
		{"command", "0.5.0", "1.2.1", "github.com/pulumi/pulumi-command/sdk", "pulumi-language-go", "remote/copyToRemote.go"},
	} {
		t.Run(test.name, func(t *testing.T) {
			peer, err := locate.Tool("peer")
			must(t, err)
			repo, root := shell{t: t, dir: t.TempDir()}, "go/"+test.name+"/"
			out := filepath.Join(repo.dir, "go")
			generate := []string{"go", locate.Shared("corpus/history", test.name, test.next+".json"), "--version", test.next, "--out"}
			repo.write("go.mod", strings.Replace(readFile(t, locate.Root("sdk/go.mod")), "github.com/sdkloom/sdkloom/sdk", test.module, 1))
			repo.write("go.sum", readFile(t, locate.Root("sdk/go.sum")))

			// The peer's SDK has a resource and a module that the new schema lacks.
			repo.write("old.json", withResources(t, locate.Shared("corpus/history", test.name, test.old+".json"),
				test.name+":index/retired:Retired", test.name+":gone/thing:Thing"))
			repo.run(peer, "go", "old.json", "--version", test.old, "--out", "go")
			for name, content := range snapshot(t, out) {
				if strings.HasSuffix(name, ".go") {
					repo.write("go/"+name, strings.Replace(content, "pulumi-language-go", test.tool, 1))
				}
			}
			handWritten := map[string]string{
				root + "helpers.go":      "package " + test.name + "\n\nfunc Same(p *Provider) ProviderOutput { return p.ToProviderOutput() }\n",
				root + "helpers_test.go": "package " + test.name + "\n\nvar _ = Same\n",
				root + "extra/doc.go":    "// Package extra is hand-written.\npackage extra\n",
				root + "README.md":       "# Notes\n",
				"go/.gitattributes":      "*.go linguist-generated\n",
			}
			kept := shell{t: t, dir: t.TempDir()}
			for _, place := range []shell{repo, kept} {
				// Other packages' SDKs, beside this one and inside it.
				for _, dir := range []string{"go/", root} {
					place.write("other.json", `{"name": "other", "resources": {"other:index:Thing": {}},
						"language": {"go": {"importBasePath": "`+test.module+"/"+dir+`other"}}}`)
					place.run(peer, "go", "other.json", "--out", dir)
				}
				for name, content := range handWritten {
					place.write(name, content)
				}
			}

			// A new resource takes the name of a hand-written file.
			repo.write(root+test.newFile, "package mine\n")
			before := snapshot(t, out)
			if output, code := repo.status(genBinary(t), append(generate, "go")...); code != 2 || !strings.Contains(output, test.newFile) {
				t.Errorf("exit %d:\n%s", code, output)
			}
			sameTree(t, before, snapshot(t, out))
			must(t, os.Remove(filepath.Join(repo.dir, root, test.newFile)))

			// The result is a fresh SDK and all that was to be kept, and no more.
			repo.run(genBinary(t), append(generate, "go")...)
			repo.run(genBinary(t), append(generate, "fresh")...)
			want := snapshot(t, filepath.Join(repo.dir, "fresh"))
			maps.Copy(want, snapshot(t, filepath.Join(kept.dir, "go")))
			sameTree(t, want, snapshot(t, out))
			repo.run(genBinary(t), append(generate, "go", "--check")...)
			repo.run("go", "test", "-vet=off", "./go/...")
		})
	}
}

func withResources(t *testing.T, schema string, tokens ...string) string {
	t.Helper()
	var spec map[string]any
	must(t, json.Unmarshal([]byte(readFile(t, schema)), &spec))
	for _, token := range tokens {
		spec["resources"].(map[string]any)[token] = struct{}{}
	}
	spec["meta"] = map[string]string{"moduleFormat": "([^/]*)(?:/.*)?"}
	text, err := json.Marshal(spec)
	must(t, err)
	return string(text)
}
