package takeover

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sdkloom/sdkloom/gen"
)

// SDK describes what to look for.
type SDK struct {
	// Package is the schema's name.
	Package string
	// Root is the SDK's top folder, relative to the output folder.
	Root string
	// Extension is that of source files: ".go" or ".ts".
	Extension string
	// Headerless names the files in the top folder that Pulumi's generator writes without a header.
	Headerless []string
	// Planned is what is about to be written.
	Planned []gen.File
}

// Files returns the paths in existing that Pulumi's generator wrote for the SDK.
func (s SDK) Files(existing fs.FS) ([]string, error) {
	if info, err := fs.Lstat(existing, s.Root); err != nil || !info.IsDir() {
		return nil, nil //nolint:nilerr // There is no SDK here, and the writer names whatever is in the way.
	}
	search := search{SDK: s, existing: existing}
	if name := cmp.Or(search.pluginName(s.Root), search.providerName(s.Root), s.Package); name != s.Package {
		return nil, fmt.Errorf("it is for the package %q, not %q; choose another output folder, or remove it", name, s.Package)
	}
	err := fs.WalkDir(existing, s.Root, search.visit)
	switch {
	case err != nil:
		return nil, err
	case len(search.headed) > 0:
		return append(search.headed, search.headerless...), nil
	case search.sawOurs && search.pluginName(s.Root) == s.Package:
		return []string{path.Join(s.Root, s.pluginFile())}, nil // Our own SDK has lost its manifest.
	}
	return nil, nil
}

func (s SDK) pluginFile() string {
	if s.Extension == ".ts" {
		return "package.json"
	}
	return "pulumi-plugin.json"
}

type search struct {
	SDK
	existing           fs.FS
	headed, headerless []string
	sawOurs            bool
}

func (s *search) visit(name string, entry fs.DirEntry, err error) error {
	switch dir := path.Dir(name); {
	case err != nil:
		return err
	case entry.IsDir() && name != s.Root && s.isForeign(name):
		return fs.SkipDir
	case !entry.Type().IsRegular():
	case slices.Contains(s.Headerless, entry.Name()) && (dir == s.Root || s.providerName(dir) == s.Package):
		s.headerless = append(s.headerless, name)
	case path.Ext(name) == s.Extension && !neverGenerated(name):
		start, err := s.start(name)
		if err != nil {
			return err
		}
		if hasPeerHeader(start) {
			s.headed = append(s.headed, name)
		}
		s.sawOurs = s.sawOurs || bytes.Contains(start, []byte(gen.Header))
	}
	return nil
}

// neverGenerated reports a test or a compiler's output. Either may have copied the header.
func neverGenerated(name string) bool {
	return slices.ContainsFunc([]string{"_test.go", ".test.ts", ".spec.ts", ".d.ts"},
		func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// isForeign reports whether a subfolder holds something other than modules of this SDK.
func (s *search) isForeign(dir string) bool {
	if s.pluginName(dir) != "" || cmp.Or(s.providerName(dir), s.Package) != s.Package {
		return true
	}
	base := path.Base(dir)
	ignored := base[0] == '.' || base[0] == '_' || slices.Contains([]string{"node_modules", "testdata", "vendor"}, base)
	return (ignored || s.exists(dir, "go.mod") || s.exists(dir, "package.json")) &&
		!slices.ContainsFunc(s.Planned, func(file gen.File) bool { return strings.HasPrefix(file.Path, dir+"/") })
}

func (s *search) exists(dir, base string) bool {
	_, err := fs.Lstat(s.existing, path.Join(dir, base))
	return err == nil
}

// pluginName returns the package that a folder's plugin description names, or "".
func (s *search) pluginName(dir string) string {
	type plugin struct {
		Name             string
		Parameterization struct{ Name string }
		Extension        struct{ Name string } `json:"extensionParameterization"`
	}
	var found plugin
	into := any(&found)
	if s.Extension == ".ts" {
		into = &struct{ Pulumi *plugin }{&found}
	}
	data, err := fs.ReadFile(s.existing, path.Join(dir, s.pluginFile()))
	if err != nil || json.Unmarshal(data, into) != nil {
		return ""
	}
	return cmp.Or(found.Extension.Name, found.Parameterization.Name, found.Name)
}

var providerToken = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`Resource\("pulumi:providers:([^"]+)"|__pulumiType = '([^':]+)'`)
})

// providerName returns the package whose generated provider is in a folder, or "".
// It tells SDKs apart that are too old to have a plugin description.
func (s *search) providerName(dir string) string {
	source, err := fs.ReadFile(s.existing, path.Join(dir, "provider"+s.Extension))
	if err != nil || !hasPeerHeader(source) {
		return ""
	}
	if match := providerToken().FindSubmatch(source); match != nil {
		return string(match[1]) + string(match[2])
	}
	return ""
}

// start returns enough of a file to hold a licence and a header.
func (s *search) start(name string) ([]byte, error) {
	file, err := s.existing.Open(name)
	if err != nil {
		return nil, err
	}
	start, err := io.ReadAll(io.LimitReader(file, 2048))
	return start, errors.Join(err, file.Close())
}

// The header's first line names the tool that called Pulumi's generator, which a provider may set
// to anything. Its second line is the same for all.
var peerHeader = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^// (Code|\*\*\* WARNING: this file was) generated by .*(pulumi-language-|tfgen|Pulumi SDK Generator)` +
		`|^// \*\*\* (WARNING: )?Do not edit by hand unless`)
})

// hasPeerHeader looks at the comments above the first line of code.
func hasPeerHeader(source []byte) bool {
	for line := range bytes.Lines(bytes.TrimPrefix(source, []byte("\uFEFF"))) {
		line = bytes.TrimSpace(line)
		if len(line) > 0 && line[0] != '/' && line[0] != '*' {
			return false
		}
		if peerHeader().Match(line) {
			return true
		}
	}
	return false
}
