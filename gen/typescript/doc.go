// Package typescript generates a Pulumi SDK for Node.js: an npm package with the modules and
// exports of Pulumi's own generator.
//
// It works in phases. Each is a package below internal, and imports only those before it:
//
//   - plan gives every declaration of the shared model its names and its path.
//   - render builds a view of each file, and hands that to a template.
//   - list gives the API of the plan, for the guard.
//
// This package joins them (flavor.go), and lays hand-written files over the result (overlay.go).
package typescript
