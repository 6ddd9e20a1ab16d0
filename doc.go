// Package sdkloom generates SDKs from a package schema. It is the pipeline behind the gen command:
//
//	read ──> bind ──> plan ──> render ──> write
//	└─── Load ───┘    └────── Generate ───────┘
//
// [Load] picks the reader, and returns the model of package schema. [Generate] hands that to a
// flavor, such as the one in package gen/golang, and writes the result with package gen.
// Both report every problem as a diagnostic, with its place in the schema where it has one.
package sdkloom

//go:generate go -C sdk generate .
