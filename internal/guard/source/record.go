package source

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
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
	r.purpose = recording
	in, err := r.open(source)
	if err != nil {
		return err
	}
	list := func(reader Reader) (*api.Listing, error) { return reader.list(ctx, in) }
	listing, err := list(r.Reader)
	if err != nil {
		return err
	}
	if listing.Version == "" {
		return fmt.Errorf("%s has no version; give one with --version", source)
	}
	listing.Date = cmp.Or(date, listing.Date, time.Now().UTC().Format(time.DateOnly))
	if err := r.write(listing, date, list); err != nil {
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

// write records a listing. A date, if given, holds even for a release that was recorded from its source before.
func (r Recorder) write(listing *api.Listing, date string, list lister) error {
	version, err := guard.ParseVersion(listing.Version)
	if err != nil {
		return err
	}
	if r.Records.Has(version) && !r.Force {
		return fmt.Errorf("%s is already recorded in %s; give --force to replace it", version, r.Records.Path(version))
	}
	if r.Records.Has(version) && listing.Language == guard.Go && !isPublished(listing) {
		// A record that cannot be read has nothing to keep, and --force is how to replace it.
		if recorded, err := r.Records.Read(version, guard.Go, nil); err == nil && isPublished(recorded) {
			listing = r.pinPublished(recorded, listing, list)
			listing.Date = cmp.Or(date, listing.Date)
		}
	}
	if err := r.Records.Write(listing); err != nil {
		return err
	}
	r.Recorded(version, listing)
	return nil
}
