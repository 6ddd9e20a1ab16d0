// Package typescript generates a Pulumi SDK for Node.js: an npm package with the modules and
// exports of Pulumi's own generator.
//
// Planning gives every declaration of the shared model its names and its path:
//
//   - names.go spells a token as a class, a function, an enum member or a path.
//   - module.go lays out the folders, and plan.go puts each declaration in one.
//   - variants.go names the interfaces that the usage of each object type asks for.
//   - cycles.go finds the outputs whose types the compiler could not work out.
//   - external.go plans the packages that the schema refers to.
//   - overlay.go adds hand-written files, and target.go the range of the runtime.
//
// Rendering then builds the data of one template for each file:
//
//   - source.go collects a file's imports; spell.go spells types, and value.go expressions.
//   - resource.go, method.go, function.go, types.go, enum.go, config.go, index.go and utilities.go
//     each fill the template of the same name in templates/typescript.
//   - npm.go writes package.json and the other files around the sources.
package typescript
