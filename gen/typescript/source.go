package typescript

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/description"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

// source is one TypeScript file while its data is built. It imports whatever the file refers to,
// under names that the file's own declarations leave free, so declare those first.
type source struct {
	*sdk
	path    string      // without the extension
	subject *model.Decl // the resource or function that the file declares, if it does
	names   *naming.Scope
	imports []*imported
	docs    map[docKey]string
	size    int // a guess at the length in bytes, which saves growing a large buffer step by step
}

// imported is one import declaration.
type imported struct {
	// file is a file of this SDK, or else npm is a package.
	file, npm string
	// Member is empty if the whole module is imported.
	Member, Local string
	// From is the module specifier, as a literal.
	From string
	// IsValue is false if the compiler can erase the import, which keeps loading lazy.
	IsValue bool
}

func newSource(s *sdk, path string) *source {
	return &source{sdk: s, path: path, names: naming.NewScope(), docs: map[docKey]string{}}
}

func (f *source) declare(names ...string) {
	for _, name := range names {
		f.names.Take(name)
	}
}

// use returns the local name of an import, and adds the import if it is new.
func (f *source) use(want imported, name string) string {
	for _, have := range f.imports {
		if have.file == want.file && have.npm == want.npm && have.Member == want.Member {
			have.IsValue = have.IsValue || want.IsValue
			return have.Local
		}
	}
	added := want
	added.Local, added.From = f.names.Claim(name), tssyntax.Quote(want.npm)
	if want.npm == "" {
		added.From = f.specifier(want.file)
	}
	f.imports = append(f.imports, &added)
	return added.Local
}

const pulumiPackage = "@pulumi/pulumi"

func (f *source) pulumi(isValue bool) string {
	return f.use(imported{npm: pulumiPackage, IsValue: isValue}, "pulumi")
}

func (f *source) utilitiesModule() string {
	return f.use(imported{file: utilitiesFile, IsValue: true}, "utilities")
}

// useRuntime imports the two modules that templates call by name. No declaration has those names.
func (f *source) useRuntime() {
	f.pulumi(true)
	f.utilitiesModule()
}

func (f *source) useExternal(e *external, isValue bool) string {
	return f.use(imported{npm: e.npmName, IsValue: isValue}, "pulumi"+typeName(e.Package.Name))
}

// sortedImports lists packages before files.
func (f *source) sortedImports() []*imported {
	slices.SortFunc(f.imports, func(a, b *imported) int {
		return cmp.Or(strings.Compare(a.file, b.file), strings.Compare(a.npm, b.npm), strings.Compare(a.Member, b.Member))
	})
	return f.imports
}

// Renamed reports whether an imported member has another name here.
func (i *imported) Renamed() bool { return i.Member != i.Local }

// specifier returns the literal by which this file refers to another of the SDK.
// Folders are named by their index, because a file beside one may have its name.
func (f *source) specifier(file string) string {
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

type docKey struct{ indent, text, deprecation string }

// Shorter descriptions are quicker to convert again than to keep.
const minCachedDoc = 160

// doc returns a comment. A description often stands several times in a file.
func (f *source) doc(indent, text, deprecation string) string {
	if len(text) < minCachedDoc {
		return comment(indent, text, deprecation)
	}
	key := docKey{indent, text, deprecation}
	cached, ok := f.docs[key]
	if !ok {
		cached = comment(indent, text, deprecation)
		f.docs[key] = cached
	}
	return cached
}

func comment(indent, text, deprecation string) string {
	return tssyntax.Comment(indent, description.For(description.TypeScript, text), description.For(description.TypeScript, deprecation))
}
