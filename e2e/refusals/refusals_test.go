// Package refusals_test holds "gen validate" against what Pulumi's generator really refuses.
package refusals_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
	"github.com/sdkloom/sdkloom/internal/testkit/refusals"
	"github.com/sdkloom/sdkloom/schema"
)

var mutations = flag.Int("mutations", 300, "how many mutated schemas to try")

// The peer is built here, since one that was installed earlier may not know every language.
var buildPeer = sync.OnceValues(func() (string, error) { return locate.Build(locate.Root("e2e", "cmd", "peer")) })

var languages = []string{"go", "nodejs", "python"}

// peerRefusal returns what the first of the languages' generators to fail says, or "".
func peerRefusal(t *testing.T, file, text string, languages []string) string {
	t.Helper()
	peer, err := buildPeer()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	file = filepath.Join(dir, file)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, language := range languages {
		output, err := exec.Command(peer, language, file, "--out", filepath.Join(dir, "sdk", language), "--schemas", refusals.SchemasDir()).CombinedOutput()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
			return fmt.Sprintf("%s: %.500s", language, output)
		} else if err != nil {
			t.Fatal(err)
		}
	}
	return ""
}

func validate(file, text string) schema.Diagnostics {
	_, diagnostics := schema.Validate(file, []byte(text), schema.Options{SchemasDir: refusals.SchemasDir()})
	return diagnostics
}

// blamed returns the language whose generator a warning names, or "" if the warning is of no refusal.
func blamed(diagnostics schema.Diagnostics) string {
	phrases := []struct{ phrase, language string }{
		{"Go generator refuses", "go"}, {"Node.js generator refuses", "nodejs"}, {"Python generator refuses", "python"},
		{"Pulumi's generator refuses", "nodejs"}, {"Pulumi's own tools refuse", "go"},
	}
	for _, d := range diagnostics {
		for _, p := range phrases {
			if strings.Contains(d.Message, p.phrase) {
				return p.language
			}
		}
	}
	return ""
}

func TestThePeerRefusesEachCaseInTheLanguageThatWeName(t *testing.T) {
	for _, c := range refusals.Refused() {
		t.Run(c.Title, func(t *testing.T) {
			t.Parallel()
			language := blamed(validate(c.File, c.Schema))
			if language == "" || peerRefusal(t, c.File, c.Schema, []string{language}) == "" {
				t.Errorf("we blame %q, which accepts %s", language, c.Schema)
			}
		})
	}
}

func TestThePeerAcceptsEachNearMiss(t *testing.T) {
	for _, c := range refusals.Accepted() {
		t.Run(c.Title, func(t *testing.T) {
			t.Parallel()
			if refusal := peerRefusal(t, c.File, c.Schema, languages); refusal != "" {
				t.Error(refusal)
			}
		})
	}
}

func TestWeReportEachMutationThatThePeerRefuses(t *testing.T) {
	var accepted, warned atomic.Int32
	t.Run("seed", func(t *testing.T) {
		for seed := range uint64(*mutations) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				text := string(randschema.JSON(mutated(t, seed)))
				switch diagnostics := validate("schema.json", text); {
				case diagnostics.HasErrors():
				case blamed(diagnostics) != "":
					warned.Add(1)
				default:
					accepted.Add(1)
					if refusal := peerRefusal(t, "schema.json", text, languages); refusal != "" {
						t.Errorf("we say nothing of %s\nbut the peer refuses it in %s", text, refusal)
					}
				}
			})
		}
	})
	t.Logf("of %d mutations, we accept %d and warn of %d", *mutations, accepted.Load(), warned.Load())
	if tenth := int32(*mutations / 10); accepted.Load() < tenth || warned.Load() < tenth {
		t.Error("the mutations do not test both sides of the rules")
	}
}
