package gosource

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// lister makes the symbols of one package.
type lister struct {
	*forest
	*scope
	dir       string
	platforms platformSet
	// constrained holds the platforms of each file that was met and that not all of them build.
	constrained []platformSet
	out         *api.Package // nil if the folder has no importable package
	// public holds the names that the package gives to hidden types.
	public map[hiddenType]string
	// isFront is set if the package is generated and stands in front of hidden ones.
	isFront bool
}

// scope is what a lister needs only while it runs, syntax trees above all.
type scope struct {
	self    *source
	sources map[string]*source // by folder
	// fronted holds the name that this package gives to a type of another.
	fronted map[*typeDecl]string
	listed  map[guard.SymbolName]bool
	// reached holds the hidden types that symbols mention, until they are listed.
	reached []hiddenType
	// seals holds the names of the unexported methods that matter.
	seals map[string]bool
	err   error
}

func (f *forest) newLister(dir string, platforms platformSet) *lister {
	return &lister{forest: f, dir: dir, platforms: platforms, public: map[hiddenType]string{}}
}

func (l *lister) parseFolder(dir string) (*source, error) {
	s, err := l.parse(dir, l.platforms)
	if err == nil {
		l.constrained = append(l.constrained, s.constrained...)
	}
	return s, err
}

// open parses the package, and starts its listing if there is one.
func (l *lister) open() error {
	self, err := l.parseFolder(l.dir)
	if err != nil || len(self.files) == 0 {
		return err
	}
	l.scope = &scope{
		self: self, sources: map[string]*source{l.dir: self},
		fronted: map[*typeDecl]string{}, listed: map[guard.SymbolName]bool{}, seals: map[string]bool{},
	}
	l.out = &api.Package{Path: l.dir, Name: self.name, Imports: map[string]string{}}
	l.noteSeals()
	return nil
}

func (l *lister) list() error {
	if err := l.open(); err != nil || l.out == nil {
		return err
	}
	defer func() { l.scope = nil }()
	self := l.self
	typeNames := exported(self.types)
	for _, name := range typeNames {
		l.noteFronted(self.types[name])
	}
	for _, name := range typeNames {
		l.listType(name, self.types[name])
	}
	for _, name := range exported(self.values) {
		l.listValue(name, self.values[name])
	}
	for _, function := range self.funcs {
		l.add(function.file, api.Symbol{Kind: api.Func, Name: function.Name.Name, Type: typetext.Signature(function.Type)})
	}
	l.listReached()
	return l.err
}

func exported[T any](decls map[string]T) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(decls)), func(name string) bool { return !token.IsExported(name) })
}

func (l *lister) listType(name string, decl *typeDecl) {
	target := l.behind(decl)
	if l.fronted[target] == name {
		decl = target
	}
	symbol := api.Symbol{Kind: api.Type, Name: name, Binding: typetext.TypeParams(decl.TypeParams), Type: definition(decl)}
	if target != decl {
		symbol.Value = definition(target)
		l.reach(target.file.source, &symbol)
	}
	l.add(decl.file, symbol)
	if !target.Assign.IsValid() {
		l.listMembers(name, target)
	}
}

func definition(decl *typeDecl) string {
	if decl.Assign.IsValid() {
		return typetext.Alias(types.ExprString(decl.Type))
	}
	switch decl.Type.(type) {
	case *ast.StructType:
		return "struct"
	case *ast.InterfaceType:
		return "interface"
	}
	return types.ExprString(decl.Type)
}

// add lists a symbol that is written in file, unless its name is taken.
func (l *lister) add(file *file, symbol api.Symbol) {
	if l.listed[guard.SymbolName{Owner: symbol.Owner, Name: symbol.Name}] {
		return
	}
	// Parsing every symbol would be slow, so a look at its words comes first.
	mayReach := false
	localize := func(qualifier, name string) (string, string) {
		mayReach = mayReach || qualifier == "" && file.source.isHidden(name)
		return l.localize(file, qualifier, name)
	}
	symbol.Type = typetext.Rename(symbol.Type, localize)
	if symbol.Kind == api.Type {
		symbol.Binding = typetext.Rename(symbol.Binding, localize)
	}
	if mayReach && !isSeal(&symbol) {
		l.reach(file.source, &symbol)
	}
	if file.imports["."] != "" {
		l.listDotImported(file, &symbol)
	}
	l.addSpelt(symbol)
}

func isSeal(symbol *api.Symbol) bool {
	return (symbol.Kind == api.Method || symbol.Kind == api.InterfaceMethod) && !token.IsExported(symbol.Name)
}

// addSpelt lists a symbol that is already spelt as the listed package does, unless its name is taken.
func (l *lister) addSpelt(symbol api.Symbol) {
	if key := (guard.SymbolName{Owner: symbol.Owner, Name: symbol.Name}); !l.listed[key] {
		l.listed[key] = true
		l.out.Symbols = append(l.out.Symbols, symbol)
	}
}

// localize spells a name of file as the listed package does, where one qualifier means one import.
func (l *lister) localize(file *file, qualifier, name string) (string, string) {
	importPath, imported := file.importPath(qualifier)
	home := file.source
	isHiddenType := qualifier == "" && home != l.self && home.types[name] != nil
	if isHiddenType && token.IsExported(name) {
		if local, ok := l.fronted[l.behind(home.types[name])]; ok {
			return "", local
		}
		qualifier, importPath, imported = home.name, l.importPathOf(home.dir), true
	}
	if !imported {
		return qualifier, name
	}
	return typetext.Qualifier(l.out.Imports, qualifier, importPath), name
}
