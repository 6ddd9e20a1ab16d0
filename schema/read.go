package schema

import "github.com/sdkloom/sdkloom/internal/document"

// Options adjusts how a schema is read.
type Options struct {
	// Version replaces the schema's own. A leading "v" is allowed.
	Version string
	// SchemasDir holds the packages that the schema refers to, as NAME-VERSION.json or NAME.json.
	SchemasDir string
	// ImportPath replaces "language.go.importBasePath".
	ImportPath string
}

// Read binds the JSON or YAML schema in data. The name appears in diagnostics, and its extension,
// if it is ".json", ".yaml" or ".yml", settles the syntax. The package shares memory with data,
// which must not change afterwards. It is nil if, and only if, the diagnostics hold an error.
func Read(name string, data []byte, options Options) (*Package, Diagnostics) {
	var report document.Report
	return Bind(document.Parse(name, data, &report), &report, options)
}

// Bind is [Read], or [Validate] if the report is strict, for a document that another package of this
// module has parsed or built. The diagnostics include what the report already holds.
//
// Deprecated: Programs outside the module cannot name its parameters' types. Use [Read], or Load in the root package.
func Bind(root document.Value, report *document.Report, options Options) (*Package, Diagnostics) {
	var pkg *Package
	others := &library{dir: options.SchemasDir, report: report}
	if root.Exists() {
		b := newBinder(report, others)
		b.importPath = options.ImportPath
		b.bind(root, options.Version)
		pkg = b.pkg
	}
	if report.Strict && root.Kind() == document.Object {
		checkMetaschema(root, report)
	}
	if report.HasErrors() {
		return nil, diagnosticsOf(report)
	}
	if report.Strict && pkg != nil {
		checkRefusals(root, pkg, others, report)
	}
	return pkg, diagnosticsOf(report)
}
