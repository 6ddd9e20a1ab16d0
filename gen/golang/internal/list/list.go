package list

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/gen/golang/internal/render"
	"github.com/sdkloom/sdkloom/internal/guard/gosource"
)

// API lists the SDK of a plan that was made for listing. If the SDK has overlays, overlaid holds all its files.
func API(p *plan.Plan, overlaid []gen.File) (*api.Listing, error) {
	listing := &api.Listing{
		Version: p.Package.Version, ImportPath: p.Paths.ImportBase, Runtime: string(p.Target.Runtime),
		Packages: listPackages(p), Facts: p.Facts(), Pins: p.Pins(),
	}
	if p.Paths.RootDir != "" {
		listing.ImportPath = path.Dir(listing.ImportPath)
	}
	// What has no view is listed from its text: overlays, which may replace any file, and public utilities.
	switch {
	case overlaid != nil:
		packages, err := Files(overlaid, listing.ImportPath)
		copyOrigins(packages, listing.Packages)
		listing.Packages = packages
		return listing, err
	case p.Paths.UtilitiesDir != plan.InternalDir:
		utilities, err := Files(slices.DeleteFunc(render.RuntimeFiles(p), func(file gen.File) bool {
			return path.Dir(file.Path) != path.Join(p.Paths.RootDir, p.Paths.UtilitiesDir)
		}), listing.ImportPath)
		listing.Packages = append(listing.Packages, utilities...)
		return listing, err
	}
	return listing, nil
}

func listPackages(p *plan.Plan) (packages []*api.Package) {
	files := slices.DeleteFunc(p.Files(), func(f plan.File) bool { return f.Content == plan.Registrations })
	for len(files) > 0 {
		first, count, size := files[0], 0, 0
		for ; count < len(files) && files[count].Home == first.Home && files[count].Edition == first.Edition; count++ {
			for _, d := range files[count].Decls {
				size += symbolCount(d)
			}
		}
		pkg := &api.Package{
			Path: path.Join(".", p.Paths.RootDir, first.Edition.Dir, first.Home.Dir), Name: first.Home.Name,
			Imports: map[string]string{}, Symbols: make([]api.Symbol, 0, size),
		}
		for _, f := range files[:count] {
			listFile(p, pkg, f)
		}
		packages, files = append(packages, pkg), files[count:]
	}
	return packages
}

// symbolCount is a close guess, which saves growing a slice of many megabytes.
func symbolCount(d *plan.Decl) int {
	count := 8 + 15*len(d.Variants) + len(d.Constants)
	for _, r := range d.Structs {
		count += 3 * len(r.Fields)
	}
	return count
}

// Files lists Go files from their text.
func Files(files []gen.File, importPath string) ([]*api.Package, error) {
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
