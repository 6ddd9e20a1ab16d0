package apiguard

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// project runs this repository's Makefile on a copy of its records.
type project struct {
	t       *testing.T
	records string
}

func newProject(t *testing.T) project {
	t.Helper()
	p := project{t, t.TempDir()}
	if err := os.CopyFS(p.records, os.DirFS("../../records")); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p project) make(args ...string) (output string, ok bool) {
	out, err := exec.Command("make", append([]string{"-C", "../..", "RECORDS=" + p.records, "API=" + genPath + " api"}, args...)...).CombinedOutput()
	return string(out), err == nil
}

func (p project) mustMake(args ...string) {
	p.t.Helper()
	if output, ok := p.make(args...); !ok {
		p.t.Fatalf("make %v:\n%s", args, output)
	}
}

func (p project) mustRefuse(want string, args ...string) {
	p.t.Helper()
	if output, ok := p.make(args...); ok || !strings.Contains(output, want) {
		p.t.Errorf("make %v should fail with %q:\n%s", args, want, output)
	}
}

func TestMakeFailsOnABreakAgainstAnyRelease(t *testing.T) {
	for guarded, c := range map[string]struct{ file, text, source, want string }{
		"sdkloom": {"gone.go", "package sdkloom\nfunc Gone() {}", ".", "removed func Gone"},
		"batch":   {"schema.yaml", "name: aws\nresources: {aws:batch/gone:Gone: {}}", "schema.yaml", "removed resource aws:batch/gone:Gone"},
	} {
		t.Run(guarded, func(t *testing.T) {
			p, dir := newProject(t), t.TempDir()
			p.mustMake("api-record", "RELEASE=0.91.0")
			p.mustMake("api-check", "RELEASE=0.92.0")

			// This release is neither the first nor the latest, and had something that today's source lacks.
			if err := os.WriteFile(filepath.Join(dir, c.file), []byte(c.text), 0o600); err != nil {
				t.Fatal(err)
			}
			gen(t, "api", "record", filepath.Join(dir, c.source), "--api", filepath.Join(p.records, guarded), "--version", "0.90.0")
			p.mustRefuse(c.want, "api-check-"+guarded, "RELEASE=0.92.0")
		})
	}
}

func TestMakeFailsWithoutAReleasedRecord(t *testing.T) {
	p := newProject(t)
	if err := os.Remove(filepath.Join(p.records, "sdkloom", "v0.1.0.txt")); err != nil {
		t.Fatal(err)
	}
	p.mustRefuse("has no record of v0.1.0", "api-check")
}

func TestMakeRecordsOnlyTheComingRelease(t *testing.T) {
	p := newProject(t)
	p.mustMake("api-record")
	p.mustMake("api-record")
	p.mustMake("api-check")
	p.mustRefuse("0.1.0 is released", "api-record", "RELEASE=0.1.0")

	p.mustMake("api-record", "RELEASE=0.90.0")
	p.mustRefuse("RELEASE is below 0.90.0", "api-record")

	for _, released := range []string{"sdkloom/v0.1.0.txt", "batch/v0.1.0.txt"} {
		if !bytes.Equal(must(os.ReadFile(filepath.Join(p.records, released))), must(os.ReadFile("../../records/"+released))) {
			t.Errorf("%s has changed", released)
		}
	}
}
