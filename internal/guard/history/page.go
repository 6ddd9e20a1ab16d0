package history

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/dialect"
	"github.com/sdkloom/sdkloom/internal/guard/report"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// page is what page.html shows.
type page struct {
	Title, PackageName, LanguageTitle string
	// Unrecorded tells of the releases that are left out.
	Unrecorded string
	Chart      chart
	Sections   []section
	Style      template.CSS
	Script     template.JS
}

// section is one release. That of a pre-release has its changes since the full release before it.
type section struct {
	Release
	IsPreview bool
	Since     string
}

// maxOpen is the most symbols that a release shows unasked.
const maxOpen = 100

func (s section) StartsOpen() bool { return !s.IsPreview && s.Added <= maxOpen && s.Removed <= maxOpen }

// HTML prints one page that needs no other file.
func (h *History) HTML(out io.Writer) error {
	parsed, err := template.New("").Parse(pageTemplate)
	if err != nil {
		return err
	}
	p := page{
		Title: h.Title(), PackageName: h.packageName, LanguageTitle: dialect.Of(h.Language).Title, Chart: newChart(h.Releases),
		Style: template.CSS(style), Script: template.JS(script),
	}
	if h.unrecorded > 0 {
		p.Unrecorded = fmt.Sprintf("Leaves out %s recorded without %s.", report.Count(h.unrecorded, "release"), p.LanguageTitle)
	}
	for _, release := range h.Releases {
		if guard.Version(release.Version).IsFull() {
			p.Sections = append(p.Sections, section{Release: release})
		} else {
			p.Sections = append(p.Sections, section{Release: *release.preview, IsPreview: true, Since: release.since})
		}
	}
	return parsed.Execute(out, p)
}
