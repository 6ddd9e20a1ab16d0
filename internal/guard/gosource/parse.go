package gosource

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

var generatedLine = regexp.MustCompile(`(?m)^// Code generated .* DO NOT EDIT\.\r?$`)

// source is one parsed package.
type source struct {
	dir, name  string
	isInternal bool
	fileSet    *token.FileSet
	files      []*file
	types      map[string]*typeDecl
	values     map[string]*valueDecl
	funcs      []funcDecl
	methods    map[string][]funcDecl // by the receiver's type
	// constrained holds the platforms of each file that not all of them build.
	constrained []platformSet
	// The package is checked alone, and with its imports, only once a value needs that.
	alone, withImports *types.Package
}

type file struct {
	*ast.File
	source    *source
	platform  int // the first of those being listed that builds it
	generated bool
	imports   map[string]string // by qualifier
	guessed   map[string]string // the qualifiers that were assumed, by import path
}

type typeDecl struct {
	*ast.TypeSpec
	file *file
}

type funcDecl struct {
	*ast.FuncDecl
	file *file
}

// parse reads the files of a folder that any of the platforms builds.
func (f *forest) parse(dir string, platforms platformSet) (*source, error) {
	s := &source{
		dir: dir, isInternal: isInternal(dir), fileSet: token.NewFileSet(),
		types: map[string]*typeDecl{}, values: map[string]*valueDecl{}, methods: map[string][]funcDecl{},
	}
	for _, name := range f.goFiles[dir] {
		parsed, err := f.parseFile(s, name, platforms)
		if err != nil {
			return nil, err
		}
		if parsed != nil && parsed.Name.Name != "main" {
			s.files = append(s.files, parsed)
		}
	}
	slices.SortStableFunc(s.files, func(a, b *file) int { return a.platform - b.platform })
	for _, file := range s.files {
		if s.name = cmp.Or(s.name, file.Name.Name); s.name != file.Name.Name {
			return nil, errorAt(s.fileSet.Position(file.Name.Pos()), "package "+file.Name.Name+" is in the same folder as package "+s.name)
		}
		s.index(file)
	}
	return s, nil
}

func errorAt(pos token.Position, message string) error {
	return &guard.Error{File: pos.Filename, Line: pos.Line, Column: pos.Column, Message: message}
}

// parseFile returns nil for a file that none of the platforms builds.
func (f *forest) parseFile(s *source, name string, platforms platformSet) (*file, error) {
	data, err := f.read(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	builds := platformsOf(name, data)
	if builds != everywhere && builds != 0 {
		s.constrained = append(s.constrained, builds)
	}
	if builds &= platforms; builds == 0 {
		return nil, nil
	}
	syntax, err := parser.ParseFile(s.fileSet, filepath.Join(f.Name, name), data, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, errorAt(list[0].Pos, list[0].Msg)
	}
	header := data[:syntax.Package-syntax.FileStart]
	parsed := &file{File: syntax, source: s, platform: builds.first(), generated: generatedLine.Match(header)}
	parsed.imports, parsed.guessed = map[string]string{}, map[string]string{}
	for _, spec := range syntax.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name != nil {
			parsed.imports[spec.Name.Name] = importPath
			continue
		}
		qualifier, isGuess := f.packageName(importPath)
		if isGuess {
			parsed.guessed[importPath] = qualifier
		}
		// Of "x/api" and "x/api/v2", only the first can be called api.
		if earlier := parsed.imports[qualifier]; earlier == "" || path.Base(earlier) != qualifier {
			parsed.imports[qualifier] = importPath
		}
	}
	return parsed, nil
}

func (s *source) index(file *file) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Body = nil; decl.Recv.NumFields() == 0 {
				if decl.Name.IsExported() {
					s.funcs = append(s.funcs, funcDecl{decl, file})
				}
				continue
			}
			_, owner, _ := typetext.Base(decl.Recv.List[0].Type)
			s.methods[owner] = append(s.methods[owner], funcDecl{decl, file})
		case *ast.GenDecl:
			s.indexValues(file, decl)
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok && s.types[spec.Name.Name] == nil {
					s.types[spec.Name.Name] = &typeDecl{spec, file}
				}
			}
		}
	}
}
