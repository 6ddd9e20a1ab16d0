package apiguard

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func lines(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }

func firstDifference(want, got string) string {
	wanted, found := append(lines(want), "(the end)"), append(lines(got), "(the end)")
	for i := range min(len(wanted), len(found)) {
		if wanted[i] != found[i] {
			return "want " + wanted[i] + "\n got " + found[i]
		}
	}
	return ""
}

// The largest schemas are left to SDKLOOM_EXHAUSTIVE=1, but for the one that splits most.
func TestListingThePlanEqualsListingTheSource(t *testing.T) {
	var schemas []string
	for _, pattern := range []string{"cases/valid/*", "corpus/pulumi/*", "corpus/pulumi-tests/*", "corpus/history/batch/*"} {
		found := must(filepath.Glob(shared(pattern)))
		if schemas = append(schemas, found...); len(found) == 0 {
			t.Fatalf("no %s", shared(pattern))
		}
	}
	for _, schema := range schemas {
		size := must(os.Stat(schema)).Size()
		if size > 1<<20 && filepath.Base(schema) != "digitalocean.json" && os.Getenv("SDKLOOM_EXHAUSTIVE") == "" {
			continue
		}
		t.Run(filepath.Base(schema), func(t *testing.T) {
			input := []string{schema, "--schemas", shared("corpus", "external"), "--version", "1.0.0"}
			planned := gen(t, append([]string{"api", "list"}, input...)...)
			for _, split := range []string{"--split=false", "--split"} {
				if split == "--split" && size < 1<<17 {
					continue
				}
				dir := t.TempDir()
				gen(t, append([]string{"go", "--out", dir, split}, input...)...)
				if changes := diff(t, append([]string{dir}, input...)...); len(changes) > 0 {
					t.Errorf("%s: %d changes from the source to the plan, such as %.500v", split, len(changes), changes[0])
				}
				// The parts of a split SDK do not show the aliases under which its modules would import each other.
				if split == "--split" && strings.Contains(string(must(os.ReadFile(schema))), "packageImportAliases") {
					continue
				}
				if difference := firstDifference(gen(t, "api", "list", dir), planned); difference != "" {
					t.Errorf("%s: the plan lists another API than the source:\n%s", split, difference)
				}
			}
		})
	}
}

// tableLines returns each "+" line of a history with its release and its type.
func tableLines(history string) (added []string) {
	var release, parent string
	for _, line := range lines(history) {
		switch text := strings.TrimLeft(line, " +"); {
		case !strings.HasPrefix(line, " "):
			release = line
		case !strings.HasPrefix(line, "    "):
			parent = strings.Fields(text)[1]
		}
		if strings.HasPrefix(strings.TrimSpace(line), "+") {
			added = append(added, release+" | "+parent+" | "+line)
		}
	}
	return added
}

func TestHistoryOfBatchIsThatOfPkgGoDev(t *testing.T) {
	table := string(must(os.ReadFile(shared("reference", "batch-history.txt"))))
	records := t.TempDir()
	for _, release := range releases(t, "batch") {
		_, rest, _ := strings.Cut(table, "v"+release.version+"  ")
		date := must(time.Parse("Jan 2, 2006", lines(rest)[0]))
		gen(t, "api", "record", release.schema, "--api", records, "--date", date.Format(time.DateOnly))
	}
	want, got := tableLines(table), tableLines(gen(t, "api", "history", "--api", records, "--package", "batch"))
	common := slices.DeleteFunc(slices.Clone(want), func(line string) bool { return !slices.Contains(got, line) })
	t.Logf("%d of the table's %d lines, each at its release", len(common), len(want))
	if len(want) != 824 || len(common) < 821 {
		t.Errorf("missing: %q", slices.DeleteFunc(want, func(line string) bool { return slices.Contains(got, line) }))
	}
	// Today's SDKs have more symbols than those of 2022, but the rest must be in the table's order.
	got = slices.DeleteFunc(got, func(line string) bool { return !slices.Contains(common, line) })
	if difference := firstDifference(strings.Join(common, "\n"), strings.Join(got, "\n")); difference != "" {
		t.Errorf("the order differs:\n%s", difference)
	}
}

// An old release must still give the SDK that was recorded, whatever was recorded after it.
func TestOldReleasesStayReproducible(t *testing.T) {
	for _, provider := range []string{"random", "command"} {
		records := t.TempDir()
		all := releases(t, provider)
		for _, release := range all {
			gen(t, "api", "record", release.schema, "--api", records, "--version", release.version)
		}
		for i := 0; i < len(all); i += 7 {
			release := all[i]
			planned := gen(t, "api", "list", release.schema, "--api", records, "--version", release.version)
			if difference := firstDifference(gen(t, "api", "list", release.version, "--api", records), planned); difference != "" {
				t.Errorf("%s %s no longer gives what was recorded:\n%s", provider, release.version, difference)
			}
		}
	}
}

func TestDriftKeepsEverySymbol(t *testing.T) {
	first, second := shared("cases", "drift", "1.0.0.json"), shared("cases", "drift", "1.1.0.json")
	records, before, pinned, unpinned := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	gen(t, "go", first, "--out", before)
	gen(t, "api", "record", first, "--api", records)
	gen(t, "go", second, "--out", pinned, "--api", records)
	gen(t, "go", second, "--out", unpinned)
	const root = "example.com/p/sdk/go"
	for dir, wantBreaks := range map[string]bool{pinned: false, unpinned: true} {
		if breaks, _ := missed(typeCheck(t, before, root), typeCheck(t, dir, root), nil); (len(breaks) > 0) != wantBreaks {
			t.Errorf("with pins %t, apidiff finds %q", dir == pinned, breaks)
		}
	}
}
