package plan

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/folder/overlays"
)

// IsTest reports whether a hand-written file is a test, which is neither compiled into the package nor exported.
func IsTest(name string) bool {
	return strings.HasPrefix(name, "tests/") || strings.HasSuffix(name, ".test.ts") || strings.HasSuffix(name, ".spec.ts")
}

// planOverlays makes a module of each folder that holds a source file, and has it export the file.
func (s *Plan) planOverlays(files []overlays.File) {
	for _, file := range files {
		stem, isSource := strings.CutSuffix(file.Path, ".ts")
		if !isSource || IsTest(file.Path) || strings.HasSuffix(stem, ".d") || strings.HasPrefix(stem, "types/") {
			continue
		}
		m := s.Root
		if dir := path.Dir(stem); dir != "." {
			for element := range strings.SplitSeq(dir, "/") {
				m = m.overlaidChild(element)
			}
		}
		m.keep()
		m.overlays = append(m.overlays, stem)
	}
}

// ExportedOverlays leaves out those that replace a generated file, which the index knows already.
func (m *Module) ExportedOverlays() []string {
	return slices.DeleteFunc(slices.Clone(m.overlays), func(stem string) bool { return m.files.Has(path.Base(stem)) })
}
