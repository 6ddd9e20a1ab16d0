package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/internal/testkit/golden"
)

// Each schema in testdata/faults once gave a wrong result. e2e/pinned compiles and runs them too.
func TestFaultsStayFixed(t *testing.T) {
	external := t.TempDir()
	other := `{"name": "other", "version": "0.1.0", "types": {"other:module:Config": {"type": "object"}},
		"resources": {"other:index:Thing": {"inputProperties": {"config": {"$ref": "#/types/other:module:Config"}}}}}`
	if err := os.WriteFile(filepath.Join(external, "other-0.1.0.json"), []byte(other), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		schema, command string
		// file is in the output, or "" for standard error, or "*" for every name and content.
		file, has, lacks string
		exitCode         int
	}{
		{"comma-in-property", "go", "", `comma-in-property.json:4:57: error: Pulumi's Go runtime cuts a name at its comma`, "", 2},
		{"comma-in-property", "typescript", "valve.ts", `"in,out": args?.["in,out"]`, "", 0},
		{"comma-in-property", "python", "*", `@pulumi.getter(name="in,out")`, "", 0},
		{"components-only", "python", "*", "remote=True", "exists_resource", 0},
		{"enum-behind-plain-union", "python", "*", "class Glaze(", "", 0},
		{"function-defaults", "python", "pulumi_ferry/get_sailings.py", " is None:", "", 0},
		{"markup-in-deprecation", "python", "pulumi_lamp/post.py", "\"Use `lamp_count` instead.\"", "span", 0},
		{"reference-to-stack-reference", "python", "pulumi_p/r.py", "Optional[pulumi.StackReference]", "pulumi_pulumi", 0},
		{"reference-with-short-version", "python", "pulumi_p/r.py", "'pulumi_other.module.ConfigArgs'", "", 0},
		{"reserved-file-names", "python", "*", `"con": "con_"`, "con.py", 0},
		{"top-level-dependencies", "python", "setup.py", `"pulumi_other>=0.1.0"`, "", 0},
		{"components-only", "go", "*", "InvokeOutput", "ExistsResource", 0},
		{"components-only", "go", "*", "InvokeOutput", "PackageRefF", 0},
		{"enum-behind-plain-union", "go", "kiln/pulumiEnums.go", "type GlazePtrInput interface", "", 0},
		{"function-defaults", "go", "ferry/getSailings.go", "args = &GetSailingsArgs{}", "", 0},
		{"markup-in-deprecation", "typescript", "post.ts", "warn(\"Post is deprecated: Use `lampCount` instead.\")", "span", 0},
		{"markup-in-deprecation", "terraform --import-path example.com/p", "resource_post_gen.go", "\"Use `lamp_count` instead.\"", "span", 0},
		{"output-array-of-itself", "typescript", "branch.ts", "forks: pulumi.OutputInstance<Branch[] | undefined>", "", 0},
		{"reference-to-stack-reference", "go", "p/r.go", "A pulumix.Input[*pulumi.StackReference]", "", 0},
		{"reference-to-stack-reference", "typescript", "*", "a?: pulumi.Input<pulumi.StackReference | undefined>", `"^3.0.0"`, 0},
		{"reference-with-short-version", "go", "p/r.go", "A module.ConfigPtrInput", "", 0},
		{"reference-with-short-version", "typescript", "package.json", `"@pulumi/other": "^0.1.0"`, "", 0},
		{"reserved-file-names", "typescript", "index.ts", `export * as bin from "./bin_/index"`, "", 0},
		{"reserved-file-names", "typescript", "*", `["Con"], () => require("./con_")`, "con.ts", 0},
		{"reserved-file-names", "typescript", "*", `["Aux"], () => require("./aux_")`, "aux.ts", 0},
		{"top-level-dependencies", "typescript", "package.json", `"@pulumi/other": "0.1.0"`, "", 0},
	} {
		t.Run(c.schema, func(t *testing.T) {
			out := t.TempDir()
			args := append(strings.Fields(c.command), "testdata/faults/"+c.schema+".json", "--out", out, "--schemas", external)
			var stdout, stderr strings.Builder
			if code := run(args, strings.NewReader(""), &stdout, &stderr); code != c.exitCode {
				t.Fatalf("exit %d: %s", code, &stderr)
			}
			files := golden.ReadTree(t, out)
			var all strings.Builder
			for name, content := range files {
				all.WriteString(name + "\n" + content)
			}
			files[""], files["*"] = stderr.String(), all.String()
			if got := files[c.file]; !strings.Contains(got, c.has) || c.lacks != "" && strings.Contains(got, c.lacks) {
				t.Errorf("%q should have %q and lack %q:\n%.3000s", c.file, c.has, c.lacks, got)
			}
		})
	}
}
