package golang

import (
	"os/exec"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

// The peer's SDK hangs on this program.
func TestOutputsNamedIDAndURNResolve(t *testing.T) {
	t.Parallel()
	program := buildProgram(t, []string{"identity"}, wholeSDK(t, "testdata/booth.yaml"))
	want := transcript.Facts{}
	for _, edition := range []string{"new", "get", "referred", "generic"} {
		name, id := edition, edition+"-id"
		if edition == "referred" {
			name, id = "new", "new-id"
		}
		want[edition+"/id"] = `"` + id + `"`
		want[edition+"/urn"] = `"urn:pulumi:s::p::booth:index:Ticket::` + name + `"`
		want[edition+"/seat"] = `"7a"`
	}
	want["number/id"] = "0"
	if diff := cmp.Diff(want, transcribe(t, exec.CommandContext(t.Context(), program))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
