package gocomment

import (
	"strings"
	"sync"

	"github.com/sdkloom/sdkloom/internal/description"
)

// Doc returns the doc comment of a package or a top-level declaration, with a newline after each line.
// It returns "" if there is nothing to say.
func Doc(description, deprecation string) string {
	return request{description, deprecation, false}.comment()
}

// Field is like [Doc] for a struct field or a grouped constant: each line is indented by one tab.
// Such comments are shown as they are written, so a link's address follows its text.
func Field(description, deprecation string) string {
	return request{description, deprecation, true}.comment()
}

// A Cache converts each distinct text once. Its zero value is ready, and safe for concurrent use.
type Cache struct {
	mutex    sync.Mutex
	comments map[request]string
}

// Doc returns what the function [Doc] does.
func (c *Cache) Doc(description, deprecation string) string {
	return c.comment(request{description, deprecation, false})
}

// Field returns what the function [Field] does.
func (c *Cache) Field(description, deprecation string) string {
	return c.comment(request{description, deprecation, true})
}

func (c *Cache) comment(r request) string {
	if r.description == "" && r.deprecation == "" {
		return ""
	}
	c.mutex.Lock()
	comment, ok := c.comments[r]
	c.mutex.Unlock()
	if ok {
		return comment
	}
	comment = r.comment()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.comments == nil {
		c.comments = map[request]string{}
	}
	c.comments[r] = comment
	return comment
}

type request struct {
	description, deprecation string
	isField                  bool
}

// A converter holds the buffers that one conversion needs.
type converter struct {
	parser
	printer
}

var converters = sync.Pool{New: func() any { return new(converter) }}

func (r request) comment() string {
	c := converters.Get().(*converter)
	defer converters.Put(c)
	c.parser = parser{blocks: c.blocks[:0]}
	c.parse(description.For(description.Go, r.description))
	if strings.TrimSpace(r.deprecation) != "" {
		c.parseDeprecation(description.For(description.Go, r.deprecation))
	}
	return c.print(c.blocks, c.definitions, r.isField)
}

// parseDeprecation adds the paragraph by which Go's tools know that something is deprecated.
func (p *parser) parseDeprecation(message string) {
	const label = "Deprecated:"
	if len(message) >= len(label) && strings.EqualFold(message[:len(label)], label) {
		message = strings.TrimSpace(message[len(label):])
	}
	if _, _, isCode := description.Fence(firstLine(message)); isCode || message == "" {
		message = "do not use.\n" + message
	}
	p.parse(label + " " + message)
}
