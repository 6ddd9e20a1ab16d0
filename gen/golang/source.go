package golang

import (
	"cmp"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// source is one Go file while its views are being built. It turns references into names, and notes the imports.
type source struct {
	plan    *plan
	edition *edition
	// module is that of the declaration at hand.
	module *module
	// need is set while the plan finds variants. Nothing has a name yet, and nothing is imported.
	need func(d *decl, shape string, input bool)
	// usedDeepCollection is set when a type is spelt that only newer runtimes have.
	usedDeepCollection bool

	home    *goPackage
	uses    library
	imports []importView
	aliases map[importedPackage]string
	names   *naming.Scope
	// parameters holds the names of positional inputs, which all forms of a function share.
	parameters map[*schema.Property]string
}

type importedPackage struct {
	pkg     *goPackage
	edition *edition
}

// library is a set of the packages that templates name.
type library uint8

const (
	libContext library = 1 << iota
	libReflect
	libInternal
	libPulumi
	libPulumix
	libConfig
)

const runtimePath = "github.com/pulumi/pulumi/sdk/v3/go/"

// Templates use these names for imports, parameters and variables.
var (
	functionNames = strings.Fields("internal pulumi pulumix ctx args opts err result d")
	templateNames = append(strings.Fields("context reflect registeredInputs registeredOutputs registeredResources config init name id state ref resource output value val e i k o r v"),
		functionNames...)
)

type importView struct{ Alias, Path string }

type headerView struct {
	Doc, Package      string
	Standard, Imports []importView
}

func (s *source) use(libraries library) { s.uses |= libraries }

// ref returns the name of one of a declaration's symbols, as this file must write it.
func (s *source) ref(d *decl, role string) string {
	if s.need != nil {
		return ""
	}
	return s.qualified(d, d.symbol(role))
}

func (s *source) qualified(d *decl, symbol string) string {
	target := importedPackage{d.home, s.editionOf(d)}
	switch {
	case model.IsRuntime(d.plan.pkg):
		s.use(libPulumi)
		if d.resource.IsProvider {
			return "pulumi.ProviderResourceState"
		}
		return "pulumi." + symbol
	case d.plan != s.plan:
		// Only the front of another SDK's module can be imported.
		target.pkg = d.module.front
		return s.importAlias(d.plan, target) + "." + symbol
	case target.edition == s.edition && d.home == s.home:
		return d.prefixed(symbol)
	case target.edition == s.edition && s.home.aliased[d]:
		return symbol
	default:
		return s.importAlias(d.plan, target) + "." + d.prefixed(symbol)
	}
}

// editionOf says which edition of d is meant. As in Pulumi's SDK, generics beside
// the classic edition use the classic types of other modules.
func (s *source) editionOf(d *decl) *edition {
	if d.module == s.module {
		return s.edition
	}
	return d.plan.editions[0]
}

func (s *source) importAlias(owner *plan, target importedPackage) string {
	if alias, ok := s.aliases[target]; ok {
		return alias
	}
	importPath := owner.importPath(path.Join(target.edition.dir, target.pkg.dir), s.plan)
	alias := cmp.Or(s.plan.options.PackageImportAliases[importPath], owner.options.PackageImportAliases[importPath])
	if !token.IsIdentifier(alias) || alias == "_" {
		alias = target.pkg.name
	}
	if !s.isFree(alias, templateNames) {
		alias = gosyntax.Package(path.Base(path.Dir(importPath)) + alias)
	}
	alias = s.localName(alias, templateNames)
	if s.aliases == nil {
		s.aliases = map[importedPackage]string{}
	}
	s.aliases[target] = alias
	view := importView{Path: strconv.Quote(importPath)}
	if alias != target.pkg.name || alias != path.Base(importPath) {
		view.Alias = alias
	}
	s.imports = append(s.imports, view)
	return alias
}

func (s *source) isFree(name string, reserved []string) bool {
	return !token.IsKeyword(name) && types.Universe.Lookup(name) == nil && !s.home.symbols.Has(name) &&
		!slices.Contains(reserved, name) && (s.names == nil || !s.names.Has(name))
}

// localName returns a name for an import or a parameter that hides nothing in this file.
func (s *source) localName(wanted string, reserved []string) string {
	name := wanted
	for n := 1; !s.isFree(name, reserved); n++ {
		name = naming.Alternative(wanted, n)
	}
	if s.names == nil {
		s.names = naming.NewScope()
	}
	s.names.Take(name)
	return name
}

// header is the start of the file. It is complete once all the views have been built.
func (s *source) header() *headerView {
	header := &headerView{Package: s.home.name, Imports: s.imports}
	add := func(group *[]importView, lib library, importPath string) {
		if s.uses&lib != 0 {
			*group = append(*group, importView{Path: strconv.Quote(importPath)})
		}
	}
	add(&header.Standard, libContext, "context")
	add(&header.Standard, libReflect, "reflect")
	add(&header.Imports, libInternal, path.Join(s.plan.paths.importBase, internalDir))
	add(&header.Imports, libPulumi, runtimePath+"pulumi")
	add(&header.Imports, libPulumix, runtimePath+"pulumix")
	add(&header.Imports, libConfig, runtimePath+"pulumi/config")
	sortImports(header.Imports)
	return header
}

func sortImports(imports []importView) {
	slices.SortFunc(imports, func(a, b importView) int {
		return cmp.Or(cmp.Compare(a.Path[:len(a.Path)-1], b.Path[:len(b.Path)-1]), cmp.Compare(a.Alias, b.Alias))
	})
}
