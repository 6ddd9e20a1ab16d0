// Package gosyntax spells schema text as Go: identifiers, struct tags, and the names of packages,
// folders and files. Whatever the text holds, the go command accepts the result.
package gosyntax
