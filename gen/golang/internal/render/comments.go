package render

import "github.com/sdkloom/sdkloom/internal/text/gocomment"

// comments makes doc comments, unless they are off: listing the API needs none, and they are most of a view's cost.
type comments struct {
	cache gocomment.Cache
	off   bool
}

func (c *comments) Doc(description, deprecation string) string {
	if c.off {
		return ""
	}
	return c.cache.Doc(description, deprecation)
}

func (c *comments) Field(description, deprecation string) string {
	if c.off {
		return ""
	}
	return c.cache.Field(description, deprecation)
}

// Once is Doc for a text that will not come again.
func (c *comments) Once(description, deprecation string) string {
	if c.off {
		return ""
	}
	return gocomment.Doc(description, deprecation)
}
