package events

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkloom/sdkloom/e2e/internal/engine"
	"github.com/sdkloom/sdkloom/sdk/go/events"
)

// undeclared lists what the engine writes and StepEventStateMetadata, whose members are fixed, has no field for.
var undeclared = []string{"external", "hideDiffs", "taint"}

// program's first release creates resources. The second updates, replaces and deletes them. The third fails.
func program(ctx *pulumi.Context, release int) error {
	register := func(name string, inputs pulumi.Map, options ...pulumi.ResourceOption) error {
		return ctx.RegisterResource("shop:index:Shelf", name, inputs, new(pulumi.CustomResourceState), options...)
	}
	err := errors.Join(
		register("updated", pulumi.Map{
			"release": pulumi.Int(release), "no": pulumi.Bool(false), "zero": pulumi.Int(0), "blank": pulumi.String(""),
			"list": pulumi.Array{}, "map": pulumi.Map{}, "holes": pulumi.Array{nil, pulumi.Int(1)},
			"big": pulumi.Float64(1 << 63), "text": pulumi.String("<é & \x00>"), "secret": pulumi.ToSecret("hush"),
		}, pulumi.HideDiffs([]string{"text"}), pulumi.RetainOnDelete(true)),
		register("replaced", pulumi.Map{"release": pulumi.Int(release)}, pulumi.ReplaceOnChanges([]string{"release"})),
		ctx.ReadResource("shop:index:Shelf", "read", pulumi.ID("elsewhere"), nil, new(pulumi.CustomResourceState)),
		ctx.Log.Warn("mind the step", nil),
	)
	switch release {
	case 1:
		return errors.Join(err, register("deleted", nil))
	case 2:
		return err
	}
	return errors.New("this release fails")
}

// eventLog returns the lines that the engine itself writes during three updates.
func eventLog(t *testing.T) (lines [][]byte) {
	release := 0
	stack := engine.New(t, "shop").Stack("events", func(ctx *pulumi.Context) error { return program(ctx, release) })
	if err := stack.SetConfig(t.Context(), "colour", auto.ConfigValue{Value: "red"}); err != nil {
		t.Fatal(err)
	}
	for release = 1; release <= 3; release++ {
		// The Automation API's own stream has been through Pulumi's Go types, so it is not what was written.
		path := filepath.Join(t.TempDir(), "events.jsonl")
		stack.Workspace().SetEnvVar("PULUMI_OPTION_EVENT_LOG", path)
		if _, err := stack.Up(t.Context()); (err != nil) != (release == 3) {
			t.Fatalf("release %d: %v", release, err)
		}
		log, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		lines = slices.AppendSeq(lines, bytes.Lines(log))
	}
	return lines
}

// roundTrip decodes an event, and fails unless it encodes to the same JSON value, digit for digit.
func roundTrip(t *testing.T, line []byte) (event events.EngineEvent) {
	t.Helper()
	if err := json.Unmarshal(line, &event); err != nil {
		t.Fatalf("%v in %s", err, line)
	}
	again, err := json.Marshal(event)
	if err != nil {
		t.Fatal(err)
	}
	var values [2]any
	for i, data := range [][]byte{line, again} {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if err := decoder.Decode(&values[i]); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(values[0], values[1]); diff != "" {
		t.Errorf("event %d changed (-written +encoded):\n%s", event.Sequence, diff)
	}
	return event
}

func TestEventsOfRealUpdatesLoseNothing(t *testing.T) {
	t.Parallel()
	lines := eventLog(t)
	seen := map[string]bool{}
	for _, line := range lines {
		switch event := roundTrip(t, line); {
		case event.ResOutputsEvent != nil:
			step := event.ResOutputsEvent.Metadata
			seen[string(step.Op)] = true
			if step.New != nil {
				for name := range step.New.UndeclaredMembers() {
					seen[name] = true
				}
			}
		case event.DiagnosticEvent != nil:
			seen[string(event.DiagnosticEvent.Severity)] = true
		case event.SummaryEvent != nil:
			seen[string(*event.SummaryEvent.Result)] = true
		case event.PreludeEvent != nil:
			seen[event.PreludeEvent.Config["events:colour"]] = true
		}
	}
	for want := range strings.FieldsSeq("create update replace delete read same external hideDiffs warning error succeeded failed red") {
		if !seen[want] {
			t.Errorf("no decoded event has %q, only %q", want, slices.Sorted(maps.Keys(seen)))
		}
	}
	log := bytes.Join(lines, nil)
	for _, value := range []string{`:false`, `"zero":0`, `"blank":""`, `"list":[]`, `"map":{}`, `[null,1]`, `"old":null`, `"big":9223372036854776000`} {
		if !bytes.Contains(log, []byte(value)) {
			t.Errorf("the log has no %s to put to the test", value)
		}
	}
	t.Logf("%d events", len(lines))
}

// members adds the path and the kind of everything that a Go type can hold as JSON.
func members(found map[string]reflect.Kind, path string, t reflect.Type) map[string]reflect.Kind {
	kind := t.Kind()
	switch kind {
	case reflect.Pointer:
		return members(found, path, t.Elem())
	case reflect.Slice, reflect.Map:
		members(found, path+"[]", t.Elem())
	case reflect.Int:
		kind = reflect.Int64
	case reflect.Struct:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.IsExported() && !slices.Contains(undeclared, name) {
				members(found, path+"."+name, field.Type)
			}
		}
	}
	found[path] = kind
	return found
}

// This also covers the events that no update here can provoke, such as those of policies.
func TestEveryMemberOfTheEngineHasAField(t *testing.T) {
	theirs := members(map[string]reflect.Kind{}, "", reflect.TypeFor[apitype.EngineEvent]())
	ours := members(map[string]reflect.Kind{}, "", reflect.TypeFor[events.EngineEvent]())
	if diff := cmp.Diff(theirs, ours); diff != "" {
		t.Errorf("(-engine +ours):\n%s", diff)
	}
}
