package typescript

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/folder/overlays"
)

func isTest(name string) bool {
	return strings.HasPrefix(name, "tests/") || strings.HasSuffix(name, ".test.ts") || strings.HasSuffix(name, ".spec.ts")
}

// planOverlays makes a module of each folder that holds a source file, and has it export the file.
func (s *sdk) planOverlays(files []overlays.File) {
	for _, file := range files {
		stem, isSource := strings.CutSuffix(file.Path, ".ts")
		if !isSource || isTest(file.Path) || strings.HasSuffix(stem, ".d") || strings.HasPrefix(stem, "types/") {
			continue
		}
		m := s.root
		if dir := path.Dir(stem); dir != "." {
			for element := range strings.SplitSeq(dir, "/") {
				m = m.overlaidChild(element)
			}
		}
		m.keep()
		m.overlays = append(m.overlays, stem)
	}
}

// exportedOverlays leaves out those that replace a generated file, which the index knows already.
func (m *module) exportedOverlays() []string {
	return slices.DeleteFunc(slices.Clone(m.overlays), func(stem string) bool { return m.files.Has(path.Base(stem)) })
}

// layOver adds the overlays to files, in place of any that have the same path.
func layOver(files []gen.File, handWritten []overlays.File) []gen.File {
	for _, overlay := range handWritten {
		files = slices.DeleteFunc(files, func(file gen.File) bool { return file.Path == overlay.Path })
		files = append(files, gen.File{Path: overlay.Path, Render: func(dst []byte) ([]byte, error) { return appendCopy(dst, overlay) }})
	}
	return files
}

// appendCopy puts a source file under a header that tells readers to edit the original.
func appendCopy(dst []byte, overlay overlays.File) ([]byte, error) {
	if path.Ext(overlay.Path) != ".ts" || bytes.HasPrefix(overlay.Content, []byte("#!")) {
		return append(dst, overlay.Content...), nil
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), overlay.Content)
	dst = append(dst, header+"// "+overlays.Notice+"\n\n"...)
	return append(dst, bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))...), err
}
