// Package support holds the code that every TypeScript SDK has in utilities.ts.
// As it stands in _source, it is that of the plainest SDK, and this file says how others differ.
package support

import (
	"embed"

	"github.com/sdkloom/sdkloom/internal/text/verbatim"
)

//go:embed _source/*.ts
var source embed.FS

// SDK is what the support code differs by.
type SDK struct {
	// DownloadURL is a literal, or empty.
	DownloadURL string
	// Parameterized is set if the caller goes on to declare getPackage.
	Parameterized bool
}

// Append appends the code to dst.
func Append(dst []byte, sdk SDK) ([]byte, error) {
	var edits []verbatim.Edit
	if sdk.DownloadURL != "" {
		edits = append(edits, verbatim.Edit{Old: "version: getVersion()", New: "version: getVersion(), pluginDownloadURL: " + sdk.DownloadURL})
	}
	if sdk.Parameterized {
		edits = append(edits, verbatim.Edit{Old: "call(token, props, self)", New: "call(token, props, self, getPackage())"})
	}
	return verbatim.Append(dst, source, "utilities.ts", edits...)
}
