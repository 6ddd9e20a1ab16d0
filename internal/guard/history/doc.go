// Package history says which release added and which removed each symbol of a package, in the layout
// of the "Versions" tab of pkg.go.dev. history.go walks the records, synopsis.go gives a symbol its
// line and its place, and print.go, chart.go and page.html show the result.
package history
