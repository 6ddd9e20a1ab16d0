// Package api describes the exported API of a tree of Go packages, and compares two of them.
//
// A [Listing] holds each [Symbol] as it is written in Go. One that was made from a schema also
// says where each symbol comes from ([Origin]), what Go's types do not show ([Fact]), and which
// names and variants the release chose ([Pin]).
//
// [Compare] works in three steps, one file each: symbols.go finds the symbols that differ, with
// spelling.go to see past aliases and parameter names; facts.go finds what differs in the schema;
// and causes.go joins the two, so that one cause is one [Change], which finish.go puts into words.
package api
