package takeover

import (
	"bytes"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"strings"
	"sync"
)

// Language describes the SDKs of one language, whether Pulumi's generator or sdkloom wrote them.
// Paths are relative to an SDK's top folder.
type Language struct {
	// Extension is that of source files.
	Extension string
	// StubExtension is that of generated files with declarations only, if the language has them.
	StubExtension string
	// Comments are the ways in which a line of a comment starts.
	Comments []string
	// NeverGenerated are the suffixes of tests and of a compiler's output. Either may have copied a header.
	NeverGenerated []string

	// PluginFile is the JSON file that describes the package's plugin.
	PluginFile string
	// PluginKey is set if any project has a PluginFile, and an SDK's holds the description under this key.
	PluginKey string
	// Headerless are the files that Pulumi's generator writes without a header.
	Headerless []string
	// HasCode tells a person's source file from the Headerless one of the same name.
	HasCode func(source []byte) bool

	// Project are the files beside the top folder that say how it is built. They are in the output folder.
	Project []string

	// Provider is the source file of the package's provider.
	Provider string
	// Utilities are the usual places of the support code, which only an SDK's top folder has.
	Utilities []string
	// BeforeToken is the code that precedes a quoted token or package name.
	BeforeToken []string

	// Index is the file that exports a folder's other files, if the language has one.
	Index string
	// Exported lists the files and folders that an Index exports, relative to it and without the Extension.
	Exported func(index []byte) []string
}

// The languages.
var (
	Go = Language{
		Extension:      ".go",
		Comments:       []string{"//", "/*", "*"},
		NeverGenerated: []string{"_test.go"},
		PluginFile:     "pulumi-plugin.json",
		Headerless:     []string{"doc.go", "pulumi-plugin.json"},
		HasCode:        goFileHasCode,
		Provider:       "provider.go",
		Utilities:      []string{"internal/pulumiUtilities.go", "utilities/pulumiUtilities.go", "pulumiUtilities.go"},
		BeforeToken:    []string{"Resource(", "Invoke(", "InvokePackage(", "(ctx, "},
	}
	TypeScript = Language{
		Extension:      ".ts",
		Comments:       []string{"//", "/*", "*"},
		NeverGenerated: []string{".test.ts", ".spec.ts", ".d.ts"},
		PluginFile:     "package.json",
		PluginKey:      "pulumi",
		Headerless:     []string{"package.json", "tsconfig.json", "README.md"},
		Provider:       "provider.ts",
		Utilities:      []string{"utilities.ts"},
		BeforeToken:    []string{"__pulumiType = ", "runtime.invoke(", "runtime.invokeSingle(", "registerResourceModule(", "pulumi.Config("},
		Index:          "index.ts",
		Exported:       typeScriptExports,
	}
	Python = Language{
		Extension:     ".py",
		StubExtension: ".pyi",
		Comments:      []string{"#"},
		PluginFile:    "pulumi-plugin.json",
		Headerless:    []string{"pulumi-plugin.json", "py.typed", "README.md"},
		Project:       []string{"pyproject.toml", "setup.py"},
		Provider:      "provider.py",
		Utilities:     []string{"_utilities.py"},
		BeforeToken:   []string{".type_token(", "runtime.invoke(", "runtime.invoke_single(", "__config__ = pulumi.Config("},
		Index:         "__init__.py",
		Exported:      pythonExports,
	}

	languages = []Language{Go, TypeScript, Python}
)

func goFileHasCode(source []byte) bool {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	return err != nil || len(file.Decls) > 0 || bytes.Contains(source, []byte("//go:generate "))
}

// An index exports a module by importing it first, so imports count too.
var typeScriptExport = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^(?:export|import|\}).* from ["'](\.\.?/[^"']+)["']`)
})

func typeScriptExports(index []byte) (exported []string) {
	for _, match := range typeScriptExport().FindAllSubmatch(index, -1) {
		exported = append(exported, path.Clean(strings.TrimSuffix(string(match[1]), ".js")))
	}
	return exported
}

// Pulumi's generator imports a subpackage by its whole path, and sdkloom from ".".
var pythonExport = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*(?:from \.(?: import )?(\w+)|import [\w.]+\.(\w+) as __)`)
})

func pythonExports(index []byte) (exported []string) {
	for _, match := range pythonExport().FindAllSubmatch(index, -1) {
		exported = append(exported, string(match[1])+string(match[2]))
	}
	return exported
}
