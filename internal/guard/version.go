package guard

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/mod/semver"
)

// Version is a semantic version with its "v" and without build metadata, as package semver wants it.
type Version string

// ParseVersion accepts three numbers, with or without a "v".
func ParseVersion(text string) (Version, error) {
	full := "v" + strings.TrimPrefix(text, "v")
	canonical := semver.Canonical(full)
	if canonical == "" || canonical+semver.Build(full) != full {
		return "", fmt.Errorf("%q is not a semantic version such as 1.2.3", text)
	}
	return Version(canonical), nil
}

// Compare orders versions by precedence.
func (v Version) Compare(w Version) int { return semver.Compare(string(v), string(w)) }

// Major returns "v1" for v1.2.3.
func (v Version) Major() string { return semver.Major(string(v)) }

// Minor returns "v1.2" for v1.2.3.
func (v Version) Minor() string { return semver.MajorMinor(string(v)) }

// Release returns the full release that a pre-release leads to.
func (v Version) Release() Version {
	return Version(strings.TrimSuffix(string(v), semver.Prerelease(string(v))))
}

// IsFull reports whether v is no pre-release.
func (v Version) IsFull() bool { return v == v.Release() }

// IsDev reports whether v is N.0.0-alpha.0, which local builds say all through major N.
func (v Version) IsDev() bool { return string(v) == v.Major()+".0.0-alpha.0" }

// Reaches reports whether w is no later than the release that v leads to. A local build reaches its whole major version.
func (v Version) Reaches(w Version) bool {
	return w.Compare(v.Release()) <= 0 || v.IsDev() && w.Major() == v.Major()
}

// Bare returns the version without its "v".
func (v Version) Bare() string { return strings.TrimPrefix(string(v), "v") }

var majorElement = regexp.MustCompile(`/(v(?:[2-9]|[1-9][0-9]+))(/|$)`)

// MajorIn returns "v5" for "example.com/sdk/v5/go", and "" for an import path without such an element.
func MajorIn(importPath string) string {
	if match := majorElement.FindStringSubmatch(importPath); match != nil {
		return match[1]
	}
	return ""
}

// WithoutMajor returns an import path without the element that [MajorIn] finds.
func WithoutMajor(importPath string) string {
	if at := majorElement.FindStringSubmatchIndex(importPath); at != nil {
		return importPath[:at[0]] + importPath[at[3]:]
	}
	return importPath
}
