// Package guard holds what the packages behind "gen api" share. They all work on the listings of package api,
// and import no flavor: the command hands one to package source.
//
//	source    lists any SOURCE, and records it, now or at each git tag
//	gosource  lists Go source: a folder, or MODULE@VERSION
//	record    stores listings, one file for each release, and picks the pins and the runtime that apply
//	tags      reads a git repository's releases
//	gate      decides whether a version is high enough, with waivers
//	history   says which release added and removed each symbol
//	report    prints listings and changes
//	typetext  reads and rewrites the Go types that listings hold as text
package guard
