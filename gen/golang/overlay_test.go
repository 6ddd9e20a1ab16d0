package golang

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/testkit/golden"
)

var testHosts = []overlayHost{
	{dir: "top", name: "acme", importPath: "example.com/sdk/top"},
	{dir: "top/internal", name: "internal", importPath: "example.com/sdk/top/internal", implicit: true},
	{dir: "top/net", name: "net", importPath: "example.com/sdk/top/net"},
}

const overlayHeader = "// " + gen.Header + "\n// This is a copy of an overlay.\n\n"

func TestOverlaysAreFormatted(t *testing.T) {
	dir := t.TempDir()
	golden.WriteTree(t, dir, map[string]string{
		"top/net/a.go": "\uFEFF//go:build unix\r\n\r\npackage net\r\nimport \"os\"\r\nimport \"example.com/sdk/top\"\r\n" +
			"func F(*acme.Provider)pulumi.String{return pulumi.String(fmt.Sprint(internal.SdkVersion))}",
		"top/notes.txt": "kept  as it is\r\n",
		"top/.DS_Store": "", ".git/HEAD": "",
	})
	overlays, diagnostics := readOverlays(dir, testHosts)
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	got := map[string]string{}
	for _, o := range overlays {
		got[o.path] = string(o.content)
	}
	want := map[string]string{"top/notes.txt": "kept  as it is\r\n", "top/net/a.go": overlayHeader + `//go:build unix

package net

import (
	"fmt"

	acme "example.com/sdk/top"
	"example.com/sdk/top/internal"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func F(*acme.Provider) pulumi.String { return pulumi.String(fmt.Sprint(internal.SdkVersion)) }
`}
	if diff := golden.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestBadOverlays(t *testing.T) {
	for _, test := range []struct{ path, content, want string }{
		{"top/a.go", "package acme\n\nfunc F( {}", "top/a.go:3:9: error: expected ')'"},
		{"top/a.go", "\npackage top", "top/a.go:2:9: error: this overlay would join package acme, not top"},
		{"net/a.go", "package net", "net/a.go:1:9: error: package net is generated in top/net, and overlays mirror the output folder; move this file to top/net/a.go"},
		{"top/Init.go", "package acme", "top/Init.go:1:1: error: this overlay has the name of the generated file top/init.go"},
		{"top/doc.go", "package acme", ""},
		{"top/a_test.go", "package acme_test", ""},
		{"top/extra/a.go", "package extra", ""},
	} {
		dir := t.TempDir()
		golden.WriteTree(t, dir, map[string]string{test.path: test.content})
		overlays, diagnostics := readOverlays(dir, testHosts)
		layOver([]gen.File{gen.Text("top/init.go", ""), gen.Text("top/doc.go", "")}, overlays, &diagnostics)
		if (len(diagnostics) == 0) != (test.want == "") || test.want != "" && !strings.Contains(filepath.ToSlash(diagnostics[0].String()), test.want) {
			t.Errorf("%s: got %v, want %q", test.path, diagnostics, test.want)
		}
	}
	if _, diagnostics := readOverlays(filepath.Join(t.TempDir(), "missing"), testHosts); !diagnostics.HasErrors() {
		t.Error("a missing folder was accepted")
	}
}
