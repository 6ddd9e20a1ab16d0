// Package api describes the exported API of a tree of packages, and compares two of them.
//
// A [Listing] holds each [Symbol] of one language. One that was made from a schema also
// says where each symbol comes from ([Origin]), what the types do not show ([Fact]), and which
// names and variants the release chose ([Pin]).
//
// [Compare] works in three steps, one file each: symbols.go finds the symbols that differ, with
// spelling.go to see past aliases and parameter names; facts.go finds what differs in the schema;
// and causes.go joins the two, so that one cause is one [Change], which finish.go puts into words.
// The files named go*.go add what Go source means: hidden types, constraints, constants, embedding and platforms.
// For languages other than Go, othersymbols.go and othercauses.go take the first step and the last.
// [CompareAll] does this for each language, and join.go makes one change of each cause.
package api
