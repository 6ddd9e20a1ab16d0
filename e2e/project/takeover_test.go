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
			output := repo.run(genBinary(t), append(generate, "go")...)
			if !strings.Contains(output, "replaced "+root+"doc.go, which had no") || strings.Contains(output, "provider.go") {
				t.Errorf("the run should name only the files without a header:\n%s", output)
			}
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

// Each pair of a language and a schema is pointed at every folder of the peer's SDKs of another
// package, and at every module of its own. Whether or not it is refused, it harms no file.
func TestWrongFoldersOfThePeer(t *testing.T) {
	peer, err := locate.Tool("peer")
	must(t, err)
	const atRoot = `"language": {"go": {"rootPackageName": "NAME", "importBasePath": "example.com/NAME"}},`
	for _, test := range []struct{ name, flavor, language, additions string }{
		{"typescript", "typescript", "nodejs", ""},
		{"go", "go", "go", ""},
		{"go at the root", "go", "go", atRoot},
	} {
		t.Run(test.name, func(t *testing.T) {
			repo := shell{t: t, dir: t.TempDir()}
			for _, name := range []string{"acme", "other"} {
				repo.write(name+".json", strings.ReplaceAll(`{"name": "NAME", `+test.additions+`
					"config": {"variables": {"region": {"type": "string"}}},
					"types": {"NAME:acme:Rule": {"type": "object", "properties": {"NAME": {"type": "string"}}}},
					"functions": {"NAME:calls:getZone": {}},
					"resources": {"NAME:net:Vpc": {"inputProperties": {"rule": {"$ref": "#/types/NAME:acme:Rule"}}}}}`, "NAME", name))
				repo.run(peer, test.language, name+".json", "--out", "sdks/"+name)
			}
			before, refused := snapshot(t, filepath.Join(repo.dir, "sdks")), 0
			for out := range before {
				if !strings.HasSuffix(out, "/") || out == "acme/" {
					continue
				}
				copied := t.TempDir()
				must(t, os.CopyFS(copied, os.DirFS(filepath.Join(repo.dir, "sdks"))))
				output, code := repo.status(genBinary(t), test.flavor, "acme.json", "--out", filepath.Join(copied, out))
				after := snapshot(t, copied)
				switch {
				case code == 0:
					maps.DeleteFunc(after, func(name, _ string) bool { _, wasThere := before[name]; return !wasThere })
				case code == 2 && strings.Contains(output, "cannot take over"):
					refused++
				default:
					t.Errorf("--out %s: exit %d:\n%s", out, code, output)
				}
				if !maps.Equal(before, after) {
					t.Errorf("--out %s harmed the folder:\n%s", out, output)
				}
			}
			if refused == 0 {
				t.Error("no folder was refused")
			}
		})
	}
}
