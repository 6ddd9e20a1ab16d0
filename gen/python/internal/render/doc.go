// Package render turns the plan of a Python SDK into files. It decides no name.
//
// Each file here makes the views that the template of the same name in templates/python prints.
//
//   - files.go: [Files], which lists them all
//   - common.go: properties and classes, as every sort of file has them
//   - value.go: defaults and constants
//   - types.go, resource.go, method.go, function.go, package.go
//   - distribution.go: pyproject.toml or setup.py, and the other files that are no code
package render
