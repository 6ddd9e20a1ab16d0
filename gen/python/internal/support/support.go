// Package support holds the Python code that every SDK has, whatever its schema.
package support

import "embed"

// Source holds the files that are copied into an SDK's top package.
//
//go:embed _source/_lazy.py _source/_utilities.py
var Source embed.FS
