package golang

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	gomodule "golang.org/x/mod/module"

	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// sdkPaths says where an SDK is, on disk and to importers.
type sdkPaths struct {
	importBase string
	// rootDir is the root package's folder, relative to the output folder.
	rootDir  string
	rootName string
	// utilitiesDir is relative to rootDir.
	utilitiesDir string
	// goModule is set if the SDK comes with its own go.mod.
	goModule string
}

func (paths sdkPaths) utilitiesName() string { return gosyntax.Package(paths.utilitiesDir) }

// internalDir holds the helpers that keep generated code light. The utilities are there too, unless
// they are to be public: each further package costs the compiler about a second.
const internalDir = "internal"

func (p *plan) choosePaths(importPath string) {
	pkg, options := p.pkg, p.options
	standalone := pkg.SupportPack || pkg.Parameterization != nil
	given := cmp.Or(importPath, options.ImportBasePath)

	paths := sdkPaths{importBase: given, rootDir: path.Base(given), utilitiesDir: internalDir}
	if given == "" {
		paths.importBase = defaultImportBase(pkg, standalone)
		paths.rootDir = gosyntax.Folder(strings.ReplaceAll(pkg.Name, "-", ""))
	}
	paths.rootName = gosyntax.Package(cmp.Or(options.RootPackageName, paths.rootDir))
	switch {
	case standalone:
		paths.goModule = cmp.Or(options.ModulePath, path.Dir(paths.importBase))
		p.checkImportPath("module path", paths.goModule)
		if given == "" {
			paths.importBase = paths.goModule + "/" + paths.rootDir
		}
	case options.RootPackageName != "":
		paths.rootDir = ""
	case paths.rootDir != path.Base(paths.importBase):
		p.diagnostics.Warnf(pkg.Pos, "as with Pulumi's generator, the folder %s does not match the default import path %s; "+
			"set language.go.importBasePath, or pass --import-path", paths.rootDir, paths.importBase)
	}
	if name := options.InternalModuleName; name != "" && name != internalDir {
		paths.utilitiesDir = gosyntax.Folder(name)
		if p.isReservedDir(paths.utilitiesDir) {
			paths.utilitiesDir += "_"
		}
	}
	p.paths = paths

	p.checkImportPath("import path", paths.importBase)
	for _, dependency := range options.InternalDependencies {
		p.checkImportPath("internal dependency", dependency)
	}
}

func (p *plan) checkImportPath(what, importPath string) {
	err := gomodule.CheckImportPath(importPath)
	if err == nil && strings.Contains(importPath+"/", "/vendor/") {
		err = fmt.Errorf("%q: Go cannot import what is below a vendor folder", importPath)
	}
	if err != nil {
		p.diagnostics.Errorf(cmp.Or(p.options.Pos, p.pkg.Pos), "bad %s: %v", what, err)
	}
}

func defaultImportBase(pkg *schema.Package, standalone bool) string {
	name := gosyntax.Folder(pkg.Name)
	repository := "example.com/pulumi-" + name
	_, address, _ := strings.Cut(strings.TrimSuffix(pkg.Repository, "/"), "://")
	for _, candidate := range []string{"github.com/" + pkg.Namespace + "/pulumi-" + name, address} {
		if gomodule.CheckImportPath(candidate) == nil {
			repository = candidate
		}
	}
	major, _, _ := strings.Cut(pkg.Version, ".")
	if major == "" || major == "0" || major == "1" {
		return repository + "/sdk/go/" + name
	}
	if standalone {
		return repository + "/sdk/go/v" + major + "/" + name
	}
	return repository + "/sdk/v" + major + "/go/" + name
}

// fallbackMajor is the version that the SDK registers under when it is built without one.
func (p *plan) fallbackMajor() string {
	conventional := regexp.MustCompile(`/pulumi-` + regexp.QuoteMeta(p.pkg.Name) + `/sdk/v([1-9]\d{0,8})\b`)
	if match := conventional.FindStringSubmatch(p.paths.importBase); match != nil {
		return match[1]
	}
	return "1"
}

// importPath returns the path by which the SDK of importer imports one of this plan's folders.
func (p *plan) importPath(dir string, importer *plan) string {
	if pattern := p.options.ImportPathPattern; pattern != "" && importer != p {
		filled := strings.NewReplacer("{baseImportPath}", p.paths.importBase, "{module}", dir).Replace(pattern)
		if filled = path.Clean(filled); gomodule.CheckImportPath(filled) == nil {
			return filled
		}
	}
	return path.Join(p.paths.importBase, dir)
}
