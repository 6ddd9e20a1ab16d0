package model

import "github.com/sdkloom/sdkloom/schema"

// PeersRuntime is the version from which the TypeScript and Python packages of Pulumi's generator accept the runtime.
const PeersRuntime = "3.269.0"

// Existing is what a package in the output folder says of the runtime.
type Existing struct {
	// File holds Requirement, which names the runtime and a range that starts at Lowest.
	File, Requirement string
	Lowest            Runtime
	// Class is the first that could have the method exists, if there is one. It speaks for all.
	Class     string
	HasExists bool
}

// Review warns of what a run changes about the runtime in an existing package.
// The run writes newRange, unless the schema has a range of its own.
func (t Target) Review(old Existing, newRange string, schemaHasRange bool) (warnings schema.Diagnostics) {
	if t.Runtime != "" {
		if old.HasExists && !t.Has(Exists) {
			t.WarnOfLoss(Exists, "the SDK in the output folder", old.Class+".exists", &warnings)
		}
		return warnings
	}
	if !old.Lowest.Before(PeersRuntime) {
		return nil
	}
	keep := old.Lowest
	if keep.Before(OldestRuntime) {
		keep = OldestRuntime
	}
	if !schemaHasRange {
		warnings.Warnf(schema.Pos{}, "%s asks for %s, which is now raised to %s; for an older runtime, pass --runtime %s",
			old.File, old.Requirement, newRange, keep)
	} else if old.Class != "" && !old.HasExists {
		warnings.Warnf(schema.Pos{}, "%s allows %s, but the SDK now needs %s; for an older runtime, pass --runtime %s",
			old.File, old.Requirement, Exists.Since(t.Language), keep)
	}
	return warnings
}
