package gate

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
)

// judgeImportPath applies Go's rule that a module's path has its major version, from v2 on.
// Previous is the release that the listing goes on from, or nil.
func (v *Verdict) judgeImportPath(listing, previous *api.Listing) {
	major := v.Version.Major()
	isSameMajor := previous != nil && guard.Version("v"+previous.Version).Major() == major
	if listing.ImportPath == "" {
		if needsSuffix(major) && !isSameMajor {
			v.Warnings = append(v.Warnings, fmt.Sprintf("cannot tell whether the Go import path has /%s, as the source has no go.mod; give --import-path", major))
		}
		return
	}
	fault := importPathFault(listing, major)
	// Mending a path that this major version was already released with would itself be a break.
	if wasReleasedSo := isSameMajor && (previous.ImportPath == "" || importPathFault(previous, major) != ""); !wasReleasedSo {
		v.importFault = fault
	} else if fault != "" {
		v.Warnings = append(v.Warnings, fmt.Sprintf("%s; v%s is already recorded, so this does not fail the check", fault, previous.Version))
	}
}

func needsSuffix(major string) bool { return major != "v0" && major != "v1" }

// importPathFault is empty if the import paths suit a major version.
func importPathFault(listing *api.Listing, major string) string {
	lacksMajor := func(pkg *api.Package) bool {
		importPath := path.Join(listing.ImportPath, pkg.Path) + "/"
		isGopkgIn := strings.HasPrefix(importPath, "gopkg.in/") && strings.Contains(importPath, "."+major+"/")
		return !strings.Contains(importPath, "/"+major+"/") && !isGopkgIn
	}
	if needsSuffix(major) && slices.ContainsFunc(listing.Packages, lacksMajor) {
		return fmt.Sprintf("the Go import path %s has no /%s, which Go requires of that major version", listing.ImportPath, major)
	}
	// In hand-written source, "v2" may be an ordinary folder.
	isFromSchema := len(listing.Pins) > 0
	if other := guard.MajorIn(listing.ImportPath); !needsSuffix(major) && other != "" && isFromSchema {
		return fmt.Sprintf("the Go import path %s has /%s, so Go cannot fetch it as %s", listing.ImportPath, other, major)
	}
	return ""
}
