package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
)

// Pos is a place in a schema file. Its String method returns "file:line:column".
// The zero value is no place, and prints as "".
type Pos = document.Pos

// Severity says whether a [Diagnostic] stops the run.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

// Diagnostic is one problem, at the place that causes it.
type Diagnostic struct {
	Pos      Pos
	Severity Severity
	Message  string
}

// String returns "file:line:column: error|warning: message".
func (d Diagnostic) String() string {
	label := "error: "
	if d.Severity == Warning {
		label = "warning: "
	}
	if place := d.Pos.String(); place != "" {
		return place + ": " + label + d.Message
	}
	return label + d.Message
}

// Diagnostics is a list of problems.
type Diagnostics []Diagnostic

// Errorf adds an error.
func (ds *Diagnostics) Errorf(pos Pos, format string, args ...any) {
	*ds = append(*ds, Diagnostic{pos, Error, fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (ds *Diagnostics) Warnf(pos Pos, format string, args ...any) {
	*ds = append(*ds, Diagnostic{pos, Warning, fmt.Sprintf(format, args...)})
}

// HasErrors reports whether any of the problems is an error.
func (ds Diagnostics) HasErrors() bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool { return d.Severity == Error })
}

// Sorted returns the problems in the order of the file, each once.
func (ds Diagnostics) Sorted() Diagnostics {
	compare := func(a, b Diagnostic) int {
		return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Severity, b.Severity), strings.Compare(a.Message, b.Message))
	}
	sorted := slices.SortedFunc(slices.Values(ds), compare)
	return slices.CompactFunc(sorted, func(a, b Diagnostic) bool { return compare(a, b) == 0 })
}

func diagnosticsOf(report *document.Report) Diagnostics {
	var ds Diagnostics
	for _, problem := range report.Problems {
		severity := Error
		if problem.IsWarning {
			severity = Warning
		}
		ds = append(ds, Diagnostic{problem.Pos, severity, problem.Message})
	}
	return ds.Sorted()
}
