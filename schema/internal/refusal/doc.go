// Package refusal finds what Pulumi's own generator refuses in a schema that sdkloom can generate.
// A provider still runs that generator for its other languages.
//
// The rules were found by running it, and e2e/refusals holds them against it. A panic while it
// writes Go, Node.js or Python counts as a refusal. They look at the document and not at the bound
// model, since many are about how something is spelt. The document must be free of errors.
//
// [Check] is in check.go, and outline.go lists the declarations. Each other file has the rules
// for one part of the format.
package refusal
