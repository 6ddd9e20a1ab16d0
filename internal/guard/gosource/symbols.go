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
	out *api.Package // nil if the folder has no importable package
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
	err     error
}

func (l *lister) list(dir string) error {
	self, err := l.parse(dir)
	if err != nil || len(self.files) == 0 {
		return err
	}
	l.scope = &scope{self: self, sources: map[string]*source{dir: self}, fronted: map[*typeDecl]string{}, listed: map[guard.SymbolName]bool{}}
	defer func() { l.scope = nil }()
	l.out = &api.Package{Path: dir, Name: self.name, Imports: map[string]string{}}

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
	key := guard.SymbolName{Owner: symbol.Owner, Name: symbol.Name}
	if l.listed[key] {
		return
	}
	l.listed[key] = true
	localize := func(qualifier, name string) (string, string) { return l.localize(file, qualifier, name) }
	symbol.Type = typetext.Rename(symbol.Type, localize)
	if symbol.Kind == api.Type {
		symbol.Binding = typetext.Rename(symbol.Binding, localize)
	}
	l.out.Symbols = append(l.out.Symbols, symbol)
}

// localize spells a name of file as the listed package does, where one qualifier means one import.
func (l *lister) localize(file *file, qualifier, name string) (string, string) {
	importPath, imported := file.imports[qualifier]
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
