package plan

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/folder/overlays"
	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
)

// planOverlays places the hand-written files, and has each package export its modules among them.
// Their folder stands for the output folder if it has the top package in it, and otherwise for that package.
func (s *SDK) planOverlays(files []overlays.File) {
	top := s.Root.Dir + "/"
	mirrorsOutput := slices.ContainsFunc(files, func(file overlays.File) bool { return strings.HasPrefix(file.Path, top) })
	for _, file := range files {
		if strings.Contains("/"+file.Path, "/__pycache__/") {
			continue
		}
		if !mirrorsOutput && file.Path != "setup.py" && file.Path != "pyproject.toml" {
			file.Path = top + file.Path
		}
		s.Overlays = append(s.Overlays, file)
		if inside, ok := strings.CutPrefix(file.Path, top); ok && path.Ext(inside) == ".py" {
			s.exportOverlay(strings.Split(strings.TrimSuffix(inside, ".py"), "/"))
		}
	}
}

func (s *SDK) exportOverlay(elements []string) {
	isUnfit := func(name string) bool {
		return name == "tests" || name != pysyntax.AvoidKeyword(pysyntax.Identifier(name))
	}
	folders, module := elements[:len(elements)-1], elements[len(elements)-1]
	if slices.ContainsFunc(elements, isUnfit) || slices.Contains(folders, PartsPackage) {
		return
	}
	p := s.Root
	for _, folder := range folders {
		if i := slices.IndexFunc(p.children, func(child *Package) bool { return child.Name == folder }); i >= 0 {
			p = p.children[i]
		} else {
			p = s.child(p, folder)
		}
	}
	p.keep()
	isTest := strings.HasPrefix(module, "test_") || strings.HasSuffix(module, "_test") || module == "conftest"
	if !isTest && module[0] != '_' {
		p.Overlays = append(p.Overlays, module)
	}
}
