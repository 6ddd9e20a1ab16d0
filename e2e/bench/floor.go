package main

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
)

// apiAlone returns an SDK's exported declarations, with empty functions and without its helpers.
// It does nothing, so it shows what the API itself costs to compile.
func apiAlone(sdk *gosdk.Tree) *gosdk.Tree {
	files := map[string][]byte{}
	for name, content := range sdk.Files {
		dir := path.Dir(name)
		isHelper := sdk.Files[path.Join(dir, "pulumiUtilities.go")] != nil || sdk.Files[path.Join(dir, "pulumiOutputs.go")] != nil
		if path.Ext(name) == ".go" && !isHelper {
			files[name] = declarationsOf(name, content)
		}
	}
	return &gosdk.Tree{Files: files, Root: sdk.Root, ImportPath: sdk.ImportPath}
}

func declarationsOf(name string, source []byte) []byte {
	positions := token.NewFileSet()
	file := must(parser.ParseFile(positions, name, source, parser.SkipObjectResolution))
	file.Decls = slices.DeleteFunc(file.Decls, isUnexported)
	qualifiers := map[string]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			node.Body.List = []ast.Stmt{&ast.ForStmt{Body: &ast.BlockStmt{}}} // The least that ends any function.
		case *ast.SelectorExpr:
			if qualifier, ok := node.X.(*ast.Ident); ok {
				qualifiers[qualifier.Name] = true
			}
		}
		return true
	})
	for _, spec := range file.Imports {
		qualifier := path.Base(must(strconv.Unquote(spec.Path.Value)))
		if spec.Name != nil {
			qualifier = spec.Name.Name
		}
		if !qualifiers[qualifier] {
			spec.Name, spec.Path.Value = ast.NewIdent("_"), `"unsafe"`
		}
	}
	var text bytes.Buffer
	check(format.Node(&text, positions, file))
	return bytes.ReplaceAll(text.Bytes(), []byte("\nfunc "), []byte("\n//go:noinline\nfunc "))
}

func isUnexported(declaration ast.Decl) bool {
	var name ast.Expr
	switch declaration := declaration.(type) {
	case *ast.FuncDecl:
		if name = declaration.Name; declaration.Recv != nil {
			name = declaration.Recv.List[0].Type
		}
	case *ast.GenDecl:
		switch spec := declaration.Specs[0].(type) {
		case *ast.TypeSpec:
			name = spec.Name
		case *ast.ValueSpec:
			name = spec.Names[0]
		}
	}
	if pointer, ok := name.(*ast.StarExpr); ok {
		name = pointer.X
	}
	identifier, ok := name.(*ast.Ident)
	return ok && !identifier.IsExported()
}
