package internal

import "github.com/blang/semver"

// SdkVersion is the version of the provider's plugin, for an SDK that does not state one.
var SdkVersion semver.Version
