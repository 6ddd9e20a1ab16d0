package plan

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

// Speller spells the types of one Go file. It turns references into names, and notes the imports that they need.
type Speller struct {
	Plan    *Plan
	Edition *Edition
	// module is that of the declaration at hand.
	module *Module
	// need is set while the plan finds variants. Nothing has a name yet, and nothing is imported.
	need func(d *Decl, w Wrapping, input bool)
	// usedDeepCollection is set when a type is spelt that only newer runtimes have.
	usedDeepCollection bool

	Home    *Package
	uses    Library
	imports []Import
	aliases map[importedPackage]string
	names   *naming.Scope
	// parameters holds the names of positional inputs, which all forms of a function share.
	parameters map[*schema.Property]string
}

type importedPackage struct {
	pkg     *Package
	edition *Edition
}

// Library is a set of the packages that templates name.
type Library uint8

// The libraries.
const (
	LibContext Library = 1 << iota
	LibReflect
	LibInternal
	LibPulumi
	LibPulumix
	LibConfig
)

const runtimePath = "github.com/pulumi/pulumi/sdk/v3/go/"

// Templates use these names for imports, parameters and variables.
var (
	functionNames = strings.Fields("internal pulumi pulumix ctx args opts err result d")
	templateNames = append(strings.Fields("context reflect registeredInputs registeredOutputs registeredResources config init name id state ref resource output value val e i k o r v"),
		functionNames...)
)

// Import is one import of a file. Its path is quoted.
type Import struct{ Alias, Path string }

// NewSpeller returns the speller of one file.
func (p *Plan) NewSpeller(f File) *Speller {
	return &Speller{Plan: p, Edition: f.Edition, Home: f.Home}
}

// Enter says which declaration the following types belong to.
func (s *Speller) Enter(d *Decl) { s.module = d.module }

// ImportForEffect adds a blank import.
func (s *Speller) ImportForEffect(importPath string) {
	s.imports = append(s.imports, Import{"_", strconv.Quote(importPath)})
}

// AliasTarget returns the name by which a file of aliases reaches a symbol in its declaration's home.
func (s *Speller) AliasTarget(d *Decl, symbol string) string {
	return s.importAlias(d.plan, importedPackage{d.home, s.Edition}) + "." + d.Prefixed(symbol)
}

// Use notes that the file needs these imports.
func (s *Speller) Use(libraries Library) { s.uses |= libraries }

// Ref returns the name of one of a declaration's symbols, as this file must write it.
func (s *Speller) Ref(d *Decl, r Role) string {
	if s.need != nil {
		return ""
	}
	return s.qualified(d, d.Symbol(r))
}

func (s *Speller) qualified(d *Decl, symbol string) string {
	target := importedPackage{d.home, s.editionOf(d)}
	switch {
	case model.IsRuntime(d.plan.Package):
		s.Use(LibPulumi)
		if d.Resource.IsProvider {
			return "pulumi.ProviderResourceState"
		}
		return "pulumi." + symbol
	case d.plan != s.Plan:
		// Only the front of another SDK's module can be imported.
		target.pkg = d.module.Front
		return s.importAlias(d.plan, target) + "." + symbol
	case target.edition == s.Edition && d.home == s.Home:
		return d.Prefixed(symbol)
	case target.edition == s.Edition && s.Home.aliased[d]:
		return symbol
	default:
		return s.importAlias(d.plan, target) + "." + d.Prefixed(symbol)
	}
}

// editionOf says which edition of d is meant. As in Pulumi's SDK, generics beside
// the classic edition use the classic types of other modules.
func (s *Speller) editionOf(d *Decl) *Edition {
	if d.module == s.module {
		return s.Edition
	}
	return d.plan.Editions[0]
}

func (s *Speller) importAlias(owner *Plan, target importedPackage) string {
	if alias, ok := s.aliases[target]; ok {
		return alias
	}
	importPath := owner.ImportPath(path.Join(target.edition.Dir, target.pkg.Dir), s.Plan)
	alias := cmp.Or(s.Plan.Options.PackageImportAliases[importPath], owner.Options.PackageImportAliases[importPath])
	if !token.IsIdentifier(alias) || alias == "_" {
		alias = target.pkg.Name
	}
	if !s.isFree(alias, templateNames) {
		alias = gosyntax.Package(path.Base(path.Dir(importPath)) + alias)
	}
	alias = s.localName(alias, templateNames)
	if s.aliases == nil {
		s.aliases = map[importedPackage]string{}
	}
	s.aliases[target] = alias
	view := Import{Path: strconv.Quote(importPath)}
	if alias != target.pkg.Name || alias != path.Base(importPath) {
		view.Alias = alias
	}
	s.imports = append(s.imports, view)
	return alias
}

func (s *Speller) isFree(name string, reserved []string) bool {
	isGos := token.IsKeyword(name) || types.Universe.Lookup(name) != nil
	isDeclared := s.Home.symbols.Has(name) || s.names != nil && s.names.Has(name)
	return !isGos && !isDeclared && !slices.Contains(reserved, name)
}

// localName returns a name for an import or a parameter that hides nothing in this file.
func (s *Speller) localName(wanted string, reserved []string) string {
	if s.names == nil {
		s.names = naming.NewScope()
	}
	name := s.names.Find(wanted, func(name string) bool { return s.isFree(name, reserved) })
	s.names.Take(name)
	return name
}

// Imported returns the file's imports. They are complete once all that it declares has been spelt.
func (s *Speller) Imported() (standard, others []Import) {
	others = s.imports
	add := func(group *[]Import, lib Library, importPath string) {
		if s.uses&lib != 0 {
			*group = append(*group, Import{Path: strconv.Quote(importPath)})
		}
	}
	add(&standard, LibContext, "context")
	add(&standard, LibReflect, "reflect")
	add(&others, LibInternal, path.Join(s.Plan.Paths.ImportBase, InternalDir))
	add(&others, LibPulumi, runtimePath+"pulumi")
	add(&others, LibPulumix, runtimePath+"pulumix")
	add(&others, LibConfig, runtimePath+"pulumi/config")
	sortImports(others)
	return standard, others
}

func sortImports(imports []Import) {
	slices.SortFunc(imports, func(a, b Import) int {
		return cmp.Or(cmp.Compare(a.Path[:len(a.Path)-1], b.Path[:len(b.Path)-1]), cmp.Compare(a.Alias, b.Alias))
	})
}

// ParameterName names a positional input so that it hides nothing in this file.
func (s *Speller) ParameterName(property *schema.Property) string {
	if s.parameters == nil {
		s.parameters = map[*schema.Property]string{}
	}
	if s.parameters[property] == "" {
		name := property.Name
		if token.IsKeyword(name) {
			name = "_" + name
		} else if !token.IsIdentifier(name) || name == "_" {
			name = naming.LowerFirstWord(gosyntax.Exported(name))
		}
		s.parameters[property] = s.localName(name, functionNames)
	}
	return s.parameters[property]
}
