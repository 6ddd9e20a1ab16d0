package gen

import (
	"bytes"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// reservedPrefix starts the names of manifests and stages.
	reservedPrefix = ".sdkloom."
	manifestSuffix = ".manifest"
	manifestFormat = "1"
)

// manifest maps the path of each file that an SDK owns to whether it was written with the [Header].
// It holds no hash and no version, so that it changes only when a file comes or goes.
type manifest map[string]bool

func manifestName(target Target) string {
	return reservedPrefix + url.QueryEscape(target.Flavor) + "." + url.QueryEscape(target.Package) + manifestSuffix
}

func isManifestName(name string) bool {
	return strings.HasPrefix(name, reservedPrefix) && strings.HasSuffix(name, manifestSuffix)
}

// add lists a file. One that may be on disk with or without the header is listed as without.
func (m manifest) add(name string, marked bool) {
	was, listed := m[name]
	m[name] = marked && (was || !listed)
}

func (m manifest) merge(other manifest) {
	for name, marked := range other {
		m.add(name, marked)
	}
}

func (m manifest) encode() []byte {
	text := []byte("# " + Header + "\n# Commit this list: only the files in it are ever replaced or removed.\nformat " + manifestFormat + "\n")
	for _, name := range slices.Sorted(maps.Keys(m)) {
		if !m[name] {
			text = append(text, "un"...)
		}
		text = append(append(append(text, "marked "...), name...), '\n')
	}
	return text
}

// decodeManifest reads the manifest that is shown to the user as name.
// Of a merge conflict it takes both sides, since the files of either may be on disk.
func decodeManifest(name string, data []byte) (manifest, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	m, versioned := manifest{}, false
	for i, line := range strings.Split(string(data), "\n") {
		line = strings.TrimSpace(line)
		word, rest, _ := strings.Cut(line, " ")
		var problem string
		switch {
		case line == "" || line[0] == '#' || isConflictMarker(word):
		case word == "format" && rest == manifestFormat:
			versioned = true
		case word == "format":
			return nil, fmt.Errorf("%s:%d: the manifest has format %.20q, and this sdkloom reads format %s; upgrade sdkloom",
				name, i+1, rest, manifestFormat)
		case !versioned:
			problem = `expected "format ` + manifestFormat + `"`
		case word != "marked" && word != "unmarked":
			problem = `expected "marked PATH" or "unmarked PATH"`
		case !validPath(rest):
			problem = fmt.Sprintf("%.200q is not a plain path below the output folder", rest)
		default:
			m.add(rest, word == "marked")
		}
		if problem != "" {
			return nil, fmt.Errorf("%s:%d: the manifest is damaged: %s; restore it from version control", name, i+1, problem)
		}
	}
	// An empty manifest is what a power cut leaves, and counts as lost.
	if !versioned && len(data) > 0 {
		return nil, fmt.Errorf(`%s:1: the manifest is damaged: it has no "format" line; restore it from version control`, name)
	}
	return m, nil
}

func isConflictMarker(word string) bool {
	return len(word) >= 7 && strings.ContainsAny(word[:1], "<|=>") && strings.Trim(word, word[:1]) == ""
}

// headerWindow leaves room for a licence or a build constraint above the header.
const headerWindow = 2048

func hasHeader(content []byte) bool {
	return bytes.Contains(content[:min(len(content), headerWindow)], []byte(Header))
}

// sameText reports whether a file on disk holds the wanted content, in a checkout with either line end.
func sameText(onDisk, want []byte) bool {
	if len(onDisk) <= len(want) || bytes.IndexByte(onDisk, '\r') < 0 {
		return bytes.Equal(onDisk, want)
	}
	return bytes.Equal(bytes.ReplaceAll(onDisk, []byte("\r\n"), []byte("\n")), want)
}
