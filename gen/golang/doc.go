// Package golang writes a package's Pulumi Go SDK, with the API that Pulumi's own generator gives it.
//
// It works in two steps. The plan (plan.go) settles everything that a user's program can see:
//
//   - paths.go and modules.go: the import path, and a folder for each module
//   - decl.go: a declaration for each type, resource, function and configuration variable
//   - variants.go: which Input, Output, Ptr, Array and Map types each declaration has
//   - customary.go: the names that Pulumi's generator would pick
//   - symbols.go, fields.go, constants.go and forms.go: the names that they get, all different
//   - pins.go: what earlier releases chose, which goes before all of the above
//   - layout.go and split.go: the Go package that holds each declaration, without import cycles
//
// Rendering (files.go) then builds a view of each declaration (view_*.go), in which references
// have become Go types (gotype*.go) and imports (source.go), and hands it to a template.
package golang
