package plan

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	gomodule "golang.org/x/mod/module"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// Paths says where an SDK is, on disk and to importers.
type Paths struct {
	ImportBase string
	// RootDir is the root package's folder, relative to the output folder.
	RootDir  string
	RootName string
	// UtilitiesDir is relative to RootDir.
	UtilitiesDir string
	// GoModule is set if the SDK comes with its own go.mod.
	GoModule string
}

// UtilitiesName is the package of the helpers that hand-written code calls.
func (paths Paths) UtilitiesName() string { return gosyntax.Package(paths.UtilitiesDir) }

// InternalDir holds the helpers that keep generated code light. The utilities are there too, unless
// they are to be public: each further package costs the compiler about a second.
const InternalDir = "internal"

func (p *Plan) choosePaths(importPath string) {
	pkg, options := p.Package, p.Options
	standalone := model.IsStandalone(pkg)
	given := cmp.Or(importPath, options.ImportBasePath)

	paths := Paths{ImportBase: given, RootDir: path.Base(given), UtilitiesDir: InternalDir}
	if given == "" {
		paths.ImportBase = defaultImportBase(pkg, standalone)
		paths.RootDir = gosyntax.Folder(strings.ReplaceAll(pkg.Name, "-", ""))
	}
	paths.RootName = gosyntax.Package(cmp.Or(options.RootPackageName, paths.RootDir))
	switch {
	case standalone:
		paths.GoModule = cmp.Or(options.ModulePath, path.Dir(paths.ImportBase))
		p.checkImportPath("module path", paths.GoModule)
		if given == "" {
			paths.ImportBase = paths.GoModule + "/" + paths.RootDir
		}
	case options.RootPackageName != "":
		paths.RootDir = ""
	case paths.RootDir != path.Base(paths.ImportBase):
		p.diagnostics.Warnf(pkg.Pos, "as with Pulumi's generator, the folder %s does not match the default import path %s; "+
			"set language.go.importBasePath, or pass --import-path", paths.RootDir, paths.ImportBase)
	}
	if name := options.InternalModuleName; name != "" && name != InternalDir {
		paths.UtilitiesDir = gosyntax.Folder(name)
		if p.isReservedDir(paths.UtilitiesDir) {
			paths.UtilitiesDir += "_"
		}
	}
	p.Paths = paths

	p.checkImportPath("import path", paths.ImportBase)
	for _, dependency := range options.InternalDependencies {
		p.checkImportPath("internal dependency", dependency)
	}
}

func (p *Plan) checkImportPath(what, importPath string) {
	err := gomodule.CheckImportPath(importPath)
	if err == nil && strings.Contains(importPath+"/", "/vendor/") {
		err = fmt.Errorf("%q: Go cannot import what is below a vendor folder", importPath)
	}
	if err != nil {
		p.diagnostics.Errorf(cmp.Or(p.Options.Pos, p.Package.Pos), "bad %s: %v", what, err)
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

// FallbackMajor is the version that the SDK registers under when it is built without one.
func (p *Plan) FallbackMajor() string {
	conventional := regexp.MustCompile(`/pulumi-` + regexp.QuoteMeta(p.Package.Name) + `/sdk/v([1-9]\d{0,8})\b`)
	if match := conventional.FindStringSubmatch(p.Paths.ImportBase); match != nil {
		return match[1]
	}
	return "1"
}

// ImportPath returns the path by which the SDK of importer imports one of this plan's folders.
func (p *Plan) ImportPath(dir string, importer *Plan) string {
	if pattern := p.Options.ImportPathPattern; pattern != "" && importer != p {
		filled := strings.NewReplacer("{baseImportPath}", p.Paths.ImportBase, "{module}", dir).Replace(pattern)
		if filled = path.Clean(filled); gomodule.CheckImportPath(filled) == nil {
			return filled
		}
	}
	return path.Join(p.Paths.ImportBase, dir)
}

// PluginFile is in the root package. It is how the engine finds the provider's plugin.
const PluginFile = "pulumi-plugin.json"
