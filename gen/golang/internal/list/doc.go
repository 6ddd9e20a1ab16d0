// Package list gives the API of a planned SDK, for the guard. It reads the symbols off the views
// that package render builds (views.go), which is many times as fast as printing and parsing them.
package list
