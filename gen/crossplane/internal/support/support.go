// Package support holds the code that moves values between managed resources and a provider.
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
