// Package support holds the code that every Go SDK has in its package internal.
//
// As it stands in _source, it is that of the plainest SDK, and this file says how others differ.
// It has to build with Go 1.21 and the oldest runtime. Hand-written code in providers' SDKs calls
// the functions of pulumiUtilities.go, so they have Pulumi's names, parameters and results.
package support

import (
	"embed"

	"github.com/sdkloom/sdkloom/internal/text/verbatim"
)

//go:embed _source/*.go
var source embed.FS

// SDK is what the support code differs by.
type SDK struct {
	// Utilities names the package of pulumiUtilities.go and pulumiVersion.go.
	Utilities       string
	PublicUtilities bool
	// Major, Version and DownloadURL are Go literals. The last two are empty if the SDK states none.
	Major, Version, DownloadURL string
	// PackageRef declares PkgGetPackageRef, after a blank line. Only a parameterized SDK has it.
	PackageRef string
}

// Append appends the file of that name to dst.
func Append(dst []byte, name string, sdk SDK) ([]byte, error) {
	var e edits
	switch name {
	case "pulumiVersion.go":
		e.replace("package internal", "package "+sdk.Utilities)
	case "pulumiUtilities.go":
		e = sdk.utilitiesEdits()
	case "pulumiCalls.go":
		if sdk.PackageRef != "" {
			e.replace(`return "", nil`, "return PkgGetPackageRef(ctx)")
		}
	}
	return verbatim.AppendGo(dst, source, name, e...)
}

func (sdk SDK) utilitiesEdits() (e edits) {
	e.replace("package internal", "package "+sdk.Utilities)
	e.replace("Major: 1", "Major: "+sdk.Major)
	if sdk.PublicUtilities {
		e.replace("[_ lazy]", "") // They are part of the API, so they take no type parameter.
	}
	if sdk.Version != "" {
		e.replace("version := SdkVersion", "version := semver.MustParse("+sdk.Version+")")
	}
	if sdk.DownloadURL != "" {
		e.addAfter("var all []Option\n", "\tall = append(all, pulumi.PluginDownloadURL("+sdk.DownloadURL+").(Option))\n")
	}
	if sdk.PackageRef != "" {
		e.addAfter("import (\n", "\t\"encoding/base64\"\n")
		e.addAfter("/pulumi/internals\"\n", "\tpulumirpc \"github.com/pulumi/pulumi/sdk/v3/proto/go\"\n")
		e.replace(plainCall, parameterizedCall)
		e.addAfter("UnsafeAwaitOutput(ctx.Context(), output)\n}\n", sdk.PackageRef)
	}
	return e
}

const (
	plainCall         = `if output, err = ctx.Call(token, args, output, self, opts...)`
	parameterizedCall = `ref, err := PkgGetPackageRef(ctx)
	if err != nil {
		return result, err
	}
	if output, err = ctx.CallPackage(token, args, output, self, ref, opts...)`
)

type edits []verbatim.Edit

func (e *edits) replace(old, with string)   { *e = append(*e, verbatim.Edit{Old: old, New: with}) }
func (e *edits) addAfter(old, added string) { e.replace(old, old+added) }
