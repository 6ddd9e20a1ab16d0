// Package gosource lists the API of Go source, which it parses and never builds.
//
// tree.go finds the packages, parse.go indexes the declarations of one, and symbols.go, members.go
// and values.go turn those into symbols. The parts of a split SDK are listed as the package in
// front of them (aliases.go, fronts.go). module.go fetches MODULE@VERSION.
//
// Programs rely on more than documentation shows. reach.go adds the unexported and internal types that
// the API leads to, and platforms.go how the API differs between platforms. evaluate.go works out constants
// and the types of variables with go/types, for which importer.go reads the tree and the standard library.
package gosource
