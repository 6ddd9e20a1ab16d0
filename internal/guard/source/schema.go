package source

import (
	"cmp"

	"github.com/sdkloom/sdkloom"
	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/schema"
)

func (r Reader) listSchema(name string, data []byte) (*api.Listing, error) {
	pkg, diagnostics := sdkloom.Load(name, data, r.LoadOptions)
	if r.Report(diagnostics); pkg == nil {
		return nil, ErrReported
	}
	only, err := gen.Select(pkg, r.Only)
	if err != nil {
		return nil, err
	}
	settings := r.Settings
	if r.Records != nil {
		if settings.Pins, err = r.pins(pkg); err != nil {
			return nil, err
		}
	}
	var recorded record.Runtime
	if settings.Runtime == "" {
		if recorded, err = r.recordedRuntime(pkg); err != nil {
			return nil, err
		}
		settings.Runtime = recorded.Version
	}

	listing, diagnostics := r.Flavor.List(pkg, only, settings)
	if r.Report(diagnostics.Sorted()); listing != nil {
		listing.Runtime = settings.Runtime
		return listing, nil
	}
	// The errors may be about a runtime that the user did not name.
	if settings.Runtime = ""; recorded.Version != "" {
		if unlimited, _ := r.Flavor.List(pkg, only, settings); unlimited != nil {
			r.warnf("the runtime %s is the one that %s was made with; give a newer one with --runtime", recorded.Version, recorded.Path)
		}
	}
	return nil, ErrReported
}

// recordedRuntime returns the runtime that holds for a schema without --runtime.
func (r Reader) recordedRuntime(pkg *schema.Package) (record.Runtime, error) {
	if r.Records == nil {
		return r.comparedWith, nil
	}
	version, err := resolve(r.Records, pkg, r.Settings.ImportPath)
	if err != nil {
		return record.Runtime{}, err
	}
	runtime, err := r.Records.Runtime(version)
	return cmp.Or(runtime, r.comparedWith), err
}
