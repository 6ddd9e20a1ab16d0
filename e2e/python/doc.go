// Package python tests Python SDKs against Pulumi's generator, its runtime and its engine, and against mypy and pyright.
//
// The folder probe is the Python program that imports SDKs, lists their API and runs them on mocks.
package python
