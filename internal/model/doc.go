// Package model says what a Pulumi SDK holds and does, in whatever language it is spelt.
// A language's flavor adds spelling, layout and templates.
//
//   - sdk.go: [New], which makes the model of one package, and its modules
//   - decl.go: a declaration for each type, resource, function, method and configuration variable
//   - call.go: the forms in which a function or a method is called, and what it returns
//   - usage.go: whether programs pass a type in, or get it back
//   - overlay.go: what is left for the provider's author to write by hand
//   - plugin.go: how the engine finds the provider's plugin
//   - runtime.go, features.go and target.go: which version of Pulumi's runtime each feature needs
//   - facts.go and lister.go: what the schema says beside a language's types, and its symbols, for the guard
//   - pins.go and kept.go: what earlier releases chose, and how a plan keeps that
//
// Below it, package naming hands out names, and package reach follows references between types.
package model
