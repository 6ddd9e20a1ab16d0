// Package gocomment turns a schema's description into a Go comment that reads well on pkg.go.dev
// and that gofmt leaves alone, whatever the description holds.
//
// The text passes through [description.For], is split into blocks (blocks.go), loses its inline
// Markdown (inline.go, links.go), and is printed (printer.go) directly in the canonical form of [go/doc/comment],
// which is many times faster than formatting it with that package. defuse.go holds the rewrites of
// lines that the Go tools would take for something other than text.
//
// A doc comment is canonical only as a whole. To add a sentence to one, add it to the description.
package gocomment
