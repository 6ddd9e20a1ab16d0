package tags

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
)

// remoteTimeout keeps a remote that does not answer from holding up a build.
const remoteTimeout = 30 * time.Second

// CheckComplete returns an error if the clone may lack a release whose tag matches the pattern.
// It asks a remote for its tags only if the clone was told to fetch less than all of it.
func (r Repository) CheckComplete(ctx context.Context, pattern string) error {
	shallow, err := r.git(ctx, "rev-parse", "--is-shallow-repository")
	if err != nil {
		return err
	}
	if strings.TrimSpace(shallow) == "true" {
		return fmt.Errorf("%s is a shallow clone, so it may lack releases; fetch the rest with \"git fetch --unshallow --tags\", "+
			"or give actions/checkout \"fetch-depth: 0\"", r)
	}
	remotes, err := r.git(ctx, "remote")
	if err != nil {
		return err
	}
	for remote := range strings.FieldsSeq(remotes) {
		if limit := r.limitOf(ctx, remote); limit != (fetchLimit{}) {
			if err := r.checkAgainst(ctx, remote, limit, pattern); err != nil {
				return err
			}
		}
	}
	return nil
}

// fetchLimit is a setting that makes "git fetch" leave out tags, and the command that lifts it.
type fetchLimit struct{ what, lift string }

func (r Repository) limitOf(ctx context.Context, remote string) fetchLimit {
	setting := func(key string) string {
		value, _ := r.git(ctx, "config", "--get-all", "remote."+remote+"."+key) // It fails for a key that is not set.
		return strings.TrimSpace(value)
	}
	switch refspecs := setting("fetch"); {
	case strings.Contains(refspecs, "refs/tags/*:"), strings.Contains(refspecs, "refs/*:"):
	case setting("tagOpt") == "--no-tags":
		return fetchLimit{"no tags", "git config --unset remote." + remote + ".tagOpt"}
	case refspecs != "" && !strings.Contains(refspecs, "refs/heads/*:") && setting("tagOpt") != "--tags":
		return fetchLimit{"only some branches", "git config remote." + remote + ".tagOpt --tags"}
	}
	return fetchLimit{}
}

func (r Repository) checkAgainst(ctx context.Context, remote string, limit fetchLimit, pattern string) error {
	local, err := r.git(ctx, "tag", "--list", "--no-column")
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, remoteTimeout)
	defer cancel()
	listed, err := r.git(ctx, "ls-remote", "--tags", "--refs", "--", remote, "refs/tags/"+pattern)
	if err != nil {
		return fmt.Errorf("%s fetches %s from %s, so it may lack releases; run \"git fetch --tags %[3]s\", then \"%s\" so that %[3]s need not be asked: %[5]w",
			r, limit.what, remote, limit.lift, err)
	}
	var missing []string
	fetched := strings.Fields(local)
	for line := range strings.Lines(listed) {
		_, name, _ := strings.Cut(strings.TrimSpace(line), "\trefs/tags/")
		if version, err := versionOf(name); err == nil && version.IsFull() && !slices.Contains(fetched, name) {
			missing = append(missing, name)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("%s lacks %d of the release tags of %s, such as %s; fetch the rest with \"git fetch --tags %[3]s\"", r, len(missing), remote, missing[0])
	}
	return nil
}
