package gosource

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// publish makes a folder the only module proxy, and puts one module in it.
func publish(t *testing.T, modulePath, version string, files map[string]string) {
	t.Helper()
	proxy := t.TempDir()
	t.Setenv("GOPROXY", "file://"+filepath.ToSlash(proxy))
	t.Setenv("GOMODCACHE", t.TempDir())
	for name, value := range map[string]string{"GOFLAGS": "-modcacherw", "GOSUMDB": "off", "GOPRIVATE": "", "GONOPROXY": "none"} {
		t.Setenv(name, value)
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for name, text := range files {
		entry, _ := writer.Create(modulePath + "@" + version + "/" + name)
		_, _ = entry.Write([]byte(text))
	}
	dir := filepath.Join(proxy, modulePath, "@v")
	if err := writer.Close(); err != nil || os.MkdirAll(dir, 0o700) != nil {
		t.Fatal("cannot make the proxy", err)
	}
	for name, text := range map[string]string{
		"list": version + "\n", version + ".mod": "module " + modulePath + "\n", version + ".zip": archive.String(),
		version + ".info": `{"Version":"` + version + `","Time":"2022-01-07T23:30:00-02:00"}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestListModule(t *testing.T) {
	files := map[string]string{"go/a/a.go": "package a\nfunc A() {}", "go/a/b/b.go": "package b\nfunc B() {}", "README": "text"}
	for _, c := range []struct {
		module, published, source string
		want                      string // the version and the packages, or part of the error
	}{
		{"example.com/sdk/v4", "v4.1.0", "example.com/sdk/v4@v4.1.0", "4.1.0 go/a go/a/b"},
		{"example.com/sdk/v4", "v4.1.0", "example.com/sdk/v4/go@4.1.0", "4.1.0 a a/b"},
		{"example.com/sdk", "v1.1.0", "example.com/sdk/go/a@latest", "1.1.0 . b"},
		{"example.com/old", "v2.0.0+incompatible", "example.com/old@v2.0.0+incompatible", "2.0.0 go/a go/a/b"},
		{"example.com/sdk/v4", "v4.1.0", "example.com/sdk/v4/og@v4.1.0", "has no folder og"},
		{"example.com/sdk/v4", "v4.1.0", "example.com/sdk/v4@v4.2.0", "example.com/sdk/v4@v4.2.0: "},
	} {
		t.Run(c.source, func(t *testing.T) {
			publish(t, c.module, c.published, files)
			listing, err := ListModule(t.Context(), c.source)
			if err != nil {
				if !strings.Contains(err.Error(), c.want) {
					t.Fatal(err)
				}
				return
			}
			got := []string{listing.Version}
			for _, pkg := range listing.Packages {
				got = append(got, pkg.Path)
			}
			if importPath, _, _ := strings.Cut(c.source, "@"); !slices.Equal(got, strings.Fields(c.want)) || listing.Date != "2022-01-08" || listing.ImportPath != importPath {
				t.Errorf("got %v of %s, as %s", got, listing.Date, listing.ImportPath)
			}
		})
	}
}

func TestIsModule(t *testing.T) {
	for source, want := range map[string]bool{"example.com/m@v1.0.0": true, "example.com/m": false, "./a@b": false, "schemas/p@1.json": false, "-x.y@v1": false} {
		if IsModule(source) != want {
			t.Errorf("IsModule(%q) is not %t", source, want)
		}
	}
}
