package ui

import (
	"maps"
	"math/rand/v2"
)

// keptRenders is how long a phone keeps a fragment: it evicts one that so many
// renders have not used. fragments.js has the same figure.
const keptRenders = 64

// sentFragments tracks which fragments one stream's phone has. The zero value has none.
type sentFragments struct {
	// lastUsed has, for each fragment's ID, the number of a render that used it.
	lastUsed map[uint64]int
	renders  int
}

// appendUpdate appends the fragments of a view that the phone lacks, and the view itself last.
func (s *sentFragments) appendUpdate(update []byte, view *rendered) []byte {
	if s.lastUsed == nil {
		s.lastUsed = map[uint64]int{}
	}
	// Evict at random renders, so that the streams do not all do so at the same move.
	if s.renders++; rand.IntN(keptRenders/4) == 0 {
		maps.DeleteFunc(s.lastUsed, func(_ uint64, last int) bool { return s.renders-last > keptRenders })
	}
	delete(s.lastUsed, view.id)
	return s.appendMissing(update, view)
}

// appendMissing does not descend into a fragment that the phone has. The inner ones
// may then seem unused for longer than they are, and at worst are sent again.
func (s *sentFragments) appendMissing(update []byte, r *rendered) []byte {
	if !s.has(r.id) {
		for _, inner := range r.inner {
			update = s.appendMissing(update, inner)
		}
		update = append(r.appendTag(update, '='), r.html...)
	}
	s.lastUsed[r.id] = s.renders
	return update
}

func (s *sentFragments) has(id uint64) bool {
	last, sent := s.lastUsed[id]
	return sent && s.renders-last <= keptRenders
}
