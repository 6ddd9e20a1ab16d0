// Package description turns a schema's description into plain Markdown for the reader of one language.
//
// Descriptions are written once for every SDK, in Markdown mixed with Hugo shortcodes and HTML.
// [For] keeps the reader's own examples and spellings and removes that markup. It builds no syntax
// tree and takes time linear in the text, because descriptions are most of a schema's bytes.
//
//   - characters.go removes what cannot stand in a source file.
//   - spelling.go picks the reader's spelling of a name.
//   - filter.go walks the lines; examples.go decides which code blocks and headings stay.
//   - html.go rewrites HTML elements as Markdown.
//   - summary.go cuts a description down to what holds outside any SDK.
//
// Whatever is not known to be markup stays as it is: code spans, <placeholders>, {{ templates }}.
package description
