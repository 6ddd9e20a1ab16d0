// Package takeover decides which files in a folder are an earlier SDK of one package, so that a run
// can replace or remove them, and refuses a folder in which the run would harm anything else.
// It is the [gen.Plan.Adopt] and [gen.Plan.Review] of the SDK flavors.
//
// A folder is judged by what it says of itself:
//
//   - language.go describes the SDKs of each language. No other file knows one.
//   - source.go reads a source file's header and first token, and plugin.go a plugin description.
//   - survey.go gathers those facts for a tree, and sdk.go draws the verdict.
//   - project.go judges the files beside the top folder, where a language has them.
//   - refusal.go says what is there instead.
//   - review.go checks the pending changes of any run, and exports.go warns of lost exports.
package takeover
