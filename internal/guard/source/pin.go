package source

import (
	"cmp"
	"slices"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen/golang"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/schema"
)

// Pin gives a flavor the recorded names that the package's version must keep.
func Pin(records *record.Store, pkg *schema.Package, flavor *golang.Flavor) (warnings schema.Diagnostics, err error) {
	version, err := records.Resolve(pkg.Version, cmp.Or(flavor.ImportPath, pkg.Go.ImportBasePath))
	if err != nil {
		return nil, err
	}
	pins, err := records.Pins(version)
	if err != nil {
		return nil, err
	}
	if pins.Warning != "" {
		warnings.Warnf(schema.Pos{}, "%s", pins.Warning)
	}
	flavor.Pins = pins.Kept

	// A token that returns gets its old names, unless those have been released for something else since.
	// Only planning can tell, and it is rare enough to plan twice more for.
	if returning := declaredIn(pkg, pins.Spare); len(returning) > 0 {
		all := slices.Concat(returning, pins.Kept)
		if slices.Equal(choices(pkg, all, pins.Kept), choices(pkg, pins.Kept, pins.Kept)) {
			flavor.Pins = all
		}
	}
	return warnings, nil
}

func declaredIn(pkg *schema.Package, pins []api.Pin) []api.Pin {
	if len(pins) == 0 {
		return nil
	}
	declared := map[[2]string]bool{}
	for _, resource := range pkg.Resources {
		declared[[2]string{"resource", resource.Token}] = true
	}
	for _, function := range pkg.Functions {
		declared[[2]string{"function", function.Token}] = true
	}
	for _, object := range pkg.Objects {
		declared[[2]string{"type", object.Token}] = true
	}
	for _, enum := range pkg.Enums {
		declared[[2]string{"type", enum.Token}] = true
	}
	for _, variable := range pkg.Config {
		declared[[2]string{"config", variable.Name}] = true
	}
	return slices.DeleteFunc(pins, func(pin api.Pin) bool { return !declared[[2]string{pin.Kind, pin.Token}] })
}

// choices returns what a plan with the given pins chooses for the tokens that have released ones.
func choices(pkg *schema.Package, given, released []api.Pin) []api.Pin {
	listing, _ := golang.Flavor{Pins: given}.List(pkg, nil)
	if listing == nil {
		return nil // The caller's own plan reports the errors.
	}
	isReleased := map[[2]string]bool{}
	for _, pin := range released {
		isReleased[[2]string{pin.Kind, pin.Token}] = true
	}
	return slices.DeleteFunc(listing.Pins, func(pin api.Pin) bool { return !isReleased[[2]string{pin.Kind, pin.Token}] })
}
