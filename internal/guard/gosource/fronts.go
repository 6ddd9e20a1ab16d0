package gosource

import (
	"path"
	"slices"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// hiddenType is a type of an internal package or a part, by folder and name.
type hiddenType struct{ dir, name string }

// publicName is how programs refer to a hidden type.
type publicName struct {
	pkg  *api.Package
	name string
}

// requalify spells each hidden type as the package in front of it does. One package's symbols may
// name another's hidden types, so this comes after all are listed.
func (l *lister) requalify(public map[hiddenType]publicName) {
	pkg, hidden := l.out, false
	for _, importPath := range pkg.Imports {
		dir, ok := l.dirOf(importPath)
		_, isPart := frontOf(dir)
		hidden = hidden || ok && (isPart || isInternal(dir))
	}
	if !hidden {
		return
	}
	before := pkg.Imports
	pkg.Imports = map[string]string{}
	for i := range pkg.Symbols {
		symbol := &pkg.Symbols[i]
		rename := func(qualifier, name string) (string, string) {
			importPath, imported := before[qualifier]
			if !imported {
				return qualifier, name
			}
			dir, _ := l.dirOf(importPath)
			switch target := (hiddenType{dir, name}); {
			case symbol.Kind == api.Type && symbol.Value != "": // the alias itself
			case l.public[target] != "":
				return "", l.public[target]
			case public[target].pkg != nil:
				front := public[target]
				qualifier, name, importPath = front.pkg.Name, front.name, l.importPathOf(front.pkg.Path)
			}
			return typetext.Qualifier(pkg.Imports, qualifier, importPath), name
		}
		if symbol.Type = typetext.Rename(symbol.Type, rename); symbol.Kind != api.Const {
			symbol.Binding = typetext.Rename(symbol.Binding, rename)
		} else if evaluated := typetext.ParseEvaluated(symbol.Binding); symbol.Binding != "" {
			evaluated.Type = typetext.Rename(evaluated.Type, rename)
			symbol.Binding = evaluated.String()
		}
	}
}

func (f *forest) importPathOf(dir string) string {
	if f.renamed.onDisk != "" {
		if rest, ok := cutDir(dir, f.renamed.onDisk); ok {
			dir = path.Join(f.renamed.inImports, rest)
		}
	}
	return path.Join(f.ImportPath, dir)
}

// isBridge reports whether a method converts to a hidden type by the name that only the runtime knows.
func (l *lister) isBridge(method funcDecl) bool {
	if len(l.fronted) == 0 || method.Type.Results.NumFields() != 1 {
		return false
	}
	qualifier, result, _ := typetext.Base(method.Type.Results.List[0].Type)
	public, ok := l.fronted[method.file.source.types[result]]
	returnsRenamedType := ok && qualifier == "" && public != result
	return returnsRenamedType && slices.Contains([]string{"To" + result, "To" + result + "WithContext"}, method.Name.Name)
}
