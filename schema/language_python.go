package schema

import (
	"github.com/sdkloom/sdkloom/internal/document"
	"github.com/sdkloom/sdkloom/internal/text/suggest"
)

// PythonOptions is the package's "language.python" section.
type PythonOptions struct {
	Pos                 Pos
	PackageName         string
	PythonRequires      string
	Requires            map[string]string
	Readme              string
	ModuleNameOverrides map[string]string
	Compatibility       string
	// InputTypes is "classes", "classes-and-dicts", or empty for the latter.
	InputTypes                   string
	PyProject                    bool
	LiftSingleValueMethodReturns bool
	RespectSchemaVersion         bool
	// Problems are the mistakes in the section. They concern only those who write a Python SDK,
	// so reading the schema does not report them, and validating it only warns.
	Problems Diagnostics
}

func (b *binder) pythonOptions(section document.Value) {
	o, own := &b.pkg.Python, &binder{Report: &document.Report{Strict: b.Strict}, lacksVersion: b.lacksVersion}
	o.Pos = section.Key().Pos()
	own.options(section, o.variables())
	own.options(section.Field("pyproject"), map[string]any{"enabled": &o.PyProject})
	own.checkRespectedVersion(section, o.RespectSchemaVersion)
	if o.InputTypes != "" && o.InputTypes != "classes" && o.InputTypes != "classes-and-dicts" {
		own.Errorf(section.Field("inputTypes").Pos(), `"inputTypes" is classes or classes-and-dicts, not %q%s`,
			o.InputTypes, suggest.Hint(o.InputTypes, []string{"classes", "classes-and-dicts"}))
	}
	o.Problems = diagnosticsOf(own.Report)
	if b.Strict {
		for _, problem := range o.Problems {
			b.Warnf(problem.Pos, "%s", problem.Message)
		}
		b.lacksVersion = own.lacksVersion
	}
}

func (o *PythonOptions) variables() map[string]any {
	return map[string]any{
		"packageName":                  &o.PackageName,
		"pythonRequires":               &o.PythonRequires,
		"requires":                     &o.Requires,
		"readme":                       &o.Readme,
		"moduleNameOverrides":          &o.ModuleNameOverrides,
		"compatibility":                &o.Compatibility,
		"inputTypes":                   &o.InputTypes,
		"liftSingleValueMethodReturns": &o.LiftSingleValueMethodReturns,
		"respectSchemaVersion":         &o.RespectSchemaVersion,
		"pyproject":                    nil,
		"usesIOClasses":                nil,
	}
}
