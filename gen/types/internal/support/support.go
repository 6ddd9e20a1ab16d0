// Package support holds the code behind the JSON methods of generated Go structs.
package support

import (
	"embed"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/text/verbatim"
)

//go:embed _source/*.go
var source embed.FS

// File returns that code as json.go of the package of that name.
func File(pkg string) gen.File {
	return verbatim.GoFile("", source, "json.go", verbatim.Edit{Old: "package support", New: "package " + pkg})
}
