package gosdk

import (
	"bytes"
	"go/build"
	"io"
	"path"
	"regexp"
	"strings"

	"golang.org/x/mod/module"
)

// safeName matches the names of files and folders that the go command will pass to the compiler.
var safeName = regexp.MustCompile(`^[0-9A-Za-z._[:^ascii:]]`)

// checkLayout applies the go command's rules for the names of files and folders.
func (c *Checked) checkLayout() {
	// No real platform has these names, so a file that is tied to any platform fails to match.
	nowhere := build.Context{GOOS: "none", GOARCH: "none", Compiler: "gc", JoinPath: path.Join}
	nowhere.OpenFile = func(name string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(c.Files[name])), nil }
	spellings := map[string]string{}
	isNew := func(name string) bool {
		folded := strings.ToLower(strings.ToUpper(name))
		other, seen := spellings[folded]
		if seen && other != name {
			c.errorf("%s: differs only in case from %s", name, other)
		}
		spellings[folded] = name
		return other != name
	}
	for _, name := range c.goFiles() {
		dir, base := path.Dir(name), path.Base(name)
		if isNew(dir) {
			c.checkFolder(dir)
		}
		isNew(name)
		switch built, err := nowhere.MatchFile(dir, base); {
		case err != nil:
			c.errorf("%s: %v", name, err)
		case !built:
			c.errorf("%s: the go command ignores this file on some platforms or all", name)
		case strings.HasSuffix(base, "_test.go"):
			c.errorf("%s: the go command takes this file for a test", name)
		case !safeName.MatchString(base):
			c.errorf("%s: the go command refuses this file name", name)
		}
	}
}

func (c *Checked) checkFolder(dir string) {
	importPath := c.ImportPathOf(dir)
	switch err := module.CheckImportPath(importPath); {
	case !c.contains(dir):
		c.errorf("%s: is outside the root package's folder %s", dir, c.Root)
	case err != nil:
		c.errorf("%s: %v", dir, err)
	case !safeName.MatchString(path.Base(dir)):
		c.errorf("%s: the go command refuses this folder name", dir)
	case strings.Contains(importPath, "/vendor/"):
		c.errorf("%s: a package below a vendor folder cannot be imported", dir)
	}
}
