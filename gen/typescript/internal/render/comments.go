package render

import (
	"github.com/sdkloom/sdkloom/internal/text/description"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

type docKey struct{ indent, text, deprecation string }

// Shorter descriptions are quicker to convert again than to keep.
const minCachedDoc = 160

// doc returns a comment. A description often stands several times in a file.
func (f *viewer) doc(indent, text, deprecation string) string {
	if len(text) < minCachedDoc {
		return comment(indent, text, deprecation)
	}
	key := docKey{indent, text, deprecation}
	cached, ok := f.docs[key]
	if !ok {
		cached = comment(indent, text, deprecation)
		f.docs[key] = cached
	}
	return cached
}

func comment(indent, text, deprecation string) string {
	if deprecation != "" {
		deprecation = description.For(description.TypeScript, deprecation)
	}
	return tssyntax.Comment(indent, description.For(description.TypeScript, text), deprecation)
}
