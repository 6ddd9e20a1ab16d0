package schema

import "github.com/sdkloom/sdkloom/internal/document"

// DotNetOptions is the part of "language.csharp" that decides what programs call things.
type DotNetOptions struct {
	RootNamespace                string
	Namespaces                   map[string]string
	LiftSingleValueMethodReturns bool
}

// JavaOptions is the part of "language.java" that decides what programs call things.
type JavaOptions struct {
	BasePackage string
	Packages    map[string]string
}

// We write no SDK in these languages, so mistakes in their sections are left for their own generators to report.

func dotNetOptions(section document.Value) DotNetOptions {
	var unheard document.Report
	return DotNetOptions{
		RootNamespace: unheard.String(section.Field("rootNamespace")), Namespaces: unheard.StringMap(section.Field("namespaces")),
		LiftSingleValueMethodReturns: unheard.Bool(section.Field("liftSingleValueMethodReturns")),
	}
}

func javaOptions(section document.Value) JavaOptions {
	var unheard document.Report
	return JavaOptions{BasePackage: unheard.String(section.Field("basePackage")), Packages: unheard.StringMap(section.Field("packages"))}
}

// dotNetName reads a property's "language".
func dotNetName(languages document.Value) string {
	var unheard document.Report
	return unheard.String(languages.Field("csharp").Field("name"))
}
