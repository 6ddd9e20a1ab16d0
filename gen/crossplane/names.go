package crossplane

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/tf/tfview"
)

// plainKey matches the keys that mean the same in a struct tag, in YAML and in a JSONPath.
var plainKey = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_-]*$`)

// manifestKey spells a Terraform name as a key of a manifest.
func manifestKey(name string, camelCase bool) string {
	switch {
	case camelCase:
		name = tfview.Pascal(name)
		return strings.ToLower(name[:1]) + name[1:]
	case plainKey.MatchString(name):
		return name
	}
	return tfview.Snake(name)
}

// shorten cuts a name to limit bytes. A digest of the whole name keeps apart those that start alike.
func shorten(name string, limit int) string {
	if len(name) <= limit {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	digest := fmt.Sprintf("%x", sum[:3])
	return name[:limit-len(digest)] + digest
}

// plural returns the plural of a kind in lower case. It names CRDs, so its rules must never change.
func plural(singular string) string {
	endsIn := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(singular, suffix) })
	}
	switch {
	case endsIn("ss", "us", "ias", "x", "z", "ch", "sh"):
		return singular + "es"
	case endsIn("s"):
		return singular
	case endsIn("y") && !endsIn("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(singular, "y") + "ies"
	}
	return singular + "s"
}

// newScope returns a set of names that must differ.
func newScope(reserved ...string) *naming.Scope {
	return naming.NewScope(reserved...).WithStyle(naming.Numbered)
}
