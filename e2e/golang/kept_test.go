package golang

import (
	"os/exec"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

func TestKeptTypesSendAndReadTheRightValues(t *testing.T) {
	t.Parallel()
	records := t.TempDir()
	must(exec.CommandContext(t.Context(), must(locate.Gen())(t), "api", "record", "testdata/kept/1.0.0.yaml", "--api", records).Output())(t)
	sdk := must(generate(t, "testdata/kept/1.1.0.yaml", t.TempDir(), "--api", records))(t)
	got := transcribe(t, exec.CommandContext(t.Context(), buildProgram(t, []string{"kept"}, sdk)))
	want := transcript.Facts{
		"full":                 `{"mooring":{"post":"ada","rope":{"length":3}},"name":"ada","tide":"high"}`,
		"full/secret":          "true",
		"empty":                `{}`,
		"empty/secret":         "false",
		"partial":              `{"mooring":{}}`,
		"partial/secret":       "false",
		"berth":                `{"value":4,"dependsOn":["full"]}`,
		"depth":                `{"value":2.5,"dependsOn":["full"]}`,
		"found":                `{"value":5}`,
		"found without a name": `{"value":5}`,
		"invoke/{ada}":         `{"name":"ada"}`,
		"invoke/{<nil>}":       `{}`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
