package history

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/dialect"
	"github.com/sdkloom/sdkloom/internal/guard/report"
)

// Day returns the date as pkg.go.dev writes it.
func (r Release) Day() string {
	date, _ := time.Parse(time.DateOnly, r.Date) // A record with any other date is refused.
	return date.Format("Jan 2, 2006")
}

// Text prints the layout of pkg.go.dev, with "-" for what was removed.
func (h *History) Text(out io.Writer) {
	marks := map[string]string{guard.Added: "+ ", guard.Removed: "- "}
	for _, release := range h.Releases {
		fmt.Fprintf(out, "%s  %s\n", release.Version, release.Day())
		for _, entry := range release.Entries {
			fmt.Fprintln(out, "  "+marks[entry.Change]+entry.Synopsis)
			for _, member := range entry.Members {
				fmt.Fprintln(out, "    "+marks[member.Change]+member.Synopsis)
			}
		}
	}
}

// Markdown prints a section for each release.
func (h *History) Markdown(out io.Writer) {
	verbs := map[string]string{guard.Added: "Added ", guard.Removed: "Removed "}
	if h.Language == guard.Go {
		fmt.Fprintf(out, "# API history of %s\n", report.Code(h.Title()))
	} else {
		fmt.Fprintf(out, "# %s API history of %s\n", dialect.Of(h.Language).Title, report.Code(h.Title()))
	}
	for _, release := range h.Releases {
		fmt.Fprintf(out, "\n## %s (%s)\n", release.Version, release.Day())
		for i, entry := range release.Entries {
			if i == 0 {
				fmt.Fprintln(out)
			}
			fmt.Fprintln(out, "- "+verbs[entry.Change]+report.Code(entry.Synopsis))
			for _, member := range entry.Members {
				fmt.Fprintln(out, "  - "+verbs[member.Change]+report.Code(member.Synopsis))
			}
		}
	}
}

// Title names the package.
func (h *History) Title() string { return cmp.Or(h.ImportPath, h.Package) }
