package source

import (
	"maps"
	"slices"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/schema"
)

// returningPins returns the pins of the schema's tokens that the latest release lacks and another has.
// Each gets all its old names back or, if one of them has been released for something else since, none.
func returningPins(records *record.Store, language string, pkg *schema.Package, pins record.Pins) (returning []api.Pin, _ error) {
	if len(pins.Absent) == 0 {
		return nil, nil
	}
	declared, byRelease := declarationsOf(pkg), map[guard.Version][]api.Origin{}
	for declaration, version := range pins.Absent {
		if declared[declaration] {
			byRelease[version] = append(byRelease[version], declaration)
		}
	}
	if len(byRelease) == 0 {
		return nil, nil
	}
	taken := map[packageSymbol]bool{}
	take := func(names []packageSymbol) {
		for _, name := range names {
			taken[name] = true
		}
	}
	if pins.From != "" {
		kept, err := records.Read(pins.From, language, nil)
		if err != nil {
			return nil, err
		}
		for _, names := range namesOf(kept) {
			take(names)
		}
	}
	// Of two tokens that had one name, the later keeps it.
	for _, version := range slices.Backward(slices.SortedFunc(maps.Keys(byRelease), guard.Version.Compare)) {
		release, err := records.Read(version, language, nil)
		if err != nil {
			return nil, err
		}
		names, keeps := namesOf(release), map[api.Origin]bool{}
		for _, declaration := range byRelease[version] {
			keeps[declaration] = !slices.ContainsFunc(names[declaration], func(name packageSymbol) bool { return taken[name] })
		}
		for _, pin := range release.Pins {
			if declaration := (api.Origin{Kind: pin.Kind, Token: pin.Token}); keeps[declaration] {
				returning = append(returning, pin)
				take(names[declaration])
			}
		}
	}
	return returning, nil
}

type packageSymbol struct{ path, name string }

// namesOf returns the package-level names of each declaration.
func namesOf(listing *api.Listing) map[api.Origin][]packageSymbol {
	names := map[api.Origin][]packageSymbol{}
	for _, pkg := range listing.Packages {
		for _, symbol := range pkg.Symbols {
			if symbol.Owner == "" && symbol.Origin != nil {
				declaration := api.Origin{Kind: symbol.Origin.Kind, Token: symbol.Origin.Token}
				names[declaration] = append(names[declaration], packageSymbol{pkg.Path, symbol.Name})
			}
		}
	}
	return names
}

func declarationsOf(pkg *schema.Package) map[api.Origin]bool {
	declared := map[api.Origin]bool{}
	add := func(kind, token string) { declared[api.Origin{Kind: kind, Token: token}] = true }
	for _, resource := range pkg.Resources {
		add("resource", resource.Token)
	}
	for _, function := range pkg.Functions {
		add("function", function.Token)
	}
	for _, object := range pkg.Objects {
		add("type", object.Token)
	}
	for _, enum := range pkg.Enums {
		add("type", enum.Token)
	}
	for _, variable := range pkg.Config {
		add("config", variable.Name)
	}
	return declared
}
