package python

import (
	"bytes"
	"io/fs"
	"regexp"

	"github.com/sdkloom/sdkloom/gen/python/internal/plan"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/schema"
)

// review warns of what the run changes about the runtime in an existing package.
func review(s *plan.SDK, existing fs.FS) schema.Diagnostics {
	class, hadExists := findExists(s, existing)
	file, was, lowest := existingRange(existing)
	old := model.Existing{File: file, Requirement: "pulumi" + was, Lowest: lowest, Class: class, HasExists: hadExists}
	_, hasOwnRange := s.Package.Python.Requires["pulumi"]
	return s.Target.Review(old, s.RuntimeRange(), hasOwnRange)
}

// findExists returns the first class on disk that could have the method exists, and whether it has. One speaks for all.
func findExists(s *plan.SDK, existing fs.FS) (class string, found bool) {
	for _, p := range s.Packages {
		for _, r := range p.Resources {
			if !r.IsCustomResource() {
				continue
			}
			if source, err := fs.ReadFile(existing, r.Path()); err == nil {
				return r.Class.Name, bytes.Contains(source, []byte("runtime.exists_resource("))
			}
		}
	}
	return "", false
}

// existingRange returns the file that requires the runtime, its range, and the lowest version in that.
func existingRange(existing fs.FS) (file, text string, lowest model.Runtime) {
	for _, file := range []string{"pyproject.toml", "setup.py"} {
		content, err := fs.ReadFile(existing, file)
		if err != nil {
			continue
		}
		requirement := regexp.MustCompile(`["']pulumi ?([>~=]=? ?(\d+(?:\.\d+){0,2})[^"']*)["']`)
		if match := requirement.FindSubmatch(content); match != nil {
			return file, string(match[1]), model.Runtime(match[2])
		}
	}
	return "", "", ""
}
