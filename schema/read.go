package schema

// Options adjusts how a schema is read.
type Options struct {
	// Version replaces the schema's own. A leading "v" is allowed.
	Version string
	// SchemasDir holds the packages that the schema refers to, as NAME-VERSION.json or NAME.json.
	SchemasDir string
}

// Read binds the JSON or YAML schema in data. The name is used in diagnostics only.
// The package is nil if, and only if, the diagnostics hold an error.
func Read(name string, data []byte, options Options) (*Package, Diagnostics) {
	panic("unimplemented")
}
