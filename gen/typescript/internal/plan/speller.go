package plan

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

// Speller spells the types of one TypeScript file. It imports whatever the file refers to,
// under names that the file's own declarations leave free, so declare those first.
type Speller struct {
	*Plan
	path    string      // without the extension
	Subject *model.Decl // the resource or function that the file declares, if it does
	names   *naming.Scope
	imports []*Import
}

// Import is one import declaration.
type Import struct {
	// file is a file of this SDK, or else npm is a package.
	file, npm string
	// Member is empty if the whole module is imported.
	Member, Local string
	// From is the module specifier, as a literal.
	From string
	// IsValue is false if the compiler can erase the import, which keeps loading lazy.
	IsValue bool
}

// NewSpeller returns the speller of the file at a path without its extension.
func (s *Plan) NewSpeller(path string) *Speller {
	return &Speller{Plan: s, path: path, names: naming.NewScope()}
}

// Enter says which resource or function the file declares.
func (f *Speller) Enter(subject *model.Decl) { f.Subject = subject }

// LocalName returns a name for a constant that hides nothing in the file.
func (f *Speller) LocalName(wanted string) string { return f.names.Claim(wanted) }

// Declare keeps imports from taking these names.
func (f *Speller) Declare(names ...string) {
	for _, name := range names {
		f.names.Take(name)
	}
}

// use returns the local name of an import, and adds the import if it is new.
func (f *Speller) use(want Import, name string) string {
	for _, have := range f.imports {
		if have.file == want.file && have.npm == want.npm && have.Member == want.Member {
			have.IsValue = have.IsValue || want.IsValue
			return have.Local
		}
	}
	added := want
	added.Local, added.From = f.names.Claim(name), tssyntax.Quote(want.npm)
	if want.npm == "" {
		added.From = f.Specifier(want.file)
	}
	f.imports = append(f.imports, &added)
	return added.Local
}

const pulumiPackage = "@pulumi/pulumi"

// Pulumi imports the runtime, and returns its name here.
func (f *Speller) Pulumi(isValue bool) string {
	return f.use(Import{npm: pulumiPackage, IsValue: isValue}, "pulumi")
}

// UtilitiesModule imports utilities.ts, and returns its name here.
func (f *Speller) UtilitiesModule() string {
	return f.use(Import{file: UtilitiesFile, IsValue: true}, "utilities")
}

// UseRuntime imports the two modules that templates call by name. No declaration has those names.
func (f *Speller) UseRuntime() {
	f.Pulumi(true)
	f.UtilitiesModule()
}

func (f *Speller) useExternal(e *external, isValue bool) string {
	return f.use(Import{npm: e.npmName, IsValue: isValue}, "pulumi"+typeName(e.Package.Name))
}

// SortedImports lists packages before files.
func (f *Speller) SortedImports() []*Import {
	slices.SortFunc(f.imports, func(a, b *Import) int {
		return cmp.Or(strings.Compare(a.file, b.file), strings.Compare(a.npm, b.npm), strings.Compare(a.Member, b.Member))
	})
	return f.imports
}

// Renamed reports whether an imported member has another name here.
func (i *Import) Renamed() bool { return i.Member != i.Local }

// Specifier returns the literal by which this file refers to another of the SDK.
// Folders are named by their index, because a file beside one may have its name.
func (f *Speller) Specifier(file string) string {
	up := 0
	for dir := path.Dir(f.path); dir != "."; dir = path.Dir(dir) {
		if below, ok := strings.CutPrefix(file, dir+"/"); ok {
			file = below
			break
		}
		up++
	}
	return tssyntax.Quote(cmp.Or(strings.Repeat("../", up), "./") + file)
}
