package golang

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/guard/gosource"
	"github.com/sdkloom/sdkloom/schema"
)

// List returns the API of the SDK that [Flavor.Plan] would write, which is the same with and
// without Split. The listing is nil if, and only if, the diagnostics hold an error.
func (f Flavor) List(pkg *schema.Package, only *gen.Selection) (*api.Listing, schema.Diagnostics) {
	f.Split = true // so that the pins say which modules have parts, should the SDK be split
	p := f.plan(pkg)
	p.checkRuntime(only)
	overlays, diagnostics := readOverlays(f.Overlays, p.overlayHosts())
	if diagnostics = append(diagnostics, p.diagnostics...); diagnostics.HasErrors() {
		return nil, diagnostics.Sorted()
	}
	listing := &api.Listing{Version: pkg.Version, ImportPath: p.paths.importBase, Pins: p.pins(), Runtime: string(p.target.Runtime)}
	if p.paths.rootDir != "" {
		listing.ImportPath = path.Dir(listing.ImportPath)
	}
	p.seeThroughLayout()
	p.comments.off = true
	listing.Facts, listing.Packages = p.facts(only), p.listPackages(only)

	// What has no view is listed from its text: overlays, which may replace any file, and public utilities.
	var err error
	if len(overlays) > 0 {
		planned := listing.Packages
		listing.Packages, err = listFiles(layOver(p.files(only), overlays, &diagnostics), listing.ImportPath)
		copyOrigins(listing.Packages, planned)
	} else if p.paths.utilitiesDir != internalDir {
		var utilities []*api.Package
		utilities, err = listFiles(slices.DeleteFunc(p.runtimeFiles(only), func(file gen.File) bool {
			return path.Dir(file.Path) != path.Join(p.paths.rootDir, p.paths.utilitiesDir)
		}), listing.ImportPath)
		listing.Packages = append(listing.Packages, utilities...)
	}
	if err != nil {
		diagnostics.Errorf(schema.Pos{}, "%v", err)
	}
	if diagnostics.HasErrors() {
		return nil, diagnostics.Sorted()
	}
	return listing, diagnostics.Sorted()
}

// seeThroughLayout puts each declaration back in its module's own package, where programs find it.
// The plan may then have import cycles, so it is good only for listing.
func (p *plan) seeThroughLayout() {
	p.packages = nil
	for _, m := range p.modules {
		p.packages = append(p.packages, m.front)
		m.front.decls, m.front.aliases, m.front.aliased = m.decls, nil, nil
		for _, d := range m.decls {
			d.home, d.prefix = m.front, ""
		}
	}
}

func (p *plan) listPackages(only *gen.Selection) (packages []*api.Package) {
	files := slices.DeleteFunc(p.goFiles(only), func(f goFile) bool { return f.registry })
	for len(files) > 0 {
		first, count, size := files[0], 0, 0
		for ; count < len(files) && files[count].home == first.home && files[count].edition == first.edition; count++ {
			for _, d := range files[count].decls {
				size += d.symbolCount()
			}
		}
		pkg := &api.Package{
			Path: path.Join(".", p.paths.rootDir, first.edition.dir, first.home.dir), Name: first.home.name,
			Imports: map[string]string{}, Symbols: make([]api.Symbol, 0, size),
		}
		for _, f := range files[:count] {
			p.listFile(pkg, f)
		}
		packages, files = append(packages, pkg), files[count:]
	}
	return packages
}

// symbolCount is a close guess, which saves growing a slice of many megabytes.
func (d *decl) symbolCount() int {
	count := 8 + 15*len(d.variants) + len(d.constants)
	for _, r := range d.namedRecords {
		count += 3 * len(r.fields)
	}
	return count
}

func listFiles(files []gen.File, importPath string) ([]*api.Package, error) {
	tree := fstest.MapFS{}
	for _, file := range files {
		if strings.HasSuffix(file.Path, ".go") {
			data, err := file.Render(nil)
			if err != nil {
				return nil, err
			}
			tree[file.Path] = &fstest.MapFile{Data: data}
		}
	}
	listing, err := gosource.Tree{Files: tree, ImportPath: importPath}.List()
	return cmp.Or(listing, &api.Listing{}).Packages, err
}

func copyOrigins(to, from []*api.Package) {
	origins := map[[3]string]*api.Origin{}
	for _, pkg := range from {
		for _, symbol := range pkg.Symbols {
			origins[[3]string{pkg.Path, symbol.Owner, symbol.Name}] = symbol.Origin
		}
	}
	for _, pkg := range to {
		for i, symbol := range pkg.Symbols {
			pkg.Symbols[i].Origin = origins[[3]string{pkg.Path, symbol.Owner, symbol.Name}]
		}
	}
}
