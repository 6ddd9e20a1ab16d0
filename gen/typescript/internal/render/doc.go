// Package render prints a plan. For each file it builds a view, in which every name and type is text,
// and hands that to the template of the same name in templates/typescript. It chooses no name itself.
//
// render.go lists the source files, and npm.go those around them, such as package.json.
// interface.go, value.go and comments.go build the parts that several views have.
package render
