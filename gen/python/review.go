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
func review(s *plan.SDK, existing fs.FS) (warnings schema.Diagnostics) {
	class, hadExists := findExists(s, existing)
	if s.Target.Runtime != "" {
		if hadExists && !s.Target.Has(model.Exists) {
			s.Target.WarnOfLoss(model.Exists, "the SDK in the output folder", class+".exists", &warnings)
		}
		return warnings
	}
	file, was, lowest := existingRange(existing)
	if !lowest.Before(plan.PeersRuntime) {
		return nil
	}
	keep := lowest
	if keep.Before(model.OldestRuntime) {
		keep = model.OldestRuntime
	}
	if _, hasOwnRange := s.Package.Python.Requires["pulumi"]; !hasOwnRange {
		warnings.Warnf(schema.Pos{}, "%s asks for pulumi%s, which is now raised to %s; for an older runtime, pass --runtime %s",
			file, was, s.RuntimeRange(), keep)
	} else if class != "" && !hadExists {
		warnings.Warnf(schema.Pos{}, "%s allows pulumi%s, but the SDK now needs %s; for an older runtime, pass --runtime %s",
			file, was, model.Exists.Since(model.Python), keep)
	}
	return warnings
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
