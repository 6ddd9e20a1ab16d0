// Package history says which release added and which removed each symbol of a package, in the layout
// of the "Versions" tab of pkg.go.dev. locate.go finds the package in the records, history.go walks them,
// and synopsis.go gives a symbol its line and its place. print.go shows the result as text, and page.go
// as one page, from page.html, page.css, page.js and chart.go.
package history
