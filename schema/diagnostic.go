package schema

import (
	"fmt"
	"slices"
	"strings"
)

// Pos is a place in a schema file. The zero value is no place.
type Pos struct {
	source *source
	offset int
}

type source struct {
	name string
	text string
}

// String returns "file:line:column", or "" for the zero value.
func (p Pos) String() string {
	if p.source == nil {
		return ""
	}
	before := p.source.text[:p.offset]
	return fmt.Sprintf("%s:%d:%d", p.source.name, strings.Count(before, "\n")+1, p.offset-strings.LastIndexByte(before, '\n'))
}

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
