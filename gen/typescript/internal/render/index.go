package render

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/gen/typescript/internal/plan"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

type indexView struct {
	Imports []*plan.Import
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
	Lazy    []plan.Binding
	Names   string // the list of the lazy ones, as literals
	IsClass bool
}

type moduleExport struct {
	Name, From string
}

func (f *viewer) index(m *plan.Module) *indexView {
	view := &indexView{Package: tssyntax.Quote(f.Package.Name)}
	for _, r := range m.Resources {
		f.Pulumi(true)
		f.UtilitiesModule()
		view.addResource(r, f.Specifier(r.Path))
	}
	for _, fn := range m.Functions {
		f.UtilitiesModule()
		member := lazyExport(f.Specifier(fn.Path), fn.Direct, fn.Output)
		member.Types = list(fn.ArgsName, fn.OutputArgsName, fn.ResultName)
		view.Members = append(view.Members, member)
	}
	if len(m.Variables) > 0 {
		names := make([]string, len(m.Variables))
		for i, v := range m.Variables {
			names[i] = v.Name.Name
		}
		view.Members = append(view.Members, memberExport{From: f.Specifier(m.VariablesFile), Eager: list(names...)})
	}
	for _, file := range m.ExportedOverlays() {
		view.Stars = append(view.Stars, f.Specifier(file))
	}
	if len(m.Enums) > 0 {
		view.Stars = append(view.Stars, f.Specifier(m.EnumFile()))
	}
	for _, child := range m.KeptChildren() {
		view.Modules = append(view.Modules, moduleExport{child.Name, f.Specifier(child.Dir + "/index")})
	}
	if m == f.Root && f.HasTypes {
		view.Modules = append(view.Modules, moduleExport{f.TypesName, f.Specifier("types/index")})
	}
	slices.Sort(view.TokenModules)
	view.TokenModules, view.Imports = slices.Compact(view.TokenModules), f.SortedImports()
	return view
}

func (view *indexView) addResource(r *plan.Resource, from string) {
	member := lazyExport(from, r.Class)
	if slices.ContainsFunc(r.Methods, (*plan.Method).HasInterfaces) {
		// A constant could not carry the namespace of the methods' interfaces.
		member = memberExport{From: from, Eager: r.Class.Name}
	}
	member.Types, member.IsClass = list(r.ArgsName, r.StateName), true
	view.Members = append(view.Members, member)
	if r.IsProvider() {
		view.ProviderType, view.Provider = tssyntax.Quote("pulumi:providers:"+r.Package.Name), r.Class.Name
		return
	}
	view.Classes = append(view.Classes, entry{tssyntax.Quote(r.Token), r.Class.Name})
	_, module, _ := strings.Cut(r.Token[:strings.LastIndexByte(r.Token, ':')], ":")
	view.TokenModules = append(view.TokenModules, tssyntax.Quote(module))
}

func lazyExport(from string, values ...plan.Binding) memberExport {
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
func (f *viewer) typesIndex() *indexView {
	view := &indexView{}
	if f.Root.HasEnums {
		view.Modules = append(view.Modules, moduleExport{"enums", f.Specifier(f.Root.EnumFile())})
	}
	view.Modules = append(view.Modules, moduleExport{"input", f.Specifier(plan.InputFile)}, moduleExport{"output", f.Specifier(plan.OutputFile)})
	return view
}
