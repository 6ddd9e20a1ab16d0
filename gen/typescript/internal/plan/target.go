package plan

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io/fs"
	"regexp"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// runtimeRange is what package.json asks of @pulumi/pulumi, unless the schema has a range of its own.
func (s *Plan) runtimeRange() string {
	return "^" + string(cmp.Or(s.Target.Runtime, model.PeersRuntime))
}

// warnOfReleasedExists speaks up if a release has the method exists, and this SDK will not.
func (s *Plan) warnOfReleasedExists() {
	class := s.ModulePins(s.Root.key)[pinExists]
	if !s.Target.Has(model.Exists) && tssyntax.IsIdentifier(class) && s.firstCustomClass() != "" {
		s.Target.WarnOfLoss(model.Exists, "a recorded release", class+".exists", &s.diagnostics)
	}
}

// firstCustomClass names the first class that could have the method exists, if there is one.
func (s *Plan) firstCustomClass() string {
	for d := range s.OfKind(model.Resource) {
		if d.IsCustomResource() && d.IsGenerated() && d.IsSelected() {
			return s.resources[d.Resource].Class.Name
		}
	}
	return ""
}

// Review warns of what the run changes about the runtime in an existing package.
func (s *Plan) Review(existing fs.FS) schema.Diagnostics {
	class, hadExists := s.findExists(existing)
	was, lowest := existingRange(existing)
	old := model.Existing{File: "package.json", Requirement: pulumiPackage + " " + was, Lowest: lowest, Class: class, HasExists: hadExists}
	return s.Target.Review(old, s.runtimeRange(), s.declaresDependency(pulumiPackage))
}

// findExists returns the first class on disk that could have the method exists, and whether it has. One speaks for all.
func (s *Plan) findExists(existing fs.FS) (class string, found bool) {
	s.Root.Walk(func(m *Module) {
		for _, r := range m.Resources {
			if class != "" || !r.IsCustomResource() {
				continue
			}
			if source, err := fs.ReadFile(existing, r.Path+".ts"); err == nil {
				class, found = r.Class.Name, bytes.Contains(source, []byte("static exists("))
			}
		}
	})
	return class, found
}

// lowestVersion finds the version with which a range such as "^3.142.0", "~3.1" or ">=3 <4" starts.
var lowestVersion = regexp.MustCompile(`^[\^~>=v ]*(\d+(\.\d+){0,2})`)

// existingRange returns the range of the runtime in package.json, and the lowest version that it allows.
func existingRange(existing fs.FS) (text string, lowest model.Runtime) {
	var manifest struct{ Dependencies, PeerDependencies, DevDependencies map[string]string }
	data, _ := fs.ReadFile(existing, "package.json")
	// A field of an unexpected type is no reason to miss the rest.
	_ = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &manifest)
	text = cmp.Or(manifest.Dependencies[pulumiPackage], manifest.PeerDependencies[pulumiPackage], manifest.DevDependencies[pulumiPackage])
	if match := lowestVersion.FindStringSubmatch(text); match != nil {
		return text, model.Runtime(match[1])
	}
	return text, ""
}
