package golang

import (
	"os/exec"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"

	"github.com/sdkloom/sdkloom/e2e/internal/engine"
	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

func TestStackLivesOnTheRealEngine(t *testing.T) {
	t.Parallel()
	// The engine is given no address from which it could fetch a plugin.
	schema := readSchema(t, "testdata/shop.yaml")
	delete(schema, "pluginDownloadURL")

	installed := engine.New(t, "shop")
	program := exec.CommandContext(t.Context(), buildProgram(t, []string{"deployed"}, wholeSDK(t, writeSchema(t, schema))))
	program.Env = append(installed.Env(), "TMPDIR="+t.TempDir())
	want := transcript.Facts{
		"preview":                `{"create":4}`,
		"up":                     `{"create":4}`,
		"up/arn":                 `{"Value":"arn:shelf","Secret":false}`,
		"up/code":                `{"Value":"open-sesame","Secret":true}`,
		"up/limit":               `{"Value":10,"Secret":false}`,
		"up/unit":                `{"Value":"cm","Secret":false}`,
		"state/crate depends on": `"shelf"`,
		"state/providers":        `["default_2_3_4"]`,
		"state/secret inputs":    `["shelf"]`,
		"preview again":          `{"same":4}`,
		// The shelf's aisle forces a replacement; the rack is found by its alias, and updated like the crate.
		"update":  `{"replace":1,"same":1,"update":2}`,
		"destroy": `{"delete":4}`,
	}
	if diff := cmp.Diff(want, transcribe(t, program)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	calls := installed.Calls()
	first := slices.IndexFunc(calls, func(c engine.Call) bool { return c.Name == "crate" })
	wantCall := engine.Call{
		Method: "Create", Token: "shop:store:Crate", Name: "crate", Preview: true,
		Inputs: map[string]any{"depth": 1.0, "shelfArn": plugin.UnknownStringValue},
	}
	if first < 0 {
		t.Fatalf("the provider never heard of the crate: %v", calls)
	}
	if diff := cmp.Diff(wantCall, calls[first]); diff != "" {
		t.Errorf("the crate's preview (-want +got):\n%s", diff)
	}
}
