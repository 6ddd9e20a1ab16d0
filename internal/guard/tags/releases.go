package tags

import (
	"cmp"
	"context"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// Tag names a full release.
type Tag struct {
	Name    string
	Version guard.Version
	Date    string // YYYY-MM-DD, in UTC
}

// Release holds the tags of one version, such as "v1.1.0" and "sdk/v1.1.0", which may be on different commits.
type Release []Tag

// Version is that of all the release's tags.
func (r Release) Version() guard.Version { return r[0].Version }

// For returns the tags in the order in which they speak for a path: that of the innermost Go module
// around it, then the one of the whole repository, then those of other folders.
func (r Release) For(within string) []Tag {
	closeness := func(tag Tag) int {
		if !tag.Covers(within) {
			return 0
		}
		return 1 + strings.Count(tag.Name, "/")
	}
	return slices.SortedStableFunc(slices.Values(r), func(a, b Tag) int { return cmp.Compare(closeness(b), closeness(a)) })
}

// Folder returns "sdk" for "sdk/v1.1.0", and "." for "v1.1.0".
func (t Tag) Folder() string { return path.Dir(t.Name) }

// Covers reports whether a path lies in the tag's folder.
func (t Tag) Covers(within string) bool {
	return t.Folder() == "." || strings.HasPrefix(within+"/", t.Folder()+"/")
}

// A version starts at the first number that has a dot, so that "v1.2.3.4" is not read as 2.3.4.
var versionInTag = regexp.MustCompile(`[0-9]+\..*`)

func versionOf(name string) (guard.Version, error) {
	return guard.ParseVersion(versionInTag.FindString(path.Base(name)))
}

// Releases returns the full releases whose tags match a pattern of "git tag --list", lowest first,
// and the names of the matching tags that end in no version.
func (r Repository) Releases(ctx context.Context, pattern string) (releases []Release, unversioned []string, err error) {
	out, err := r.git(ctx, "tag", "--list", "--no-column", "--sort=refname", "--format=%(refname:strip=2) %(creatordate:unix)", "--", pattern)
	if err != nil {
		return nil, nil, err
	}
	byVersion := map[guard.Version]Release{}
	for line := range strings.Lines(out) {
		name, created, _ := strings.Cut(strings.TrimSpace(line), " ")
		seconds, _ := strconv.ParseInt(created, 10, 64)
		if version, err := versionOf(name); err != nil {
			unversioned = append(unversioned, name)
		} else if version.IsFull() {
			byVersion[version] = append(byVersion[version], Tag{name, version, time.Unix(seconds, 0).UTC().Format(time.DateOnly)})
		}
	}
	for _, release := range byVersion {
		releases = append(releases, release)
	}
	slices.SortFunc(releases, func(a, b Release) int { return a.Version().Compare(b.Version()) })
	return releases, unversioned, nil
}
