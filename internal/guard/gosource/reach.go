package gosource

import (
	"go/ast"
	"go/token"
	"maps"
	"slices"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// mentions returns the names that a symbol refers to.
func mentions(symbol *api.Symbol) []typetext.Mention {
	isSignature := symbol.Kind == api.Func || symbol.Kind == api.Method || symbol.Kind == api.InterfaceMethod
	texts, params := []string{typetext.AsType(symbol.Type, isSignature)}, ""
	switch symbol.Kind {
	case api.Func:
		params, _ = typetext.CutBrackets(symbol.Type)
	case api.Const:
		texts = append(texts, typetext.ParseEvaluated(symbol.Binding).Type)
	case api.Type:
		if params = symbol.Binding; symbol.Value != "" {
			texts[0] = typetext.AsType(symbol.Value, false) // The alias is listed with the members of its target.
		}
	}
	_, constraints := typetext.Constraints(params)
	var found []typetext.Mention
	for _, text := range append(texts, constraints...) {
		found = append(found, typetext.Mentions(text)...)
	}
	return found
}

// isHidden reports whether a package declares a type or a constant that programs cannot name.
func (s *source) isHidden(name string) bool {
	if token.IsExported(name) && !s.isInternal {
		return false
	}
	return s.types[name] != nil || s.values[name] != nil && s.values[name].isConst
}

// reach notes the hidden names in a symbol that is written in home, for listReached.
func (l *lister) reach(home *source, symbol *api.Symbol) {
	for _, mention := range mentions(symbol) {
		isOwnName := home != l.self && token.IsExported(mention.Name) && l.self.types[mention.Name] != nil
		if mention.Qualifier == "" && home.isHidden(mention.Name) && !isOwnName {
			l.reached = append(l.reached, hiddenType{home.dir, mention.Name})
		}
	}
}

// listReached lists the hidden types that the symbols so far lead to, and those that these lead to.
func (l *lister) listReached() {
	for ; len(l.reached) > 0; l.reached = l.reached[1:] {
		hidden := l.reached[0]
		if l.listed[guard.SymbolName{Name: hidden.name}] {
			continue
		}
		home, at := l.sources[hidden.dir], len(l.out.Symbols)
		switch alias := (api.Symbol{Kind: api.Type, Name: hidden.name}); {
		case l.public[hidden] != "":
			alias.Type = typetext.Alias(l.public[hidden])
			l.addSpelt(alias)
		case home != l.self:
			// A promoted member keeps the spelling of its own package.
			alias.Type = typetext.Alias(typetext.Qualifier(l.out.Imports, home.name, l.importPathOf(home.dir)) + "." + hidden.name)
			l.addSpelt(alias)
		case home.types[hidden.name] != nil:
			l.listType(hidden.name, home.types[hidden.name])
		default:
			l.listValue(hidden.name, home.values[hidden.name])
		}
		for i := range l.out.Symbols[at:] {
			if symbol := &l.out.Symbols[at+i]; symbol.Owner == "" {
				symbol.Implied = true
			}
		}
	}
}

// listDotImported says which package the names are from that a symbol has by way of `import . "path"`.
func (l *lister) listDotImported(file *file, symbol *api.Symbol) {
	importPath := file.imports["."]
	for _, mention := range mentions(symbol) {
		isDeclared := l.self.types[mention.Name] != nil || l.self.values[mention.Name] != nil || l.self.hasFunc(mention.Name)
		if mention.Qualifier == "" && token.IsExported(mention.Name) && !isDeclared {
			name, _ := l.packageName(importPath)
			target := typetext.Qualifier(l.out.Imports, name, importPath) + "." + mention.Name
			l.addSpelt(api.Symbol{Kind: api.Type, Implied: true, Name: mention.Name, Type: typetext.Alias(target)})
		}
	}
}

func (s *source) hasFunc(name string) bool {
	return slices.ContainsFunc(s.funcs, func(f funcDecl) bool { return f.Name.Name == name })
}

// noteSeals finds the unexported methods of the package's interfaces. Which types have them decides
// which satisfy those interfaces.
func (l *lister) noteSeals() {
	for _, decl := range l.self.types {
		if body, ok := decl.Type.(*ast.InterfaceType); ok {
			for _, name := range typetext.Names(body.Methods) {
				if !token.IsExported(name) {
					l.seals[name] = true
				}
			}
		}
	}
}

// internalNames returns what the symbols of a package need of the tree's internal packages.
func (f *forest) internalNames(pkg *api.Package, symbols []api.Symbol) (found []hiddenType) {
	dirs := map[string]string{}
	for qualifier, importPath := range pkg.Imports {
		if dir, ok := f.dirOf(importPath); ok && isInternal(dir) {
			dirs[qualifier] = dir
		}
	}
	if len(dirs) == 0 {
		return nil
	}
	for i := range symbols {
		for _, mention := range mentions(&symbols[i]) {
			if dir := dirs[mention.Qualifier]; dir != "" {
				found = append(found, hiddenType{dir, mention.Name})
			}
		}
	}
	return found
}

// listInternal lists as much of each internal package as programs can reach. All of it is implied.
func (f *forest) listInternal(v *view, public map[hiddenType]publicName) error {
	var wanted []hiddenType
	for _, pkg := range v.packages() {
		wanted = append(wanted, f.internalNames(pkg, pkg.Symbols)...)
	}
	listers := map[string]*lister{}
	for ; len(wanted) > 0; wanted = wanted[1:] {
		hidden := wanted[0]
		l := listers[hidden.dir]
		if l == nil {
			l = f.newLister(hidden.dir, v.platforms)
			if err := l.open(); err != nil {
				return err
			}
			l.nameAsPublic(public)
			listers[hidden.dir] = l
		}
		if l.out != nil && l.self.isHidden(hidden.name) {
			at := len(l.out.Symbols)
			l.reached = append(l.reached, hidden)
			if l.listReached(); l.err != nil {
				return l.err
			}
			wanted = append(wanted, f.internalNames(l.out, l.out.Symbols[at:])...)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(listers)) {
		l := listers[dir]
		if l.scope = nil; l.out != nil {
			// Only now are the imports known that symbols have used.
			l.dropUnusedImports()
		}
		v.internal = append(v.internal, l)
	}
	return nil
}

// nameAsPublic makes each type of an internal package stand for its alias in a listed one.
func (l *lister) nameAsPublic(public map[hiddenType]publicName) {
	if l.out == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(l.self.types)) {
		hidden := hiddenType{l.dir, name}
		if front := public[hidden]; front.pkg != nil {
			l.public[hidden] = typetext.Qualifier(l.out.Imports, front.pkg.Name, l.importPathOf(front.pkg.Path)) + "." + front.name
		}
	}
}

func (l *lister) dropUnusedImports() {
	used := map[string]bool{}
	for i := range l.out.Symbols {
		for _, mention := range mentions(&l.out.Symbols[i]) {
			used[mention.Qualifier] = true
		}
	}
	maps.DeleteFunc(l.out.Imports, func(qualifier, _ string) bool { return !used[qualifier] })
}
