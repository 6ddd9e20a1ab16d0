// Package corpus finds the real schemas that some tests read. They are not part of this repository.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// Dir returns the folder that SDKLOOM_SHARED names, and skips the test if there is none.
// "make test-corpus" makes sure that there is.
func Dir(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("SDKLOOM_SHARED")
	if _, err := os.Stat(dir); err != nil {
		t.Skip("SDKLOOM_SHARED does not name the folder of real schemas")
	}
	return dir
}

// Files returns the paths in [Dir] that match a pattern, and fails the test if there are none.
func Files(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(Dir(t), pattern))
	if len(paths) == 0 {
		t.Fatalf("nothing in %s matches %s", Dir(t), pattern)
	}
	return paths
}
