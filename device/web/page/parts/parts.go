// Package parts lets a picture be drawn and sent piece by piece, so that a move
// costs only what it changes.
//
// A picture is a tree of HTML parts. One holds another by the mark <!--#ID-->, and
// is sent as <!--=ID-->HTML. The templates escape players' text, so that cannot forge either.
package parts

import (
	"hash/maphash"
	"strconv"
)

// Part is a piece of HTML. It never changes, and its ID stands for all that it shows.
type Part struct {
	id    uint64
	html  string
	inner []*Part
}

// New gives a part whose HTML has the [Part.Mark] of each inner one.
func New(html string, inner []*Part) *Part {
	// A stream never holds so many parts that two would share 41 bits, which are eight letters.
	return &Part{maphash.String(seed, html) >> 23, html, inner}
}

// Mark stands for the part within another.
func (p *Part) Mark() string { return string(p.appendTag(nil, '#')) }

func (p *Part) appendTag(to []byte, sign byte) []byte {
	return append(strconv.AppendUint(append(append(to, "<!--"...), sign), p.id, 36), "-->"...)
}

// cacheBytes is how much HTML a cache takes in before it drops what it has not used meanwhile.
const cacheBytes = 256 << 10

// Cache keeps the parts that were drawn lately, by what they were drawn from. The
// zero value is ready to use, by one goroutine at a time.
type Cache[K comparable] struct {
	recent, older map[K]*Part
	size          int
}

// Get gives the part of a key, or nil.
func (c *Cache[K]) Get(key K) *Part {
	part := c.recent[key]
	if part == nil {
		if part = c.older[key]; part != nil {
			c.Put(key, part)
		}
	}
	return part
}

// Put keeps a part.
func (c *Cache[K]) Put(key K, part *Part) {
	const overhead = 160
	if c.recent == nil || c.size > cacheBytes {
		c.recent, c.older, c.size = map[K]*Part{}, c.recent, 0
	}
	c.recent[key], c.size = part, c.size+len(part.html)+overhead
}
