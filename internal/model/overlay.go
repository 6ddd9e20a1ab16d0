package model

import "slices"

// The policy for overlays: what the schema marks with isOverlay gets no code, unless generated
// code needs it and its author cannot have written it. It is then generated as a stand-in.

// isHandWritten is true of an extension's provider too, which is its base package's to declare.
func (s *SDK) isHandWritten(d *Decl) bool {
	return d.IsOverlay || d.IsProvider() && s.Plugin.Extension != nil
}

// IsGenerated reports whether the whole SDK holds code for d, whatever is selected.
func (d *Decl) IsGenerated() bool {
	if d.Owner != nil {
		return d.Owner.IsGenerated()
	}
	return !d.handWritten
}

// MayBeInOverlays reports whether the user's overlays can be taken to hold the code of d.
func (s *SDK) MayBeInOverlays(d *Decl) bool {
	isForThisLanguage := len(d.OverlayLanguages) == 0 || slices.Contains(d.OverlayLanguages, s.options.Language.inSchema())
	hasNoPlace := d.IsType() && s.options.TypesShareFiles
	return s.options.HasOverlays && d.IsOverlay && isForThisLanguage && !hasNoPlace
}

// Need notes that generated code refers to d, and reports whether that makes d a stand-in.
func (s *SDK) Need(d *Decl) (standsIn bool) {
	if standsIn = d.handWritten && !s.MayBeInOverlays(d); standsIn {
		d.handWritten = false
	}
	return standsIn
}
