package render

import (
	"encoding/base64"

	"github.com/sdkloom/sdkloom/gen/typescript/internal/plan"
	"github.com/sdkloom/sdkloom/gen/typescript/internal/support"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

// renderUtilities writes the support code, and after it the registration of a parameterized package.
func renderUtilities(s *plan.Plan, dst []byte) ([]byte, error) {
	view := newViewer(s, plan.UtilitiesFile).utilities()
	dst, err := support.Append(append(dst, Header+"\n"...), support.SDK{DownloadURL: view.DownloadURL, Parameterized: view.Registration != nil})
	if err != nil {
		return nil, err
	}
	return templateSet.Append(dst, "utilities.tmpl", view)
}

type utilitiesView struct {
	DownloadURL string
	// Registration is what the engine is told of a parameterized package.
	Registration []entry
}

// utilities builds utilities.ts, whose functions have the names that overlays know.
func (f *viewer) utilities() *utilitiesView {
	view := &utilitiesView{}
	plugin := f.Plugin
	if plugin.Server != "" {
		view.DownloadURL = tssyntax.Quote(plugin.Server)
	}
	if parameter := plugin.Parameter(); parameter != nil {
		view.Registration = []entry{
			{"baseProviderName", tssyntax.Quote(plugin.Name)},
			{"baseProviderVersion", tssyntax.Quote(plugin.Version)},
			{"baseProviderDownloadUrl", tssyntax.Quote(plugin.Server)},
			{"packageName", tssyntax.Quote(parameter.Name)},
			{"packageVersion", tssyntax.Quote(parameter.Version)},
			{"base64Parameter", tssyntax.Quote(base64.StdEncoding.EncodeToString(parameter.Value))},
		}
	}
	if plugin.Extension != nil {
		view.Registration = append(view.Registration, entry{"extension", "true"})
	}
	return view
}
