// Package python is the flavor that writes a Pulumi SDK for Python. It has the API of Pulumi's own
// generator, and a program that imports it loads only the declarations that it uses.
//
//   - internal/plan settles names, paths and signatures, from the model that all SDKs share
//   - internal/render prints them with templates/python
//   - internal/list gives their API, for the guard
//   - internal/support holds the code that no schema changes: _utilities.py, and _lazy.py, the loader
//   - review.go warns of what a run changes about the runtime that an existing package needs
package python
