// Package takeover finds the files that Pulumi's generator wrote for one package, so that a first
// run can replace or remove them. It is the part of [gen.Plan.Adopt] that the SDK flavors share.
//
// A source file is recognised by its header. The few files without one are recognised by their
// name and place. A folder that holds another SDK or another module is left alone.
package takeover
