// Package plan settles every name and path of a TypeScript SDK, for the whole schema. [New] is in plan.go.
//
//   - names.go spells a token as a class, a function, an enum member or a path.
//   - module.go lays out the folders, and overlay.go adds hand-written files to them.
//   - members.go names the methods of a class, and cycles.go finds the outputs whose types the compiler could not work out.
//   - parameters.go orders the parameters of a function.
//   - variants.go names the interfaces that the usage of each object type asks for.
//   - external.go plans the packages that the schema refers to, and target.go the range of the runtime.
//   - pins.go keeps what earlier releases chose.
//
// Later phases only read the plan. They have a [Speller] for each file, which turns a reference
// into a type (spell.go) and names the imports that this needs (speller.go).
// A listing has no file, and takes its names from paths.go.
package plan
