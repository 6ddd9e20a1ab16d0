// Package plan settles everything about a Go SDK that a user's program can see. [New] takes these steps:
//
//   - paths.go and modules.go: the import path, and a folder for each module
//   - decl.go: what each declaration of the shared model depends on
//   - defaults.go and forms.go: which structs fill in defaults, and which signatures each function has
//   - optional.go: which properties keep their released types, although they became required or optional
//   - variants.go and wrapping.go: which Input, Output, Ptr, Array and Map types each declaration has
//   - customary.go: the names that Pulumi's generator would pick
//   - role.go, symbols.go, fields.go and constants.go: the names that they get, all different
//   - layout.go and split.go: the Go package that holds each declaration, without import cycles
//   - target.go: what Pulumi's runtime could not serve
//
// What earlier releases chose (pins.go) goes before all of those.
//
// Later phases only read the plan. They ask it for its files (files.go), and have a [Speller] for each, which
// turns a reference into a Go type (gotype*.go, builtin.go) and names the imports that this needs (speller.go).
package plan
