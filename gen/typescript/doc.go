// Package typescript generates a Pulumi SDK for Node.js: an npm package with the modules and
// exports of Pulumi's own generator.
//
// Planning settles every name and path, for the whole schema:
//
//   - names.go spells a token as a class, a function, an enum member or a path.
//   - module.go lays out the folders, and plan.go puts each declaration in one.
//   - shape.go finds the forms in which each object type is used, and names their interfaces.
//   - nested.go follows defaults, replacements and cycles through nested types.
//   - external.go plans the packages that the schema refers to.
//   - overlay.go adds hand-written files.
//
// Rendering then builds the data of one template for each file:
//
//   - source.go collects a file's imports; spell.go spells types, and value.go expressions.
//   - resource.go, method.go, function.go, types.go, enum.go, config.go, index.go and utilities.go
//     each fill the template of the same name in templates/typescript.
//   - npm.go writes package.json and the other files around the sources.
package typescript
