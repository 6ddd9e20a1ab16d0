package apiguard

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func tool(elem ...string) string {
	return must(filepath.Abs(filepath.Join(cmp.Or(os.Getenv("SDKLOOM_TOOLS"), "../../.tools"), filepath.Join(elem...))))
}

// inspectors find breaks in generated code with each language's own tools. They know nothing of schemas or listings.
var inspectors = map[string]func(sdks []string) *exec.Cmd{
	"typescript": func(sdks []string) *exec.Cmd {
		command := exec.Command("node", append([]string{must(filepath.Abs("testdata/breaks.js"))}, sdks...)...)
		command.Env = append(os.Environ(), "NODE_PATH="+tool("node", "node_modules"))
		return command
	},
	"python": func(sdks []string) *exec.Cmd {
		return exec.Command(tool("python", "bin", "python"), append([]string{"-B", must(filepath.Abs("testdata/breaks.py"))}, sdks...)...)
	},
}

// inspection is what an inspector finds in one SDK. A name is a package's path, a space and a symbol.
type inspection struct {
	Errors, Names []string
	// Breaks says why each name that breaks does so.
	Breaks map[string]string
}

// inspect generates an SDK of each release, and inspects them all.
func inspect(t *testing.T, language string, all []release, flags ...string) (found []inspection) {
	t.Helper()
	dir := must(filepath.EvalSymlinks(t.TempDir()))
	if err := os.Symlink(tool("node", "node_modules"), filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
	var sdks []string
	for _, r := range all {
		sdks = append(sdks, filepath.Join(dir, r.version))
		gen(t, append([]string{language, r.schema, "--out", sdks[len(sdks)-1], "--version", r.version}, flags...)...)
	}
	var stderr bytes.Buffer
	command := inspectors[language](sdks)
	command.Dir, command.Stderr = dir, &stderr
	out, err := command.Output()
	if err = cmp.Or(err, json.Unmarshal(out, &found)); err != nil || len(found) != len(all) {
		t.Fatalf("%d results: %v\n%s", len(found), err, &stderr)
	}
	for i, one := range found {
		if len(one.Errors) > 0 {
			t.Errorf("%s: %q", all[i].version, one.Errors)
		}
	}
	return found
}

// checkReleases requires that diff reports each break of an inspection, and returns their number.
func checkReleases(t *testing.T, language string, all []release) (total int) {
	t.Helper()
	for i, found := range inspect(t, language, all)[1:] {
		if total += len(found.Breaks); len(found.Breaks) == 0 {
			continue
		}
		broken := map[string]bool{}
		for _, change := range diff(t, all[i].schema, all[i+1].schema, "--lang", language) {
			for _, symbol := range change.Symbols {
				broken[symbol.Package+" "+symbol.Name] = broken[symbol.Package+" "+symbol.Name] || change.Breaking
			}
		}
		for name, why := range found.Breaks {
			// The members of what has become something else are not listed one by one.
			pkg, symbol, _ := strings.Cut(name, " ")
			owner, _, _ := strings.Cut(symbol, ".")
			if whole := pkg + " " + owner; !broken[name] && (found.Breaks[whole] == "" || !broken[whole]) {
				t.Errorf("%s to %s: missed %s: %s", all[i].version, all[i+1].version, name, why)
			}
		}
	}
	return total
}

func TestDiffMissesNoBreakInOtherLanguages(t *testing.T) {
	for language := range inspectors {
		for _, provider := range []string{"random", "command"} {
			t.Run(language+"/"+provider, func(t *testing.T) {
				t.Parallel()
				all := releases(t, provider)
				total := checkReleases(t, language, all)
				if total == 0 {
					t.Error("the inspector found no break, so nothing was compared")
				}
				t.Logf("%d releases, %d breaks found by the inspector", len(all), total)
			})
		}
	}
}

// listedNames reads the names of "gen api list", where each member is indented under its owner.
func listedNames(text string) (names []string) {
	var pkg string
	var owners []string
	for line := range strings.Lines(text) {
		if rest, ok := strings.CutPrefix(line, "package "); ok {
			pkg, _, _ = strings.Cut(rest, " ")
		}
		name := strings.TrimLeft(line, " ")
		depth := (len(line) - len(name)) / 2
		if depth == 0 {
			continue
		}
		name = strings.TrimSpace(name[:strings.IndexAny(name, ":(=,\n")])
		if !strings.HasPrefix(name, "static ") {
			name = name[strings.IndexByte(name, ' ')+1:] // after a word such as "class"
		}
		owners = append(owners[:depth-1], name)
		names = append(names, pkg+" "+strings.Join(owners, "."))
	}
	return names
}

var keptReleases = []release{{"1.0.0", "testdata/kept/1.0.0.yaml"}, {"1.1.0", "testdata/kept/1.1.0.yaml"}}

func recordFirst(t *testing.T) (records string) {
	t.Helper()
	records = t.TempDir()
	gen(t, "api", "record", keptReleases[0].schema, "--api", records, "--version", keptReleases[0].version)
	return records
}

func TestKeptPythonSendsTheRightValues(t *testing.T) {
	sdk, next := t.TempDir(), keptReleases[1]
	gen(t, "python", next.schema, "--out", sdk, "--api", recordFirst(t), "--version", next.version)
	command := exec.Command(tool("python", "bin", "python"), "-B", "testdata/kept/program.py")
	command.Env = append(os.Environ(), "PYTHONPATH="+sdk)
	if out, err := command.CombinedOutput(); err != nil || !strings.HasSuffix(string(out), "ok\n") {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestPinsPreventWhatTheInspectorsFind(t *testing.T) {
	all, records := keptReleases, recordFirst(t)
	gen(t, "api", "check", all[1].schema, "--api", records, "--version", all[1].version)
	for language := range inspectors {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			if checkReleases(t, language, all) == 0 {
				t.Error("nothing breaks without pins")
			}
			found := inspect(t, language, all, "--api", records)[1]
			if len(found.Breaks) > 0 {
				t.Errorf("with pins: %v", found.Breaks)
			}
			listed := listedNames(gen(t, "api", "list", all[1].schema, "--api", records, "--version", all[1].version, "--lang", language))
			for _, name := range slices.Concat(listed, found.Names) {
				if inListing, inCode := slices.Contains(listed, name), slices.Contains(found.Names, name); inListing != inCode {
					t.Errorf("%s: listed is %t, and in the code is %t", name, inListing, inCode)
				}
			}
		})
	}
}
