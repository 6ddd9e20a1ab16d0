package gen

import (
	"io/fs"

	"github.com/sdkloom/sdkloom/schema"
)

// Flavor is one kind of output, such as the Go SDK.
type Flavor interface {
	// Name identifies the flavor in manifests, so it never changes.
	Name() string
	// Plan settles every name and path for the whole package, then keeps the selected part.
	// The plan is nil if, and only if, the diagnostics hold an error.
	Plan(pkg *schema.Package, only *Selection) (*Plan, schema.Diagnostics)
}

// Plan is a tree of files that have not been rendered yet.
type Plan struct {
	Files []File
	// Adopt, if set, is asked on the first run in a folder, and when a file is in the way. It returns the
	// files in existing that another generator wrote for this package, which may then be replaced or removed.
	Adopt func(existing fs.FS) ([]string, error)
	// Review, if set, is shown the output folder, its path and what the run is about to do there, unless
	// the folder is new. It returns warnings of what the run will take away, or errors that stop the run.
	Review func(existing fs.FS, dir string, pending *Report) schema.Diagnostics
}

// File is one file of a [Plan].
type File struct {
	// Path is slash-separated and relative to the output folder.
	Path string
	// Render appends the content to dst. Files are rendered in parallel, in any order.
	Render func(dst []byte) ([]byte, error)
	// Seed marks a file that users edit or SDKs share, such as go.mod or .gitattributes.
	// It is written only where it is missing, and never replaced or removed.
	Seed bool
}

// Text returns a file whose content is already known.
func Text(path, content string) File {
	return File{Path: path, Render: func(dst []byte) ([]byte, error) { return append(dst, content...), nil }}
}
