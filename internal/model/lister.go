package model

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// Lister collects the symbols of a language other than Go. [api.Symbol] says what their fields hold.
type Lister struct {
	listing  *api.Listing
	packages map[string]*api.Package
	// pkg and decl are those of the last call of Enter.
	pkg    *api.Package
	decl   *Decl
	origin *api.Origin
}

// NewLister starts the listing of an SDK that programs install and import by a name.
func (s *SDK) NewLister(name string, pins []api.Pin) *Lister {
	return &Lister{packages: map[string]*api.Package{}, listing: &api.Listing{
		Language: s.options.Language.inRecords(), Version: s.Package.Version, ImportPath: name,
		Runtime: string(s.Target.Runtime), Facts: s.Facts(), Pins: pins,
	}}
}

// Listing returns what has been collected.
func (l *Lister) Listing() *api.Listing { return l.listing }

// Enter says that the next symbols come from d, and are in the module at a dotted path, which is empty for the root.
// It returns that module.
func (l *Lister) Enter(module string, d *Decl) *api.Package {
	if l.pkg = l.packages[module]; l.pkg == nil {
		path := cmp.Or(strings.ReplaceAll(module, ".", "/"), ".")
		l.pkg = &api.Package{Path: path, Name: path, Imports: map[string]string{}}
		l.packages[module], l.listing.Packages = l.pkg, append(l.listing.Packages, l.pkg)
	}
	l.From(d)
	return l.pkg
}

// From is like [Lister.Enter], and stays in the module.
func (l *Lister) From(d *Decl) { l.decl, l.origin = d, new(d.Origin("")) }

// Add adds a symbol of the declaration as a whole.
func (l *Lister) Add(symbol api.Symbol) {
	// Append would grow a long slice by a quarter at a time, and so copy it many times over.
	if symbols := l.pkg.Symbols; len(symbols) == cap(symbols) {
		l.pkg.Symbols = slices.Grow(symbols, 2*len(symbols))
	}
	symbol.Origin = l.origin
	l.pkg.Symbols = append(l.pkg.Symbols, symbol)
}

// AddFor adds a symbol of one of the declaration's properties, or with "" of the declaration as a whole.
func (l *Lister) AddFor(property string, symbol api.Symbol) {
	if l.Add(symbol); property != "" {
		l.pkg.Symbols[len(l.pkg.Symbols)-1].Origin = new(l.decl.Origin(property))
	}
}

// AddMembers adds the values of the declaration, which is an enum, under their names.
func (l *Lister) AddMembers(enum string, names []string) {
	for i, value := range l.decl.Enum.Values {
		member := api.Symbol{Kind: api.Const, Owner: enum, Name: names[i], Value: typetext.Constant(value.Value)}
		l.AddFor(l.decl.OriginOfValue(value).Property, member)
	}
}

// Position returns the Value of the positional parameter at an index.
func Position(index int) string { return strconv.Itoa(index + 1) }
