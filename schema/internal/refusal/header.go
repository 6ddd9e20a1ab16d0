package refusal

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
)

var packageName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]*$`)

func (c *checker) header() {
	if version := c.root.Field("version"); strings.TrimPrefix(version.Text(), "v") == c.version {
		c.versionNumbers(version)
	}
	if pack := c.root.Field("meta").Field("supportPack"); isTrue(pack) && c.version == "" {
		c.refuse(anyLanguage, pack.Key(), `"supportPack" in a package without a "version"`)
	}
	c.description(c.root.Field("description"), true)
	if url := c.root.Field("pluginDownloadURL"); !fitsGoString(url.Text()) {
		c.refuse(golang, url, "a quote, a backslash or a line break in the address")
	}
	if section := c.root.Field("parameterization"); isSet(section) {
		c.parameterization(section)
		base := section.Field("baseProvider")
		c.packageName(base, base.Field("name"))
		if !isSet(section.Field("parameter")) {
			c.refuse(anyLanguage, section, `a parameterization without a "parameter"`)
		}
	}
	if section := c.root.Field("extensionParameterization"); isSet(section) {
		c.parameterization(section)
		if isSet(c.provider.body) {
			c.refuse(anyLanguage, c.provider.key(), `a "provider" beside "extensionParameterization": an extension uses that of its base`)
		}
	}
	for dependency := range c.root.Field("dependencies").Elements() {
		c.dependency(dependency)
	}
}

func (c *checker) parameterization(section document.Value) {
	if c.version == "" {
		c.refuse(anyLanguage, section.Key(), `a parameterized package without a "version"`)
	}
	base := section.Field("baseProvider")
	c.bareVersion(base.Field("version"))
	c.bareVersion(base.Field("parameterization").Field("basePlugin").Field("version"))
}

func (c *checker) dependency(entry document.Value) {
	c.packageName(entry, entry.Field("name"))
	c.requiredVersion(entry)
	if section := entry.Field("parameterization"); isSet(section) {
		c.packageName(section, section.Field("name"))
		c.requiredVersion(section)
		if !isSet(section.Field("value")) {
			c.refuse(anyLanguage, section.Key(), `a dependency's parameterization without a "value"`)
		}
	}
}

func (c *checker) packageName(owner, name document.Value) {
	switch {
	case !isSet(name):
		c.refuse(anyLanguage, owner, `a dependency without a "name"`)
	case !packageName.MatchString(name.Text()):
		c.refuse(anyLanguage, name, `the name %q: it must start with a letter, and hold only letters, digits, "-" and "_"`, name.Text())
	}
}

func (c *checker) requiredVersion(dependency document.Value) {
	version := dependency.Field("version")
	if version.Text() == "" {
		c.refuse(nodeJS, dependency, `a dependency without a "version"`)
	}
	c.bareVersion(version)
}

var leadingZero = regexp.MustCompile(`(^|\.)0[0-9]`)

// bareVersion checks the version of another package.
func (c *checker) bareVersion(version document.Value) {
	release, _, _ := strings.Cut(strings.ReplaceAll(version.Text(), "+", "-"), "-")
	if strings.HasPrefix(release, "v") || leadingZero.MatchString(release) {
		c.refuse(anyLanguage, version, `a leading "v" or zero in the version of another package`)
	}
	c.versionNumbers(version)
}

func (c *checker) versionNumbers(version document.Value) {
	withoutBuild, _, _ := strings.Cut(strings.TrimPrefix(version.Text(), "v"), "+")
	for part := range strings.SplitSeq(strings.Replace(withoutBuild, "-", ".", 1), ".") {
		isNumber := strings.Trim(part, "0123456789") == ""
		if _, err := strconv.ParseUint(part, 10, 64); isNumber && errors.Is(err, strconv.ErrRange) {
			c.refuse(anyLanguage, version, "a number beyond 64 bits in a version")
		}
	}
}
