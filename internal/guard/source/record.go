package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/gosource"
	"github.com/sdkloom/sdkloom/internal/guard/report"
	"github.com/sdkloom/sdkloom/internal/guard/tags"
	"github.com/sdkloom/sdkloom/schema"
)

// Recorder writes the API of sources to its Records.
type Recorder struct {
	Reader
	// Force replaces releases that are already recorded.
	Force bool
	// Recorded is called after each record is written.
	Recorded func(guard.Version, *api.Listing)
}

// Record records a source as it is now. Without a date it takes the source's own, or else today's.
func (r Recorder) Record(ctx context.Context, source, date string) error {
	if _, err := time.Parse(time.DateOnly, date); date != "" && err != nil {
		return fmt.Errorf("--date: %q is not a date of the form YYYY-MM-DD", date)
	}
	listing, err := r.List(ctx, source)
	if err != nil {
		return err
	}
	if listing.Version == "" {
		return fmt.Errorf("%s has no version; give one with --version", source)
	}
	listing.Date = cmp.Or(date, listing.Date, time.Now().UTC().Format(time.DateOnly))
	if err := r.write(listing); err != nil {
		return err
	}
	if len(listing.Pins) == 0 {
		r.warnUnpinned()
	}
	return nil
}

func (r Reader) warnf(format string, args ...any) {
	var warning schema.Diagnostics
	warning.Warnf(schema.Pos{}, format, args...)
	r.Report(warning)
}

func (r Recorder) warnUnpinned() {
	r.warnf("a record of Go source pins no names; for a generated SDK, record the latest release from its schema")
}

func (r Recorder) write(listing *api.Listing) error {
	version, err := guard.ParseVersion(listing.Version)
	if err != nil {
		return err
	}
	if r.Records.Has(version) && !r.Force {
		return fmt.Errorf("%s is already recorded in %s; give --force to replace it", version, r.Records.Path(version))
	}
	if err := r.Records.Write(listing); err != nil {
		return err
	}
	r.Recorded(version, listing)
	return nil
}

// RecordTags records a file or folder of a git repository as it was at each release that is missing.
// It goes on after a release that it cannot list, so that one old fault does not hold up the rest.
func (r Recorder) RecordTags(ctx context.Context, source, pattern string) error {
	_, err := os.Stat(source)
	if isModule := err != nil && gosource.IsModule(source); isModule || source == "-" {
		return errors.New("with --tags, SOURCE is a schema or a folder in a git repository")
	}
	repo, within, err := tags.Locate(ctx, source)
	if err != nil {
		return err
	}
	releases, err := repo.Releases(ctx, pattern)
	if err != nil {
		return err
	}
	if len(releases) == 0 {
		return fmt.Errorf("no tag of %s matches %q and names a full release; a shallow clone may lack the tags", repo, pattern)
	}
	var failure error
	var last *api.Listing
	var lastTag tags.Tag
	absent, adopting := 0, len(r.Records.Versions()) == 0
	for _, tag := range releases {
		if r.Records.Has(tag.Version) && !r.Force {
			continue
		}
		listing, err := r.listAt(ctx, repo, tag, within)
		switch {
		case errors.Is(err, errAbsent) || errors.Is(err, gosource.ErrNoPackages):
			absent++
			r.warnf("skipped %s, which has no %s", tag.Name, within)
		case err != nil:
			var problem schema.Diagnostics
			problem.Errorf(schema.Pos{}, "cannot record %s: %v", tag.Name, err)
			r.Report(problem)
			failure = ErrReported
		default:
			listing.Date, last, lastTag = tag.Date, listing, tag
			if err := r.write(listing); err != nil {
				return err
			}
		}
	}
	if absent == len(releases) {
		return fmt.Errorf("no tag that matches %q has %s", pattern, within)
	}
	if last != nil && len(last.Pins) == 0 {
		r.warnUnpinned()
	} else if last != nil && adopting {
		r.warnIfPinsMatter(ctx, repo, lastTag, within, last)
	}
	return failure
}

// warnIfPinsMatter covers old releases that were generated without records, and so may have renamed things.
func (r Recorder) warnIfPinsMatter(ctx context.Context, repo tags.Repository, tag tags.Tag, within string, pinned *api.Listing) {
	unpinned := r.Reader
	unpinned.Records, unpinned.Report = nil, func(schema.Diagnostics) {}
	unpinned.Settings.Runtime = pinned.Runtime
	if published, err := unpinned.listAt(ctx, repo, tag, within); err == nil && report.Breaks(api.Compare(published, pinned)) {
		r.warnf("%s is recorded with names from earlier releases; if it was generated without --api, it was published with "+
			"others, so start again: record the tags from their Go source, then the latest from its schema with --force", tag.Name)
	}
}

var errAbsent = errors.New("not in this release")

// listAt lists a path as a tag has it. Overlays, overrides and external schemas come from the tag too.
func (r Reader) listAt(ctx context.Context, repo tags.Repository, tag tags.Tag, within string) (*api.Listing, error) {
	dir, err := os.MkdirTemp("", "sdkloom")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	paths := []string{within}
	for above := within; above != "."; above = path.Dir(above) {
		paths = append(paths, path.Join(path.Dir(above), "go.mod"))
	}
	err = repo.Extract(ctx, tag, dir, paths, func(name string) bool {
		describesTree := path.Base(name) == "go.mod" || path.Base(name) == pluginFile
		return name == within || strings.HasSuffix(name, ".go") || describesTree
	})
	if err != nil {
		return nil, err
	}
	for _, option := range []*string{&r.Settings.Overlays, &r.Overrides, &r.SchemasDir} {
		other, place, err := tags.Locate(ctx, *option)
		if isInRepo := err == nil && other == repo; *option != "" && isInRepo {
			if err := repo.Extract(ctx, tag, dir, []string{place}, func(string) bool { return true }); err != nil {
				return nil, err
			}
			if _, err := os.Stat(filepath.Join(dir, place)); err == nil {
				*option = filepath.Join(dir, place)
			} else if option == &r.Settings.Overlays {
				*option = "" // The release had none. Schemas and overrides may simply be untracked.
			}
		}
	}

	r.Version = tag.Version.Bare()
	name, extracted := tag.Name+":"+within, filepath.Join(dir, within)
	info, err := os.Stat(extracted)
	if err != nil {
		return nil, errAbsent
	}
	var listing *api.Listing
	if info.IsDir() {
		tree := gosource.Folder(extracted)
		tree.Name = name
		listing, err = r.listTree(tree)
	} else if data, readErr := os.ReadFile(extracted); readErr != nil {
		err = readErr
	} else {
		listing, err = r.list(ctx, fileInput(name, data))
	}
	if err != nil {
		return nil, err
	}
	listing.Version = r.Version
	return listing, nil
}
