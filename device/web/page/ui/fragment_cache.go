package ui

import (
	"hash/maphash"
	"strconv"
)

// rendered is the HTML of a fragment or of a whole view. It never changes, and its
// ID is a hash of its content.
//
// A pushed view is a tree of them. One refers to another by the placeholder <!--#ID-->,
// and is sent as <!--=ID-->HTML. The templates escape players' text, so that cannot forge either.
type rendered struct {
	id    uint64
	html  string
	inner []*rendered
}

// newRendered takes HTML that has the placeholder of each inner fragment.
func newRendered(html string, inner []*rendered) *rendered {
	// 41 bits are eight characters, and enough to tell the fragments of one stream apart.
	return &rendered{maphash.String(seed, html) >> 23, html, inner}
}

func (r *rendered) placeholder() string { return string(r.appendTag(nil, '#')) }

func (r *rendered) appendTag(to []byte, sign byte) []byte {
	return append(strconv.AppendUint(append(append(to, "<!--"...), sign), r.id, 36), "-->"...)
}

// cacheBytes is how much HTML is added to a cache before it evicts what was not used meanwhile.
const cacheBytes = 256 << 10

// fragmentCache keeps the fragments that were drawn recently. The zero value is
// ready to use, by one goroutine at a time.
type fragmentCache struct {
	recent, older map[fragmentKey]*rendered
	size          int
}

// get returns the fragment of a key, or nil.
func (c *fragmentCache) get(key fragmentKey) *rendered {
	r := c.recent[key]
	if r == nil {
		if r = c.older[key]; r != nil {
			c.put(key, r)
		}
	}
	return r
}

func (c *fragmentCache) put(key fragmentKey, r *rendered) {
	const overhead = 160
	if c.recent == nil || c.size > cacheBytes {
		c.recent, c.older, c.size = map[fragmentKey]*rendered{}, c.recent, 0
	}
	c.recent[key], c.size = r, c.size+len(r.html)+overhead
}
