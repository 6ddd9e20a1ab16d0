package gosource

import (
	"go/ast"
	"go/token"
	"path"

	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// frontOf returns "p" for "p/parts/NAME".
func frontOf(dir string) (front string, isPart bool) {
	if parent := path.Dir(dir); path.Base(parent) == "parts" {
		return path.Dir(parent), true
	}
	return "", false
}

// unlisted returns the package that qualifier means in file, if that is one which gets no listing
// of its own: an internal package of the tree, or a part of the package that is being listed.
func (l *lister) unlisted(file *file, qualifier string) *source {
	if qualifier == "" {
		return file.source
	}
	dir, ok := l.dirOf(file.imports[qualifier])
	front, _ := frontOf(dir)
	isOwnPart := front == l.self.dir && file.generated
	if isUnlisted := ok && (isInternal(dir) || isOwnPart); !isUnlisted {
		return nil
	}
	if l.sources[dir] == nil && l.err == nil {
		l.sources[dir], l.err = l.parseFolder(dir)
	}
	return l.sources[dir]
}

// lookup finds a type of the file's own package or of an unlisted one.
func (l *lister) lookup(file *file, qualifier, name string) *typeDecl {
	if source := l.unlisted(file, qualifier); source != nil {
		return source.types[name]
	}
	return nil
}

// maxHops ends the search in source whose aliases or embedded types form a cycle.
const maxHops = 32

// behind follows an alias for as long as it leads to types that are listed nowhere else.
func (l *lister) behind(decl *typeDecl) *typeDecl {
	for range maxHops {
		if !decl.Assign.IsValid() {
			break
		}
		qualifier, name, pointer := typetext.Base(decl.Type)
		next := l.lookup(decl.file, qualifier, name)
		if next == nil || pointer || next.TypeParams != nil {
			break
		}
		if isListed := next.file.source == l.self && token.IsExported(name); isListed {
			break
		}
		decl = next
	}
	return decl
}

// noteFronted makes a generated alias stand for the type behind it. One that a person wrote is listed as written.
func (l *lister) noteFronted(decl *typeDecl) {
	target := l.behind(decl)
	hidden := hiddenType{target.file.source.dir, target.Name.Name}
	if target == decl || l.public[hidden] != "" {
		return
	}
	if l.public[hidden] = decl.Name.Name; decl.file.generated && target.file.source != l.self {
		l.fronted[target], l.isFront = decl.Name.Name, true
	}
}

// valueBehind follows a generated "const A = part.A".
func (l *lister) valueBehind(decl *valueDecl) *valueDecl {
	for range maxHops {
		selector, ok := decl.value.(*ast.SelectorExpr)
		if !ok || !decl.file.generated || decl.declared != nil {
			break
		}
		qualifier, name, _ := typetext.Base(selector)
		source := l.unlisted(decl.file, qualifier)
		if source == nil || source.values[name] == nil {
			break
		}
		decl = source.values[name]
	}
	return decl
}
