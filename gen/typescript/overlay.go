package typescript

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/gen"
)

// overlay is a hand-written file, which goes into the SDK as it is.
type overlay struct {
	path, content string
}

func readOverlays(dir string) ([]overlay, error) {
	if dir == "" {
		return nil, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, err
	}
	var overlays []overlay
	files := os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		ignored := err == nil && name != "." && (entry.Name()[0] == '.' || entry.Name() == "node_modules")
		if ignored && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || ignored || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		overlays = append(overlays, overlay{name, string(content)})
		return err
	})
	return overlays, err
}

func isTest(name string) bool {
	return strings.HasPrefix(name, "tests/") || strings.HasSuffix(name, ".test.ts") || strings.HasSuffix(name, ".spec.ts")
}

// planOverlays makes a module of each folder that holds a source file, and has it export the file.
func (s *sdk) planOverlays(overlays []overlay) {
	for _, o := range overlays {
		stem, isSource := strings.CutSuffix(o.path, ".ts")
		if !isSource || isTest(o.path) || strings.HasSuffix(stem, ".d") || strings.HasPrefix(stem, "types/") {
			continue
		}
		m := s.root
		if dir := path.Dir(stem); dir != "." {
			for element := range strings.SplitSeq(dir, "/") {
				m = m.child(element)
			}
		}
		m.keep().overlays = append(m.overlays, stem)
	}
}

// exportedOverlays leaves out those that replace a generated file, which the index knows already.
func (m *module) exportedOverlays() []string {
	return slices.DeleteFunc(slices.Clone(m.overlays), func(stem string) bool { return m.files.Has(path.Base(stem)) })
}

// layOver adds the overlays to files, in place of any that have the same path.
func layOver(files []gen.File, overlays []overlay) []gen.File {
	for _, o := range overlays {
		files = slices.DeleteFunc(files, func(file gen.File) bool { return file.Path == o.path })
		files = append(files, gen.Text(o.path, o.content))
	}
	return files
}
