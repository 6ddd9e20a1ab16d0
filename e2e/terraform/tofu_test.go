package terraform

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// workspace is a folder in which OpenTofu knows one provider, and has no way to fetch any other.
type workspace struct {
	t         *testing.T
	dir, name string
	env       []string
}

func newWorkspace(t *testing.T, name, program string) *workspace {
	t.Helper()
	w, plugins := &workspace{t: t, dir: t.TempDir(), name: name}, t.TempDir()
	if err := os.Symlink(program, filepath.Join(plugins, "terraform-provider-"+name)); err != nil {
		t.Fatal(err)
	}
	config := filepath.Join(plugins, "config.tfrc")
	write(t, config, fmt.Sprintf("provider_installation {\n dev_overrides {\n \"example.com/test/%s\" = %q\n }\n}\n", name, plugins))
	w.env = []string{"TF_CLI_CONFIG_FILE=" + config, "CHECKPOINT_DISABLE=1", "TF_IN_AUTOMATION=1", "TF_INPUT=0", "TF_CLI_ARGS=-no-color", "HOME=" + plugins}
	w.configure("")
	return w
}

func (w *workspace) configure(hcl string) {
	w.t.Helper()
	write(w.t, filepath.Join(w.dir, "main.tf"), fmt.Sprintf("terraform {\n required_providers {\n %[1]s = { source = \"example.com/test/%[1]s\" }\n }\n}\n%s\n", w.name, hcl))
}

func (w *workspace) try(args ...string) (stdout, stderr string, err error) {
	cmd := exec.CommandContext(w.t.Context(), located("SDKLOOM_TOOLS", "../../.tools", "opentofu", "bin", "tofu"), args...)
	var out, problems bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = w.dir, w.env, &out, &problems
	err = cmd.Run()
	return out.String(), problems.String(), err
}

func (w *workspace) run(args ...string) string {
	w.t.Helper()
	stdout, stderr, err := w.try(args...)
	if err != nil {
		w.t.Fatalf("tofu %s: %v\n%s%s", strings.Join(args, " "), err, stdout, stderr)
	}
	return stdout
}

// apply applies a configuration, checks the count of changes, and checks that a second plan is empty.
func (w *workspace) apply(hcl, changes string) {
	w.t.Helper()
	w.configure(hcl)
	if output := w.run("apply", "-auto-approve"); !strings.Contains(output, changes) {
		w.t.Fatalf("want %q in:\n%s", changes, output)
	}
	w.run("plan", "-detailed-exitcode")
}

// refuse checks that a command fails on a configuration, and says each of the messages.
func (w *workspace) refuse(hcl string, command []string, messages ...string) {
	w.t.Helper()
	w.configure(hcl)
	_, stderr, err := w.try(command...)
	for _, message := range messages {
		if err == nil || !strings.Contains(strings.Join(strings.Fields(stderr), " "), message) {
			w.t.Errorf("want a failure with %q, got %v:\n%s", message, err, stderr)
		}
	}
}

// state returns the stored attributes of the only instance of a type.
func (w *workspace) state(kind string) map[string]any {
	w.t.Helper()
	var state struct {
		Resources []struct {
			Type      string
			Instances []struct{ Attributes map[string]any }
		}
	}
	decode(w.t, must(os.ReadFile(filepath.Join(w.dir, "terraform.tfstate"))), &state)
	for _, r := range state.Resources {
		if r.Type == kind && len(r.Instances) == 1 {
			return r.Instances[0].Attributes
		}
	}
	return nil
}

func decode(t *testing.T, data []byte, into any) {
	t.Helper()
	if err := json.Unmarshal(data, into); err != nil {
		t.Fatalf("%v in %.500s", err, data)
	}
}

// expect compares the members of got that a JSON object names.
func expect(t *testing.T, got map[string]any, object string) {
	t.Helper()
	var want map[string]any
	decode(t, []byte(object), &want)
	for key := range want {
		if value, ok := got[key]; !ok {
			t.Errorf("%s is missing from %v", key, got)
		} else if diff := cmp.Diff(want[key], value); diff != "" {
			t.Errorf("%s (-want +got):\n%s", key, diff)
		}
	}
}
