// Package pysyntax turns a schema's text into Python's names, literals and docstrings.
// Whatever the text holds, it stays text.
package pysyntax
