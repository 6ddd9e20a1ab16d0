package takeover

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/gen"
)

// folder is what one folder, and those below it, say of themselves.
type folder struct {
	path    string
	plugin  plugin
	files   []string // the base names of all its regular files
	sources []source
	folders []*folder
	// hasUtilities marks the top of an SDK that may not say whose it is.
	hasUtilities bool
}

// survey reads the tree below an SDK's top folder.
type survey struct {
	SDK
	existing fs.FS
	buffer   bytes.Buffer
}

func (s *survey) read(dir string) (*folder, error) {
	entries, err := fs.ReadDir(s.existing, dir)
	if err != nil {
		return nil, err
	}
	f := &folder{path: dir, plugin: s.Language.readPlugin(s.existing, dir), hasUtilities: s.Language.hasUtilities(s.existing, dir)}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch {
		case entry.IsDir() && s.mayHoldModules(name):
			child, err := s.read(name)
			if err != nil {
				return nil, err
			}
			f.folders = append(f.folders, child)
		case entry.Type().IsRegular():
			f.files = append(f.files, entry.Name())
			if s.Language.isSource(name) {
				content, err := s.content(name)
				if err != nil {
					return nil, err
				}
				f.sources = append(f.sources, s.Language.parse(name, content))
			}
		}
	}
	return f, nil
}

// content is valid until the next call.
func (s *survey) content(name string) ([]byte, error) {
	file, err := s.existing.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	s.buffer.Reset()
	_, err = s.buffer.ReadFrom(file)
	return s.buffer.Bytes(), err
}

// mayHoldModules is false for other people's code and other projects, unless the run writes there.
func (s *survey) mayHoldModules(dir string) bool {
	base := path.Base(dir)
	isAside := base[0] == '.' || base[0] == '_' || slices.Contains([]string{"node_modules", "testdata", "vendor"}, base)
	has := func(file string) bool { return isFile(s.existing, path.Join(dir, file)) }
	isProject := slices.ContainsFunc([]string{"go.mod", "package.json", s.Language.PluginFile}, has) ||
		slices.ContainsFunc(s.Language.Project, has) && !has(s.Language.Index)
	return !isAside && !isProject || s.writesBelow(dir)
}

func (s SDK) writesBelow(dir string) bool {
	return slices.ContainsFunc(s.Planned, func(file gen.File) bool { return strings.HasPrefix(file.Path, dir+"/") })
}

// owner returns the package whose SDK says that this is its top folder, or "".
func (f *folder) owner() string {
	if f.plugin.pkg != "" {
		return f.plugin.pkg
	}
	return f.provider()
}

// provider returns the package whose generated provider is in the folder, or "".
func (f *folder) provider() string {
	if i := slices.IndexFunc(f.sources, func(s source) bool { return s.isProvider }); i >= 0 {
		return f.sources[i].pkg
	}
	return ""
}

// find returns the first source in the folder or below it that matches, or nil.
// It does not enter other SDKs.
func (f *folder) find(matches func(source) bool) *source {
	if i := slices.IndexFunc(f.sources, matches); i >= 0 {
		return &f.sources[i]
	}
	for _, child := range f.folders {
		if child.owner() != "" || child.hasUtilities {
			continue
		}
		if found := child.find(matches); found != nil {
			return found
		}
	}
	return nil
}

func isGenerated(s source) bool { return s.author != byHand }
func hasToken(s source) bool    { return s.pkg != "" }

// hasUtilities reports whether a folder has the generated support code of a whole SDK.
func (l Language) hasUtilities(tree fs.FS, dir string) bool {
	return slices.ContainsFunc(l.Utilities, func(name string) bool {
		name = path.Join(dir, name)
		if !isFile(tree, name) {
			return false
		}
		content, err := fs.ReadFile(tree, name)
		return err == nil && l.author(content) != byHand
	})
}
