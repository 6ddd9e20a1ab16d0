package report

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/api"
)

func changelog(facts []api.Fact, changes ...api.Change) string {
	side := func(version string) Side {
		return Side{Listings: []*api.Listing{{Version: version, Facts: facts}, {Language: "typescript"}}}
	}
	var out strings.Builder
	Comparison{Old: side("1.0.0"), New: side("1.1.0"), Changes: changes}.Markdown(&out)
	return out.String()
}

// declare gives a declaration a property for each type that it uses.
func declare(kind, token string, uses ...string) []api.Fact {
	facts := []api.Fact{{Origin: &api.Origin{Kind: kind, Token: token}, Key: "declared"}}
	for _, used := range uses {
		facts = append(facts, api.Fact{Origin: &api.Origin{Kind: kind, Token: token, Property: "x"}, Key: "input.type", Value: "array of " + strconv.Quote(used)})
	}
	return facts
}

func TestChangelog(t *testing.T) {
	var facts []api.Fact
	for _, more := range [][]api.Fact{
		declare("resource", "p:batch/queue:Queue", "p:batch/Order:Order", "p:index:Tag"),
		declare("resource", "p:index/server:Server", "p:index:Tag"),
		declare("type", "p:batch/Order:Order", "p:batch/Limit:Limit"),
		declare("type", "p:batch/Limit:Limit", "p:batch/Order:Order"),
		declare("type", "p:index:Tag"),
		declare("resource", "p:index:Twin"), declare("resource", "p:index/twin:Twin"),
		declare("function", "pulumi:providers:p/login"),
	} {
		facts = append(facts, more...)
	}
	got := changelog(facts,
		api.Change{Action: "changed", Subject: "type p:batch/Limit:Limit property max", Breaking: true, Languages: []string{"go", "typescript"},
			Details: []string{`type was string | integer, is now array of "p:index:Tag"`, "Limit can no longer be compared with == or be a map key"}},
		api.Change{Action: "removed", Subject: "type p:index:Tag property key", Breaking: true},
		api.Change{Action: "removed", Subject: "resource p:batch/queue:Queue property size", Breaking: true},
		api.Change{Action: "removed", Subject: "resource p:index:Twin", Breaking: true},
		api.Change{Action: "changed", Subject: "field lib.Config.Port", Breaking: true,
			Symbols: []api.SymbolChange{{Old: "Port int `json:\"port\"`", New: "Port uint `json:\"port\"`"}}},
		api.Change{Action: "changed", Subject: "resource p:index/server:Server property ip", Details: []string{"input: now deprecated"}},
		api.Change{Action: "changed", Subject: "resource p:index/server:Server property key", Details: []string{"output: now secret"}},
		api.Change{Action: "added", Subject: "function pulumi:providers:p/login"},
	)
	want := strings.ReplaceAll(`### Breaking changes

- Removed resource 'p:index:Twin'
- Resource 'batch.Queue'
  - 'Limit.max': type was string or integer, is now array of 'Tag' (Go and TypeScript)
  - Removed 'size'
- Type 'Tag'
  - Removed 'key'
- Type 'lib.Config'
  - 'Port': was 'Port int', is now 'Port uint'

### Added

- Function 'Provider.login'

### Deprecated

- Resource 'Server'
  - 'ip'

### Other changes

- Resource 'Server'
  - 'key': as output, now secret

Compared 'v1.1.0' with 'v1.0.0' in Go and TypeScript.
`, "'", "`")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAChangelogWordsOtherLanguages(t *testing.T) {
	inTypeScript := []string{"typescript"}
	got := changelog(declare("resource", "p:index:Server"),
		api.Change{Action: "changed", Subject: "NuGet package", Breaking: true, Languages: []string{"dotnet"}, Details: []string{"was A.P, is now B.P"}},
		api.Change{Action: "changed", Subject: "npm package", Breaking: true, Languages: inTypeScript, Details: []string{"was @a/p, is now @b/p"}},
		api.Change{Action: "changed", Subject: "resource p:index:Server", Breaking: true, Languages: inTypeScript,
			Details: []string{"loses Server.static get.state, ServerState"}},
		api.Change{Action: "removed", Subject: "resource p:index:Server property name", Breaking: true},
		api.Change{Action: "changed", Subject: "resource p:index:Server property port",
			OtherSymbols: []api.SymbolChange{{Old: "port: 80", New: "port: number", Language: "typescript"}}},
		api.Change{Action: "changed", Subject: "resource p:index:Server property zone",
			Symbols: []api.SymbolChange{{Old: "Zone int `a:\"b\"`", New: "Zone int `a:\"c\"`"}}},
	)
	want := strings.ReplaceAll(`### Breaking changes

- NuGet package: was 'A.P', is now 'B.P' (.NET)
- npm package: was '@a/p', is now '@b/p' (TypeScript)
- Resource 'Server'
  - Loses 'Server.static get.state', 'ServerState' (TypeScript)
  - Removed 'name'

### Other changes

- Resource 'Server'
  - 'port': was 'port: 80', is now 'port: number'
  - 'zone': its struct tag changed

Compared 'v1.1.0' with 'v1.0.0' in Go and TypeScript.
`, "'", "`")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAChangelogFitsAndGivesUpBreaksLast(t *testing.T) {
	for _, breaks := range []int{500, 5000} {
		var changes []api.Change
		for i := range 5000 {
			changes = append(changes, api.Change{Action: "added", Subject: fmt.Sprint("resource A", i)})
			if i < breaks {
				changes = append(changes, api.Change{Action: "removed", Subject: fmt.Sprint("resource Zü", i), Breaking: true})
			}
		}
		got := changelog(nil, changes...)
		shownBreaks, shownAdditions := strings.Count(got, "`Zü"), strings.Count(got, "`A")
		leftOut := Count(5000-shownAdditions, "addition")
		if shownBreaks < breaks {
			leftOut = Count(breaks-shownBreaks, "breaking change") + " and 5000 additions"
		}
		if len(got) > 65536 || len(got) < 50000 || !strings.Contains(got, "comment: "+leftOut+".") {
			t.Errorf("%d breaks: %d bytes, which end in %q, want %s left out", breaks, len(got), got[len(got)-200:], leftOut)
		}
	}
}

// outsideCode removes code spans by CommonMark's rule: a span ends at the next run of as many backticks.
func outsideCode(line string) string {
	runs := regexp.MustCompile("`+").FindAllStringIndex(line, -1)
	for _, run := range runs[min(1, len(runs)):] {
		if run[1]-run[0] == runs[0][1]-runs[0][0] {
			return line[:runs[0][0]] + outsideCode(line[run[1]:])
		}
	}
	return line
}

func TestSchemaTextStaysText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"`", "``", "\n", " ", "<b>", "@all", "#1", "*", "_", "[a](b)", "\\", `"`, "a", ":", "|", "$", "www.a.b", "é", ","})
	text := rapid.Map(rapid.SliceOfN(pieces, 1, 5), func(all []string) string { return strings.Join(all, "") })
	plain := regexp.MustCompile(`^[- a-zA-Z:;,]*$`)
	rapid.Check(t, func(t *rapid.T) {
		got := changelog(nil, api.Change{
			Action: "changed", Subject: "resource " + strconv.Quote(text.Draw(t, "token")) + " property " + strconv.Quote(text.Draw(t, "name")),
			Details: []string{"default is now " + strconv.Quote(text.Draw(t, "default")), "is now " + text.Draw(t, "bare")},
		})
		lines := strings.Split(got, "\n")
		if len(lines) != 7 || !plain.MatchString(outsideCode(lines[2])+outsideCode(lines[3])) {
			t.Fatal(got)
		}
	})
}
