// Package gosource lists the exported API of Go source, which it parses and never builds.
//
// tree.go finds the packages, parse.go indexes the declarations of one, and symbols.go, members.go
// and values.go turn those into symbols. The parts of a split SDK are listed as the package in
// front of them (aliases.go, fronts.go). module.go fetches MODULE@VERSION.
package gosource
