// Package plan settles every name, path and signature of a Python SDK. It prints nothing.
//
//   - sdk.go: [New], and the SDKs of other packages
//   - package.go: Python's packages, their folders and their files
//   - exports.go: the names that a package has from its modules
//   - usage.go: which classes an object type needs
//   - types.go, enum.go: those classes, and enums
//   - parts.go: the files that hold them, each loaded by itself
//   - resource.go, function.go: resources, functions and methods
//   - fields.go: the names of properties
//   - signature.go: the parameters of everything that can be called
//   - annotation.go, union.go: the spelling of types
//   - distribution.go: the name, version and requirements that an installer sees
//   - pins.go: what earlier releases chose
//   - overlay.go: where hand-written files go
//
// What concerns the whole SDK is settled by [New]. What concerns one declaration, such as its
// parameters, is worked out when it is asked for, so that it can be done in parallel and is not kept.
package plan
