package typescript

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

type indexView struct {
	Imports []*imported
	Members []memberExport
	Stars   []string // the files of which all is exported
	Modules []moduleExport

	Package      string
	Classes      []entry // each token, and the name of its class
	TokenModules []string
	// ProviderType is empty unless the index registers the provider.
	ProviderType, Provider string
}

// memberExport is what an index exports of one file.
type memberExport struct {
	From    string
	Types   string // a list of interfaces
	Eager   string // a list of values that are loaded with the index
	Lazy    []binding
	Names   string // the list of the lazy ones, as literals
	IsClass bool
}

type moduleExport struct {
	Name, From string
}

func (f *source) index(m *module) *indexView {
	view := &indexView{Package: tssyntax.Quote(f.Package.Name)}
	for _, r := range m.resources {
		f.pulumi(true)
		f.utilitiesModule()
		view.addResource(r, f.specifier(r.path))
	}
	for _, fn := range m.functions {
		f.utilitiesModule()
		member := lazyExport(f.specifier(fn.path), fn.direct, fn.output)
		member.Types = list(fn.args, fn.outputArgs, fn.result)
		view.Members = append(view.Members, member)
	}
	if len(m.variables) > 0 {
		names := make([]string, len(m.variables))
		for i, v := range m.variables {
			names[i] = v.name.Name
		}
		view.Members = append(view.Members, memberExport{From: f.specifier(path.Join(m.dir, variablesFile)), Eager: list(names...)})
	}
	for _, file := range m.exportedOverlays() {
		view.Stars = append(view.Stars, f.specifier(file))
	}
	if len(m.enums) > 0 {
		view.Stars = append(view.Stars, f.specifier(m.enumFile()))
	}
	for _, child := range m.keptChildren() {
		view.Modules = append(view.Modules, moduleExport{child.name, f.specifier(child.dir + "/index")})
	}
	if m == f.root && f.hasTypes {
		view.Modules = append(view.Modules, moduleExport{"types", f.specifier("types/index")})
	}
	slices.Sort(view.TokenModules)
	view.TokenModules, view.Imports = slices.Compact(view.TokenModules), f.sortedImports()
	return view
}

func (view *indexView) addResource(r *resource, from string) {
	member := lazyExport(from, r.class)
	if slices.ContainsFunc(r.methods, (*method).hasInterfaces) {
		// A constant could not carry the namespace of the methods' interfaces.
		member = memberExport{From: from, Eager: r.class.Name}
	}
	member.Types, member.IsClass = list(r.args, r.state), true
	view.Members = append(view.Members, member)
	if r.IsProvider() {
		view.ProviderType, view.Provider = tssyntax.Quote("pulumi:providers:"+r.Package.Name), r.class.Name
		return
	}
	view.Classes = append(view.Classes, entry{tssyntax.Quote(r.Token), r.class.Name})
	_, module, _ := strings.Cut(r.Token[:strings.LastIndexByte(r.Token, ':')], ":")
	view.TokenModules = append(view.TokenModules, tssyntax.Quote(module))
}

func lazyExport(from string, values ...binding) memberExport {
	member := memberExport{From: from}
	var names []string
	for _, value := range values {
		if value.Name != "" {
			member.Lazy, names = append(member.Lazy, value), append(names, value.Name)
		}
	}
	member.Names = quoteAll(names)
	return member
}

// list joins the names that are not empty.
func list(names ...string) string {
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), ", ")
}

// typesIndex builds types/index.ts.
func (f *source) typesIndex() *indexView {
	view := &indexView{}
	if f.root.hasEnums {
		view.Modules = append(view.Modules, moduleExport{"enums", f.specifier(f.root.enumFile())})
	}
	view.Modules = append(view.Modules, moduleExport{"input", f.specifier(inputFile)}, moduleExport{"output", f.specifier(outputFile)})
	return view
}
