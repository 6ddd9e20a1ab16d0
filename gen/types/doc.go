// Package types generates plain data types, which depend on nothing: Go structs with JSON tags, or
// TypeScript interfaces.
//
// plan.go lists the declarations and names them, alike in both languages. Everything goes into one
// package, with a module's name in front of its types, so no schema can make an import cycle.
// golang.go and typescript.go spell the types of properties and fill the templates in templates/types.
// The code behind the JSON methods of Go structs is copied from internal/support.
package types
