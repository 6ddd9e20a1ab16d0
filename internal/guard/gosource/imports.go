package gosource

import (
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// packageName reads the name of one of the tree's packages, and assumes the usual one for any other.
func (f *forest) packageName(importPath string) (name string, isGuess bool) {
	if dir, ok := f.dirOf(importPath); ok {
		for _, name := range f.goFiles[dir] {
			if found, ok := f.names.Load(dir); ok {
				return found.(string), false
			}
			data, _ := f.read(name)
			if file, err := parser.ParseFile(token.NewFileSet(), name, data, parser.PackageClauseOnly); err == nil && file.Name.Name != "main" {
				f.names.Store(dir, file.Name.Name)
				return file.Name.Name, false
			}
		}
	}
	prefix, _, _ := module.SplitPathVersion(importPath)
	name = strings.TrimPrefix(path.Base(prefix), "go-")
	return name[:typetext.NameLength(name)], true
}

// importPath returns what a qualifier stands for. If no import seemed to have that name, a guess was
// wrong: "x/api/v2" may be the package v2 as well as version 2 of the package api.
func (f *file) importPath(qualifier string) (string, bool) {
	if importPath, ok := f.imports[qualifier]; ok || qualifier == "" || len(f.guessed) == 0 {
		return importPath, ok
	}
	used := map[string]bool{}
	noteQualifiers(f.File, used)
	var unclaimed []string
	for _, importPath := range slices.Sorted(maps.Keys(f.guessed)) {
		// Two imports cannot have one name, so if their guesses agree, either may be the wrong one.
		guess := f.guessed[importPath]
		if !used[guess] || f.imports[guess] != importPath || path.Base(importPath) == qualifier {
			unclaimed = append(unclaimed, importPath)
		}
	}
	separators := strings.NewReplacer("-", "", "_", "", ".", "", "/", "")
	for _, fits := range []func(string) bool{
		func(importPath string) bool {
			return path.Base(importPath) == qualifier && !used[f.guessed[importPath]]
		},
		func(importPath string) bool { return path.Base(importPath) == qualifier },
		func(importPath string) bool {
			return strings.Contains(separators.Replace(importPath), separators.Replace(qualifier))
		},
		func(importPath string) bool { return !isStandard(importPath) },
	} {
		if fitting := slices.DeleteFunc(slices.Clone(unclaimed), func(p string) bool { return !fits(p) }); len(fitting) == 1 {
			f.imports[qualifier] = fitting[0]
			return fitting[0], true
		}
	}
	return "", false
}
