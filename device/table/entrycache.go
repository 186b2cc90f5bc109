package table

import (
	"sync"

	"souschef/game"
)

// keptEntries is more than any screen lists of the latest moves.
const keptEntries = checkpointEvery

// entryCache keeps the entries that were computed last, since screens ask for the
// same few after every move. Any goroutine may use it, but the table's loop never does.
type entryCache struct {
	mu    sync.Mutex
	known map[*position]Entry
	// ring leaves room for the entries on the way to the oldest that is kept.
	ring [keptEntries + checkpointEvery + 1]*position
	next int
}

func (e *entryCache) of(move *position) Entry {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.compute(move)
}

func (e *entryCache) compute(move *position) Entry {
	entry, known := e.known[move]
	if known {
		return entry
	}
	entry = move.asEntry(e.stateAt(move.from))
	if e.known == nil {
		e.known = map[*position]Entry{}
	}
	delete(e.known, e.ring[e.next])
	e.known[move], e.ring[e.next], e.next = entry, move, (e.next+1)%len(e.ring)
	return entry
}

func (e *entryCache) stateAt(p *position) game.State {
	switch {
	case p.checkpoint != nil:
		return p.checkpoint.state
	case p.isMove():
		return e.compute(p).After
	}
	state, _ := p.replay(e.stateAt(p.from))
	return state
}
