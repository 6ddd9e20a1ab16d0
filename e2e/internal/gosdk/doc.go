// Package gosdk judges a generated Go SDK without compiling it.
//
// [Read] loads a [Tree]. [Tree.Check] type-checks it against the export data of the real Pulumi
// runtime, and applies the go command's rules for files, folders and imports. [Checked.API] lists
// what it exports, and [Diff] compares two such listings. [Checked.Lint] finds what compiles but
// should not be published, such as a file that go/format would change.
//
// Nothing here uses the generator's own code, so a fault in it cannot hide itself.
package gosdk
