package python

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Each SDK of ours imports and has annotations that the runtime can read. Where the peer's imports too,
// ours has its every name, signature and annotation, sends the same requests and gives the same results.
func TestSharedSchemas(t *testing.T) {
	t.Parallel()
	for _, schema := range sharedSchemas(t, "corpus/pulumi/*", "corpus/pulumi-tests/*", "cases/valid/*", "cases/faults/sdk/*") {
		t.Run(filepath.Base(schema), func(t *testing.T) {
			t.Parallel()
			info, err := os.Stat(schema)
			must(t, err)
			isSmall := info.Size() < 1<<20
			got, want, err := askBoth(t.TempDir(), schema, job{Check: isSmall || *long, List: true, Run: isSmall || *long})
			must(t, err)
			isCompared := want.Imports
			report(t, differences(got, want))
			if isProvider := filepath.Base(filepath.Dir(schema)) == "pulumi"; isProvider && !isCompared {
				t.Error("the peer's SDK does not import")
			}
			t.Log("compared with the peer:", isCompared)
		})
	}
}

func report(t *testing.T, differences []difference) {
	t.Helper()
	const most = 6
	if len(differences) > 0 {
		t.Errorf("%d differences from the peer:\n%s", len(differences), differences[:min(most, len(differences))])
	}
}

// askBoth returns an error if our SDK is at fault whatever the peer does. The peer's answer is empty if it has no SDK that imports.
func askBoth(dir, schema string, j job) (got, want answer, err error) {
	ourDir, peersDir := filepath.Join(dir, "ours"), filepath.Join(dir, "peers")
	if got, err = askOurs(ourDir, schema, j); err != nil {
		return got, want, err
	}
	if peers(schema, peersDir) != nil {
		return got, want, nil //nolint:nilerr // The peer refuses some valid schemas.
	}
	j.Check = false
	if want, err = ask(peersDir, peersExternals, j); want.Imports && want.API == nil {
		err = fmt.Errorf("the probe fails on the peer's SDK: %s", want.Error)
	}
	return got, want, err
}

func askOurs(out, schema string, j job) (answer, error) {
	if err := ours(schema, out); err != nil {
		return answer{}, err
	}
	got, err := ask(out, ourExternals, j)
	if got.Error != "" {
		err = errors.New(got.Error)
	}
	return got, errors.Join(err, slips(got.Calls))
}

// slips returns an error if a step failed as only a fault in the SDK makes it.
func slips(calls map[string]string) error {
	for _, step := range slices.Sorted(maps.Keys(calls)) {
		if isSlip(calls[step]) {
			return fmt.Errorf("%s %s", step, calls[step])
		}
	}
	return nil
}

// isSlip is false for the errors that the probe's made-up values may cause.
func isSlip(result string) bool {
	kind, message, _ := strings.Cut(strings.TrimPrefix(result, `"`), ": ")
	isExpected := strings.HasPrefix(message, "Missing required property") || strings.HasPrefix(message, "Expected argument") ||
		strings.Contains(message, "is not JSON serializable")
	return slices.Contains([]string{"AttributeError", "NameError", "UnboundLocalError", "TypeError"}, kind) && !isExpected
}

// differences returns what the peer's SDK has or does, and ours does not, unless that is deliberate.
func differences(got, want answer) (all []difference) {
	for _, pair := range [][2]map[string]string{{want.API, got.API}, {want.Calls, got.Calls}} {
		for _, key := range slices.Sorted(maps.Keys(pair[0])) {
			step := strings.TrimSuffix(strings.TrimSuffix(key, " gives"), " sends")
			d := difference{key, pair[0][key], pair[1][key], want.Calls[step+" gives"]}
			if d.ours != d.peers && !d.isAmong(deliberate) {
				all = append(all, d)
			}
		}
	}
	return all
}
