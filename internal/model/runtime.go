package model

import (
	"fmt"
	"strings"

	"golang.org/x/mod/semver"
)

// OldestRuntime is the oldest version of Pulumi's runtime that SDKs can be written for.
const OldestRuntime = "3.142.0"

// Runtime is the oldest version of Pulumi's runtime that an SDK must work with, such as "3.142.0".
// The empty one sets no limit, and so has every feature.
type Runtime string

// ParseRuntime reads a version as a user gives it. A leading "v" is allowed, and "3.200" is 3.200.0.
func ParseRuntime(text string) (Runtime, error) {
	if text == "" {
		return "", nil
	}
	version := semver.Canonical("v" + strings.TrimPrefix(text, "v"))
	runtime := Runtime(strings.TrimPrefix(version, "v"))
	switch {
	case semver.Major(version) != "v3":
		return "", fmt.Errorf("%q is not a version of Pulumi's runtime, such as %s", text, OldestRuntime)
	case runtime.Before(OldestRuntime):
		return "", fmt.Errorf("Pulumi's runtime %s is too old: the oldest that is supported is %s", runtime, OldestRuntime) //nolint:staticcheck // Pulumi is a name.
	}
	return runtime, nil
}

// Before reports whether r is older than a version.
func (r Runtime) Before(version string) bool {
	return r != "" && semver.Compare("v"+string(r), "v"+version) < 0
}
