// Package templates holds the text of generated files: a folder for each flavor, and in it a
// file for each concept. Templates decide no names; they print what a flavor's plan gives them.
// Code that no schema changes is not here: it is real source, in gen/FLAVOR/internal/support.
package templates

import "embed"

// FS holds every template, as FLAVOR/CONCEPT.tmpl.
//
// Deprecated: It is for the flavors of this module, and what it holds changes with each release.
//
//go:embed */*.tmpl
var FS embed.FS
