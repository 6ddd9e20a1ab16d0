package crossplane

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/tf/tfview"
)

// pascal spells any name as an exported ASCII identifier without underscores.
func pascal(name string) string {
	var out strings.Builder
	for word := range strings.SplitSeq(tfview.Snake(name), "_") {
		out.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return out.String()
}

// plainKey matches the keys that mean the same in a struct tag, in YAML and in a JSONPath.
var plainKey = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_-]*$`)

// manifestKey spells a Terraform name as a key of a manifest.
func manifestKey(name string, camelCase bool) string {
	switch {
	case camelCase:
		name = pascal(name)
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

// scope is a set of names that must differ.
type scope map[string]bool

// claim numbers a name until none of its forms is taken, and takes them all.
func (s scope) claim(name string, forms func(name string) []string) string {
	for n, candidate := 2, name; ; n, candidate = n+1, name+strconv.Itoa(n) {
		if all := forms(candidate); !slices.ContainsFunc(all, func(form string) bool { return s[form] }) {
			for _, form := range all {
				s[form] = true
			}
			return candidate
		}
	}
}

func itself(name string) []string { return []string{name} }
