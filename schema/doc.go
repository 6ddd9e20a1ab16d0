// Package schema is the model of a Pulumi package schema, and the binder that makes it from a file.
//
// [Read] returns a [Package] in which every reference is a pointer and every list is sorted.
// It reports all mistakes in one run, as [Diagnostics] with positions. [Validate] checks more, slowly.
//
// The model is in package.go, type.go and language.go. Binding starts in bind.go, which declares
// every token and then reads the bodies, with one bind_*.go file for each part of the format.
// library.go loads the packages that references lead to, and check.go looks at the whole.
// The rules of Pulumi's own generator, of which only [Validate] warns, are in internal/refusal.
//
// A name that Pulumi's own tools refuse only for its spelling is bound with a warning. So a flavor
// must expect any text in a module, a name or a property, and tokens that differ only in case.
package schema
