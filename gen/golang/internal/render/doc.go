// Package render prints a plan. For each declaration it builds a view, in which every name and type is text,
// and hands that to the template of the same name in templates/golang. It chooses no name itself.
//
// render.go prints one file, and support.go the files that every SDK has. Each other file builds one kind of view.
package render
