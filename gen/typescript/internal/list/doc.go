// Package list gives the API of a planned SDK, for the guard. A package of the listing is a module or a
// namespace, by the path under which it is exported. list.go walks the declarations, and types.go spells their types.
package list
