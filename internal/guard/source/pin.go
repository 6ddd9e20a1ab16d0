package source

import (
	"cmp"
	"slices"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/schema"
)

// Pins returns the recorded choices that a flavor must keep at the package's version.
// ImportPath is as in [Settings].
func Pins(records *record.Store, flavor Flavor, pkg *schema.Package, importPath string) (_ []api.Pin, warnings schema.Diagnostics, _ error) {
	reader := Reader{Records: records, Settings: Settings{ImportPath: importPath}, purpose: generating}
	reader.Report = func(more schema.Diagnostics) { warnings = append(warnings, more...) }
	pins, err := reader.pins(pkg, flavor.Language())
	return pins, warnings, err
}

func (r Reader) pins(pkg *schema.Package, language string) ([]api.Pin, error) {
	version, err := resolve(r.Records, pkg, r.Settings.ImportPath)
	if err != nil {
		return nil, err
	}
	pins, err := r.Records.Pins(version, language)
	if err != nil {
		return nil, err
	}
	// To record a release again is the remedy that the warning names. A comparison has its own warning for a missing language.
	isBeingPinned := (r.purpose == recording || r.purpose == recordingTags) && r.Records.Has(version)
	if pins.Warning != "" && !isBeingPinned && (!pins.LacksLanguage || r.purpose == generating) {
		r.warnf("%s", pins.Warning)
	}
	// A walk through the tags is bound to meet new major versions and old releases.
	if unused := r.Records.Unused(version); unused != "" && r.purpose != recordingTags {
		r.warnf("%s", unused)
	}
	returning, err := returningPins(r.Records, language, pkg, pins)
	return slices.Concat(returning, pins.Kept), err
}

// resolve gives every language the same version, so Go's import path speaks for a schema that has none.
func resolve(records *record.Store, pkg *schema.Package, importPath string) (guard.Version, error) {
	return records.Resolve(pkg.Version, cmp.Or(importPath, pkg.Go.ImportBasePath))
}
