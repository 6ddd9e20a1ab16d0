package model

import (
	"slices"

	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/schema"
)

// Target is the runtime that an SDK is written for.
type Target struct {
	Language Language
	Runtime  Runtime
}

// newTarget reads the version that a user gave, and reports what the package as a whole needs beyond it.
func newTarget(pkg *schema.Package, options Options, diagnostics *schema.Diagnostics) Target {
	runtime, err := ParseRuntime(options.Runtime)
	if err != nil {
		diagnostics.Errorf(schema.Pos{}, "%v", err)
	}
	t := Target{options.Language, runtime}
	if p := pkg.Parameterization; p != nil && p.Extension {
		t.Need(Extension, pkg.Pos, diagnostics)
	} else if p != nil {
		t.Need(Parameterization, pkg.Pos, diagnostics)
	}
	if slices.ContainsFunc(pkg.Dependencies, IsRuntime) {
		t.needStash(pkg, diagnostics)
	}
	return t
}

// IsRuntime reports whether pkg is the built-in package, whose resources are classes of the runtime itself.
func IsRuntime(pkg *schema.Package) bool { return pkg.Name == "pulumi" }

func (t Target) needStash(pkg *schema.Package, diagnostics *schema.Diagnostics) {
	reach.EachType(pkg, func(at schema.Pos, used *schema.Type) {
		if used.Kind == schema.KindResource && used.Resource.Token == "pulumi:index:Stash" {
			t.Need(Stash, at, diagnostics)
		}
	})
}

// Has reports whether the runtime has a feature.
func (t Target) Has(f *Feature) bool { return !t.Runtime.Before(f.Since(t.Language)) }

// Need reports an error at the place in the schema that asks for a feature, unless the runtime has it.
func (t Target) Need(f *Feature, at schema.Pos, diagnostics *schema.Diagnostics) {
	if !t.Has(f) {
		diagnostics.Errorf(at, "%s needs Pulumi's runtime %s, and this SDK must work with %s; pass --runtime %[2]s or later, and pin that version",
			f.Name, f.Since(t.Language), t.Runtime)
	}
}

// WarnOfLoss says that an extra is left out although holder, such as a release, has it as symbol.
func (t Target) WarnOfLoss(f *Feature, holder, symbol string, diagnostics *schema.Diagnostics) {
	diagnostics.Warnf(schema.Pos{}, "%s has %s, which is now left out, as are the others of its kind: %s needs Pulumi's runtime %s, "+
		"and this SDK must work with %s; to keep it, pass --runtime %[4]s", holder, symbol, f.Name, f.Since(t.Language), t.Runtime)
}
