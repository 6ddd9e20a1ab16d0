package gen_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/testkit/golden"
)

// Whatever a person and earlier runs have left, a run either changes nothing or leaves exactly the
// plan and the person's files; and a check foretells which.
func TestWriteProperty(t *testing.T) {
	paths := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "A", "b", "c", "d"}), 1, 3),
		func(parts []string) string { return strings.Join(parts, "/") })
	plans := rapid.MapOfN(paths, rapid.SampledFrom([]string{header, header + "2"}), 0, 3)

	rapid.Check(t, func(rt *rapid.T) {
		dir, mine := t.TempDir(), tree{}
		for range 6 {
			if rapid.Bool().Draw(rt, "edit") {
				name := paths.Draw(rt, "mine")
				file := filepath.Join(dir, name)
				if os.MkdirAll(filepath.Dir(file), 0o777) == nil && os.WriteFile(file, []byte("mine"), 0o666) == nil {
					mine[name] = "mine"
				}
			}
			files, before, check := plans.Draw(rt, "plan"), golden.ReadTree(t, dir), target(dir)
			check.Check = true
			foretold, checkErr := gen.Write(t.Context(), planOf(files), check)
			report, err := gen.Write(t.Context(), planOf(files), target(dir))
			if (err == nil) != (checkErr == nil) {
				rt.Fatalf("the check gave %v, and the run %v", checkErr, err)
			}
			want, got := before, golden.ReadTree(t, dir)
			if err == nil {
				equal(t, foretold, report)
				want, got = maps.Clone(files), withoutManifests(got)
				maps.Copy(want, mine)
			}
			if diff := golden.Diff(want, got); diff != "" {
				rt.Fatalf("error %v\n%s", err, diff)
			}
		}
	})
}
