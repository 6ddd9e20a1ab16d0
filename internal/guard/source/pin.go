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
	version, err := resolve(records, pkg, importPath)
	if err != nil {
		return nil, nil, err
	}
	pins, err := records.Pins(version, flavor.Language())
	if err != nil {
		return nil, nil, err
	}
	if pins.Warning != "" {
		warnings.Warnf(schema.Pos{}, "%s", pins.Warning)
	}

	// A token that returns gets its old names, unless those have been released for something else since.
	// Only planning can tell, and it is rare enough to plan twice more for.
	if returning := declaredIn(pkg, pins.Spare); len(returning) > 0 {
		all := slices.Concat(returning, pins.Kept)
		if slices.Equal(choices(flavor, pkg, all, pins.Kept), choices(flavor, pkg, pins.Kept, pins.Kept)) {
			return all, warnings, nil
		}
	}
	return pins.Kept, warnings, nil
}

// resolve gives every language the same version, so Go's import path speaks for a schema that has none.
func resolve(records *record.Store, pkg *schema.Package, importPath string) (guard.Version, error) {
	return records.Resolve(pkg.Version, cmp.Or(importPath, pkg.Go.ImportBasePath))
}

// declarations is a set.
type declarations map[api.Origin]bool

func (d declarations) add(kind, token string) { d[api.Origin{Kind: kind, Token: token}] = true }

// keep drops the pins of all other declarations, in place.
func (d declarations) keep(pins []api.Pin) []api.Pin {
	return slices.DeleteFunc(pins, func(pin api.Pin) bool { return !d[api.Origin{Kind: pin.Kind, Token: pin.Token}] })
}

func declaredIn(pkg *schema.Package, pins []api.Pin) []api.Pin {
	if len(pins) == 0 {
		return nil
	}
	declared := declarations{}
	for _, resource := range pkg.Resources {
		declared.add("resource", resource.Token)
	}
	for _, function := range pkg.Functions {
		declared.add("function", function.Token)
	}
	for _, object := range pkg.Objects {
		declared.add("type", object.Token)
	}
	for _, enum := range pkg.Enums {
		declared.add("type", enum.Token)
	}
	for _, variable := range pkg.Config {
		declared.add("config", variable.Name)
	}
	return declared.keep(pins)
}

// choices returns what a plan with the given pins chooses for the tokens that have released ones.
func choices(flavor Flavor, pkg *schema.Package, given, released []api.Pin) []api.Pin {
	listing, _ := flavor.List(pkg, nil, Settings{Pins: given})
	if listing == nil {
		return nil // The caller's own plan reports the errors.
	}
	pinned := declarations{}
	for _, pin := range released {
		pinned.add(pin.Kind, pin.Token)
	}
	return pinned.keep(listing.Pins)
}
