package apiguard

import (
	"errors"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/txtar"
)

var typeArguments = regexp.MustCompile(`\[[^\]]*\]`)

// missed returns the breaks of apidiff for which no breaking change names the symbol, and counts all its breaks.
func missed(before, after *apidiff.Module, changes []change) (misses []string, breaks int) {
	broken := map[string]bool{}
	for _, change := range changes {
		for _, symbol := range change.Symbols {
			if change.Breaking {
				broken[symbol.Package], broken[symbol.Package+" "+symbol.Name] = true, true
			}
		}
	}
	for _, earlier := range before.Packages {
		dir := path.Clean("." + strings.TrimPrefix(earlier.Path(), before.Path))
		at := slices.IndexFunc(after.Packages, func(p *types.Package) bool { return p.Path() == path.Join(after.Path, dir) })
		if at < 0 {
			if breaks++; !broken[dir] {
				misses = append(misses, "package "+dir+": removed")
			}
			continue
		}
		for _, found := range apidiff.Changes(earlier, after.Packages[at]).Changes {
			if found.Compatible {
				continue
			}
			breaks++
			name, _, _ := strings.Cut(found.Message, ": ")
			name = strings.NewReplacer("(*", "", ")", "").Replace(typeArguments.ReplaceAllString(name, ""))
			// For "T no longer implements I" the cause is a method of either.
			_, implemented, _ := strings.Cut(found.Message, "no longer implements ")
			if promoted, owner, ok := strings.Cut(name, ", method set of "); ok {
				name = strings.TrimPrefix(owner, "*") + path.Ext(promoted)
			}
			if strings.HasSuffix(found.Message, "added unexported method") {
				name = strings.TrimSuffix(name, path.Ext(name))
			}
			if !broken[dir+" "+name] && (implemented == "" || !hasBrokenMember(broken, dir+" "+name, dir+" "+implemented)) {
				misses = append(misses, dir+": "+found.Message)
			}
		}
	}
	return misses, breaks
}

func hasBrokenMember(broken map[string]bool, owners ...string) bool {
	for name := range broken {
		if slices.Contains(owners, strings.TrimSuffix(name, path.Ext(name))) {
			return true
		}
	}
	return false
}

func TestDiffMissesNoBreakOfRealReleases(t *testing.T) {
	for _, provider := range []string{"random", "command"} {
		t.Run(provider, func(t *testing.T) {
			var previous release
			var previousDir string
			var before *apidiff.Module
			all, total := releases(t, provider), 0
			// One import path for all releases keeps a new major version from hiding the other breaks.
			importPath := "example.com/sdk/" + provider
			for _, current := range all {
				dir := t.TempDir()
				gen(t, "go", current.schema, "--out", dir, "--version", current.version, "--import-path", importPath)
				after := typeCheck(t, dir, path.Dir(importPath))
				if before != nil {
					fromSchemas, breaks := missed(before, after, diff(t, previous.schema, current.schema, "--import-path", importPath))
					fromSource, _ := missed(before, after, diff(t, previousDir, dir))
					if total += breaks; len(fromSchemas)+len(fromSource) > 0 {
						t.Errorf("%s to %s: the schemas' diff missed %q, and the sources' %q", previous.version, current.version, fromSchemas, fromSource)
					}
				}
				previous, previousDir, before = current, dir, after
			}
			if total == 0 {
				t.Error("apidiff found no break, so nothing was compared")
			}
			t.Logf("%d releases, %d breaks found by apidiff", len(all), total)
		})
	}
}

// Each case has an old and a new file. Unless its name says "stricter", diff must agree with apidiff both ways.
func TestDiffAgreesWithAPIDiffOnHandWrittenGo(t *testing.T) {
	for _, file := range must(txtar.ParseFile("../../api/testdata/pairs.txtar")).Files {
		t.Run(file.Name, func(t *testing.T) {
			var dirs [2]string
			var modules [2]*apidiff.Module
			for i, source := range strings.SplitN(string(file.Data), "===\n", 3)[:2] {
				dirs[i] = t.TempDir()
				if err := os.WriteFile(filepath.Join(dirs[i], "p.go"), []byte("package p\n"+source), 0o600); err != nil {
					t.Fatal(err)
				}
				modules[i] = typeCheck(t, dirs[i], "example.com/p")
			}
			changes := diff(t, dirs[0], dirs[1])
			misses, breaks := missed(modules[0], modules[1], changes)
			if len(misses) > 0 {
				t.Errorf("missed %q", misses)
			}
			if breaking := slices.ContainsFunc(changes, func(c change) bool { return c.Breaking }); (breaking && breaks == 0) != strings.Contains(file.Name, "stricter") {
				t.Errorf("apidiff finds %d breaks, and diff finds %v", breaks, changes)
			}
		})
	}
}

// The compiler is the judge of these cases: diff must find a break exactly if the case's program stops compiling.
func TestDiffAgreesWithTheCompiler(t *testing.T) {
	files := must(txtar.FS(must(txtar.ParseFile("../../internal/guard/gosource/testdata/meaning.txtar"))))
	for _, client := range must(fs.Glob(files, "*/client.go")) {
		name := path.Dir(client)
		t.Run(name, func(t *testing.T) {
			program := must(fs.ReadFile(files, client))
			build := func(side string) (tree string, output []byte, err error) {
				dir := t.TempDir()
				for _, folder := range [][2]string{{"missing", "missing"}, {name + "/both", "m"}, {name + "/" + side, "m"}} {
					if err := os.CopyFS(filepath.Join(dir, folder[1]), must(fs.Sub(files, folder[0]))); err != nil && !errors.Is(err, fs.ErrNotExist) {
						t.Fatal(err)
					}
				}
				err = errors.Join(os.WriteFile(filepath.Join(dir, "client.go"), program, 0o600),
					os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module example.com\ngo 1.24\n"), 0o600))
				if err != nil {
					t.Fatal(err)
				}
				command := exec.Command("go", "-C", dir, "build", ".")
				if platform := platformLine.FindStringSubmatch(string(program)); platform != nil {
					command.Env = append(os.Environ(), "GOOS="+platform[1], "GOARCH="+platform[2])
				}
				output, err = command.CombinedOutput()
				return filepath.Join(dir, "m"), output, err
			}
			before, output, err := build("old")
			if err != nil {
				t.Fatalf("the program does not compile at first: %s", output)
			}
			after, output, err := build("new")
			if _, breaks := try(t, "api", "diff", before, after); breaks != (err != nil) {
				t.Errorf("diff finds a break: %t; the compiler says: %s", breaks, output)
			}
		})
	}
}

var platformLine = regexp.MustCompile(`^// (\w+)/(\w+)\n`)
