package batch_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The table shows a symbol as it first was. These properties have since become optional, or required.
var retyped = strings.NewReplacer(
	"ComputeEnvironment.ComputeEnvironmentNamePrefix pulumi.StringPtr", "ComputeEnvironment.ComputeEnvironmentNamePrefix pulumi.String",
	"Args.ServiceRole pulumi.StringInput", "Args.ServiceRole pulumi.StringPtrInput",
	"InstanceRole string", "InstanceRole *string",
	"InstanceRole pulumi.StringInput", "InstanceRole pulumi.StringPtrInput",
	"InstanceRole() pulumi.StringOutput", "InstanceRole() pulumi.StringPtrOutput",
	"MinVcpus int", "MinVcpus *int",
	"MinVcpus pulumi.IntInput", "MinVcpus pulumi.IntPtrInput",
	"MinVcpus() pulumi.IntOutput", "MinVcpus() pulumi.IntPtrOutput",
)

// testdata/batch-history.txt is pkg.go.dev's table of the symbols in pulumi-aws/sdk/v4/go/aws/batch.
// Each must be declared here, with the same signature.
func TestDeclaresPublishedSymbols(t *testing.T) {
	table, err := os.ReadFile("testdata/batch-history.txt")
	if err != nil {
		t.Fatal(err)
	}
	declared, owner, count := declarations(t), "", 0
	for line := range strings.Lines(string(table)) {
		symbol, isNew := strings.CutPrefix(strings.TrimSpace(line), "+ ")
		if strings.HasPrefix(symbol, "type ") {
			owner = strings.Fields(symbol)[1]
		} else if !strings.HasPrefix(symbol, "func ") {
			symbol = owner + "." + symbol
		}
		if isNew {
			count++
			if !declared[retyped.Replace(symbol)] {
				t.Errorf("not declared: %s", symbol)
			}
		}
	}
	if count != 824 {
		t.Errorf("the table has %d symbols, want 824", count)
	}
}

// declarations spells the package's symbols as the table does, with each field under its type's name.
func declarations(t *testing.T) map[string]bool {
	t.Helper()
	names, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	declared := map[string]bool{}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				declared[function(node)] = true
				return false
			case *ast.TypeSpec:
				addType(declared, node)
			}
			return true
		})
	}
	return declared
}

func addType(declared map[string]bool, spec *ast.TypeSpec) {
	kind, members := types.ExprString(spec.Type), &ast.FieldList{}
	switch definition := spec.Type.(type) {
	case *ast.StructType:
		kind, members = "struct", definition.Fields
	case *ast.InterfaceType:
		kind, members = "interface", definition.Methods
	}
	declared["type "+spec.Name.Name+" "+kind] = true
	for _, member := range members.List {
		declared[spec.Name.Name+"."+field(member)] = true
	}
}

func function(decl *ast.FuncDecl) string {
	text := "func "
	if decl.Recv != nil {
		text += "(" + field(decl.Recv.List[0]) + ") "
	}
	var params []string
	width := 0
	for _, param := range decl.Type.Params.List {
		// pkg.go.dev cuts a long list short.
		if width += len(field(param)) + len(", "); width > 80 {
			params = append(params, "...")
			break
		}
		params = append(params, field(param))
	}
	results := types.ExprString(&ast.FuncType{Params: &ast.FieldList{}, Results: decl.Type.Results})
	return text + decl.Name.Name + "(" + strings.Join(params, ", ") + ")" + strings.TrimPrefix(results, "func()")
}

func field(f *ast.Field) string {
	var names []string
	for _, name := range f.Names {
		names = append(names, name.Name)
	}
	return strings.TrimSpace(strings.Join(names, ", ") + " " + types.ExprString(f.Type))
}
