package schema

import (
	"strings"

	"github.com/sdkloom/sdkloom/internal/document"
	"github.com/sdkloom/sdkloom/internal/document/metaschema"
	"github.com/sdkloom/sdkloom/schema/internal/refusal"
)

// Validate is [Read] with further checks, which take many times as long. It checks the parts that
// no flavor reads against a metaschema, and warns of every unknown key, misspelt or not.
// In a schema without errors, it also warns of whatever Pulumi's own generator would refuse.
func Validate(name string, data []byte, options Options) (*Package, Diagnostics) {
	report := &document.Report{Strict: true}
	return Bind(document.Parse(name, data, report), report, options)
}

// checkRefusals adds what Pulumi's generator refuses, except where the binder has said so already.
func checkRefusals(root document.Value, pkg *Package, others *library, report *document.Report) {
	isKnown := map[Pos]bool{}
	for _, problem := range report.Problems {
		if strings.HasSuffix(problem.Message, refusedByPulumi) {
			isKnown[problem.Pos] = true
		}
	}
	locate := func(path string) (name, version string, schema document.Value) {
		name, version, ok := parsePackagePath(path)
		if !ok {
			return "", "", document.Value{}
		}
		return name, version, others.peek(name, version)
	}
	for _, finding := range refusal.Check(root, pkg.Version, locate) {
		if !isKnown[finding.Pos] {
			report.Warnf(finding.Pos, "%s", finding.Message)
		}
	}
}

// checkMetaschema adds what the metaschema finds and the binder has not.
func checkMetaschema(root document.Value, report *document.Report) {
	isError := make(map[Pos]bool, len(report.Problems))
	for _, problem := range report.Problems {
		isError[problem.Pos] = isError[problem.Pos] || !problem.IsWarning
	}
	for _, finding := range metaschema.Check(root) {
		if !isExplained(finding.Value, isError) {
			report.Errorf(finding.Value.Pos(), "%s", finding.Message)
		}
	}
}

// isExplained reports whether the binder has already spoken of a value that fails the metaschema:
// with an error at it, or with anything at one of its members, such as a key in the wrong case.
func isExplained(value document.Value, isError map[Pos]bool) bool {
	if isError[value.Pos()] || isError[value.Key().Pos()] {
		return true
	}
	for _, member := range value.Members() {
		_, atKey := isError[member.Key().Pos()]
		if atKey || isError[member.Pos()] {
			return true
		}
	}
	return false
}
