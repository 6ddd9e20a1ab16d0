package render

import (
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/gen/python/internal/plan"
	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
)

type packageView struct {
	Path, Doc, ToRoot string
	// Indent stands before each of the imports that only type checkers read.
	Indent                string
	Submodules, Aliases   []plan.Alias
	Sources               []plan.Source
	Table                 []tableRow
	SubmoduleNames, Stars string
	Overlays              []string
	Registry              *registry

	ConfigName string
	Variables  []property
}

type tableRow struct{ Module, Entries string }

func (f *source) packageView(p *plan.Package, indent string) *packageView {
	view := &packageView{
		Path: p.Path, ToRoot: p.ToRoot(), Indent: indent, Aliases: p.Aliases, Sources: p.Sources, Overlays: p.Overlays,
		SubmoduleNames: pysyntax.Strings(p.Submodules()), ConfigName: pysyntax.String(f.Package.Name),
	}
	for _, name := range p.Submodules() {
		view.Submodules = append(view.Submodules, plan.Alias{Name: name, Actual: name})
		if i := slices.IndexFunc(p.Aliases, func(alias plan.Alias) bool { return alias.Actual == name }); i >= 0 {
			view.Submodules = append(view.Submodules, p.Aliases[i])
		}
	}
	var stars []string
	for _, source := range p.Sources {
		if source.IsFacade {
			stars = append(stars, source.Module)
		}
		if entries := tableEntries(source); entries != "" {
			view.Table = append(view.Table, tableRow{source.Module, entries})
		}
	}
	view.Stars = pysyntax.Strings(stars)
	for _, v := range p.Variables {
		view.Variables = append(view.Variables, f.variable(v))
	}
	if p == f.Root {
		view.Doc, view.Registry = pysyntax.Docstring("", firstParagraph(markdown(f.Package.Description))), f.registry()
	}
	return view
}

// tableEntries returns the members of a tuple. A facade has a table of its own, so only what is renamed is listed for it.
func tableEntries(source plan.Source) string {
	var entries []string
	for _, symbol := range source.Symbols {
		if symbol.Exported != symbol.Name {
			entries = append(entries, symbol.Name+" as "+symbol.Exported)
		} else if !source.IsFacade {
			entries = append(entries, symbol.Name)
		}
	}
	if len(entries) == 1 {
		return pysyntax.Strings(entries) + ","
	}
	return pysyntax.Strings(entries)
}

func (f *source) variable(v plan.Field) property {
	p := v.Property
	read := "__config__.get" + readerSuffix(p.Type.Kind) + "(" + pysyntax.String(p.Name) + ")"
	view := property{Name: v.Name, Type: plan.VariableType(v), Value: firstSet(scalarKind(p.Type), append([]string{read}, fallbacks(p)...))}
	view.Doc, view.DocEnd = f.propertyDoc(p)
	return view
}

// registry tells the runtime which class to build for a reference to a resource.
type registry struct {
	Package  string
	Provider *registered
	Modules  []*registeredModule
}

type registeredModule struct {
	Package, Module, Path string
	Classes               []registered
}

type registered struct{ Token, Name string }

func (f *source) registry() *registry {
	view, modules := &registry{Package: pysyntax.String(f.Package.Name)}, map[string]*registeredModule{}
	for _, r := range f.Registered() {
		class := registered{pysyntax.String(r.Token), r.Class.Exported}
		if r.IsProvider() {
			view.Provider = &class
			continue
		}
		key := r.Token[:strings.LastIndexByte(r.Token, ':')]
		if modules[key] == nil {
			pkg, module, _ := strings.Cut(key, ":")
			modules[key] = &registeredModule{Package: pysyntax.String(pkg), Module: pysyntax.String(module), Path: r.In.Path}
			view.Modules = append(view.Modules, modules[key])
		}
		modules[key].Classes = append(modules[key].Classes, class)
	}
	return view
}
