package main

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestABadSchemaNamesItsCauseAndLeavesTheSDK(t *testing.T) {
	const good = `{"name": "p", "resources": {"p:index:Thing": {}}}`
	out := t.TempDir()
	generate := func(schema string) (code int, stderr string) {
		var diagnostics bytes.Buffer
		code = run([]string{"go", "-", "--out", out}, strings.NewReader(schema), io.Discard, &diagnostics)
		return code, diagnostics.String()
	}
	snapshot := func() map[string]string {
		files := map[string]string{}
		err := filepath.WalkDir(out, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := os.ReadFile(path)
			files[path] = string(content)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		return files
	}
	code, stderr := generate(good)
	before := snapshot()
	if code != 0 || len(before) == 0 {
		t.Fatalf("exit code %d, %d files: %s", code, len(before), stderr)
	}

	property := func(spec string) string {
		return `{"name": "p", "types": {"p:index:T": {"type": "object", "required": ["v"], "properties": {"v": ` + spec + `}}}}`
	}
	for cause, schema := range map[string]string{
		"empty":                   "",
		"cut off":                 good[:30],
		"binary":                  "\x1f\x8b\x08\x00\x00",
		"limit of 256 levels":     property(strings.Repeat(`{"items": `, 200_000)),
		`duplicate key "type"`:    property(`{"type": "string", "type": "number"}`),
		`did you mean "string"`:   property(`{"type": "strng"}`),
		`"p:index:T"`:             property(`{"$ref": "#/types/p:index:Missing"}`),
		"cycle":                   property(`{"$ref": "#/types/p:index:T"}`),
		"the package's provider;": strings.Replace(good, "Thing", "Provider", 1),
	} {
		code, stderr := generate(schema)
		if want := `^<stdin>:\d+:\d+: error: .*` + regexp.QuoteMeta(cause) + ".*\n$"; code != 2 || !regexp.MustCompile(want).MatchString(stderr) {
			t.Errorf("want exit code 2 and %q, got %d and %s", want, code, stderr)
		}
		if diff := cmp.Diff(before, snapshot()); diff != "" {
			t.Fatalf("%s: the SDK changed:\n%s", cause, diff)
		}
	}
}
