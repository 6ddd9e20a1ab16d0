package gosource

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"io"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

type platform struct{ os, arch string }

// platforms are those that pkg.go.dev documents. Where they disagree on a symbol, the first wins.
var platforms = []platform{{"linux", "amd64"}, {"windows", "amd64"}, {"darwin", "amd64"}, {"js", "wasm"}}

var generatedLine = regexp.MustCompile(`(?m)^// Code generated .* DO NOT EDIT\.\r?$`)

// source is one parsed package.
type source struct {
	dir, name string
	fileSet   *token.FileSet
	files     []*file
	types     map[string]*typeDecl
	values    map[string]*valueDecl
	funcs     []funcDecl
	methods   map[string][]funcDecl // by the receiver's type
	checked   *types.Package        // nil until a value needs it
}

type file struct {
	*ast.File
	source    *source
	platform  int // the first of platforms that builds it
	generated bool
	imports   map[string]string // by qualifier
}

type typeDecl struct {
	*ast.TypeSpec
	file *file
}

type funcDecl struct {
	*ast.FuncDecl
	file *file
}

func (f *forest) parse(dir string) (*source, error) {
	s := &source{
		dir: dir, fileSet: token.NewFileSet(),
		types: map[string]*typeDecl{}, values: map[string]*valueDecl{}, methods: map[string][]funcDecl{},
	}
	for _, name := range f.goFiles[dir] {
		parsed, err := f.parseFile(s, name)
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

// parseFile returns nil for a file that no platform builds.
func (f *forest) parseFile(s *source, name string) (*file, error) {
	data, err := f.read(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	first := slices.IndexFunc(platforms, func(p platform) bool {
		context := build.Context{
			GOOS: p.os, GOARCH: p.arch, Compiler: "gc", CgoEnabled: true, ReleaseTags: build.Default.ReleaseTags,
			OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil },
		}
		// The parser gives the better message for a file that cannot be matched.
		match, err := context.MatchFile("", path.Base(name))
		return match || err != nil
	})
	if first < 0 {
		return nil, nil
	}
	syntax, err := parser.ParseFile(s.fileSet, filepath.Join(f.Name, name), data, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, errorAt(list[0].Pos, list[0].Msg)
	}
	header := data[:syntax.Package-syntax.FileStart]
	parsed := &file{File: syntax, source: s, platform: first, generated: generatedLine.Match(header), imports: map[string]string{}}
	for _, spec := range syntax.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name != nil {
			parsed.imports[spec.Name.Name] = importPath
		} else {
			parsed.imports[f.packageName(importPath)] = importPath
		}
	}
	return parsed, nil
}

// packageName reads the name of one of the tree's packages, and assumes the usual one for any other.
func (f *forest) packageName(importPath string) string {
	if dir, ok := f.dirOf(importPath); ok {
		for _, name := range f.goFiles[dir] {
			if found, ok := f.names.Load(dir); ok {
				return found.(string)
			}
			data, _ := f.read(name)
			if file, err := parser.ParseFile(token.NewFileSet(), name, data, parser.PackageClauseOnly); err == nil && file.Name.Name != "main" {
				f.names.Store(dir, file.Name.Name)
				return file.Name.Name
			}
		}
	}
	prefix, _, _ := module.SplitPathVersion(importPath)
	name := strings.TrimPrefix(path.Base(prefix), "go-")
	return name[:typetext.NameLength(name)]
}

func (s *source) index(file *file) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Body = nil; !decl.Name.IsExported() {
				continue
			}
			if decl.Recv.NumFields() == 0 {
				s.funcs = append(s.funcs, funcDecl{decl, file})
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
