package overlays

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sdkloom/sdkloom/gen"
)

// Notice follows [gen.Header] in the copy of a source file, in a comment of its own and above a blank line.
const Notice = "This is a copy of an overlay."

// IsCopy reports whether a generated file is the copy of an overlay.
func IsCopy(content []byte) bool {
	_, found := cutNotice(content)
	return found
}

// cutNotice returns what follows the header of a copy.
func cutNotice(content []byte) (body []byte, found bool) {
	header, body, _ := bytes.Cut(plain(content), []byte("\n\n"))
	return body, bytes.HasSuffix(header, []byte(Notice))
}

// Copies returns the paths at which an earlier build has put the overlays into the output folder,
// as their authors wrote them or as they are planned. Nothing is lost by replacing those.
func Copies(existing fs.FS, files []File, planned []gen.File) (paths []string, err error) {
	for _, file := range files {
		if err := file.CheckTarget(existing); err != nil {
			return nil, err
		}
		if info, err := fs.Lstat(existing, file.Path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		found, err := fs.ReadFile(existing, file.Path)
		if err != nil {
			return nil, err
		}
		if found = plain(found); bytes.Equal(found, plain(file.Content)) || file.isPlannedAs(found, planned) {
			paths = append(paths, file.Path)
		}
	}
	return paths, nil
}

// isPlannedAs reports whether the overlay's copy is this text under a header. A flavor may format it.
func (f File) isPlannedAs(text []byte, planned []gen.File) bool {
	i := slices.IndexFunc(planned, func(file gen.File) bool { return file.Path == f.Path })
	if i < 0 {
		return false
	}
	content, err := planned[i].Render(nil)
	body, found := cutNotice(content)
	return err == nil && found && bytes.Equal(body, text)
}

// plain returns a text without the differences that editors and checkouts make.
func plain(content []byte) []byte {
	if text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content); err == nil {
		content = text
	}
	return bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
}

// CheckTarget returns an error if the place of the overlay's copy is the overlay itself.
func (f File) CheckTarget(existing fs.FS) error {
	if f.isAt(existing, f.Path) {
		return fmt.Errorf("the overlay %s would be written over itself; keep overlays in a folder of their own", f.Source)
	}
	return nil
}

// IsOriginal reports whether a file in the output folder is itself one of the overlays.
func IsOriginal(existing fs.FS, name string, files []File) bool {
	return slices.ContainsFunc(files, func(f File) bool { return path.Base(f.Path) == path.Base(name) && f.isAt(existing, name) })
}

func (f File) isAt(existing fs.FS, name string) bool {
	source, err := os.Stat(f.Source)
	if err != nil {
		return false
	}
	target, err := fs.Stat(existing, name)
	return err == nil && os.SameFile(source, target)
}
