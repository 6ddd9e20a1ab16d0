// Package support holds the code that joins a generated provider's models to the plugin SDK.
package support

import (
	"embed"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/text/verbatim"
)

//go:embed _source/*.go
var source embed.FS

// Files returns that code as a package in the folder dir of the output.
func Files(dir string) []gen.File { return verbatim.GoPackage(dir, source) }
