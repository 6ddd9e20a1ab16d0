// Package tssyntax spells schema text as TypeScript: identifiers, property keys, literals and
// TSDoc comments. Whatever the text holds, the result is one token or one comment.
package tssyntax
