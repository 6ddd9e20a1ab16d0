package gocomment

import (
	"hash/maphash"
	"sync"
)

// A Cache converts each distinct text once. Its zero value is ready, and safe for concurrent use.
type Cache struct {
	mutex sync.Mutex
	// The key is a hash because a map would hash long texts under the lock, and again each time it grows.
	entries map[uint64]*entry
}

type entry struct {
	description, deprecation string

	mutex      sync.Mutex
	doc, field string
}

var seed = maphash.MakeSeed()

// Doc returns what the function [Doc] does.
func (c *Cache) Doc(description, deprecation string) string {
	return c.comment(description, deprecation, false)
}

// Field returns what the function [Field] does.
func (c *Cache) Field(description, deprecation string) string {
	return c.comment(description, deprecation, true)
}

func (c *Cache) comment(description, deprecation string, isField bool) string {
	if description == "" && deprecation == "" {
		return ""
	}
	e := c.entry(description, deprecation)
	e.mutex.Lock()
	defer e.mutex.Unlock()
	known := &e.doc
	if isField {
		known = &e.field
	}
	if *known == "" {
		*known = convert(description, deprecation, isField)
	}
	return *known
}

func (c *Cache) entry(description, deprecation string) *entry {
	key := maphash.String(seed, description) + 31*maphash.String(seed, deprecation)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e := c.entries[key]
	if e == nil || e.description != description || e.deprecation != deprecation {
		if c.entries == nil {
			c.entries = map[uint64]*entry{}
		}
		e = &entry{description: description, deprecation: deprecation}
		c.entries[key] = e
	}
	return e
}
