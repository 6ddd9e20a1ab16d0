// Package randschema makes up valid package schemas for property tests.
//
// [Generate] gives the same schema for the same seed. Each schema uses a random subset of the
// format's features, which finds more faults than using all of them every time. A trial runs a
// generator and a type checker, too slow for shrinking by replay, so [Reduce] cuts down the failing
// document itself.
package randschema
