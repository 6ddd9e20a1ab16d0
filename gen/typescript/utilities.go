package typescript

import (
	"encoding/base64"

	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

type utilitiesView struct {
	DownloadURL string
	// Registration is what the engine is told of a parameterized package.
	Registration []entry
}

// utilities builds utilities.ts, whose functions have the names that overlays know.
func (f *source) utilities() *utilitiesView {
	view := &utilitiesView{}
	if f.pkg.PluginDownloadURL != "" {
		view.DownloadURL = tssyntax.Quote(f.pkg.PluginDownloadURL)
	}
	if p := f.pkg.Parameterization; p != nil {
		view.Registration = []entry{
			{"baseProviderName", tssyntax.Quote(p.BaseName)},
			{"baseProviderVersion", tssyntax.Quote(p.BaseVersion)},
			{"baseProviderDownloadUrl", tssyntax.Quote(f.pkg.PluginDownloadURL)},
			{"packageName", tssyntax.Quote(f.pkg.Name)},
			{"packageVersion", tssyntax.Quote(f.pkg.Version)},
			{"base64Parameter", tssyntax.Quote(base64.StdEncoding.EncodeToString(p.Parameter))},
		}
		if p.Extension {
			view.Registration = append(view.Registration, entry{"extension", "true"})
		}
	}
	return view
}
