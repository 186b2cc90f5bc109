package sim

import (
	"time"

	"periph.io/x/conn/v3/gpio"
)

// shortestRest is the least time for which a key stays closed, or open.
const shortestRest = 10 * time.Millisecond

// key is one contact, with the moves that it has yet to make.
type key struct {
	line    int
	high    bool // after the edges that were taken
	pressed bool // after all its moves
	moves   []move

	justMoved bool
	restUntil time.Time
}

// move is one closing or opening.
type move struct {
	asked time.Time
	edges []time.Duration // those left, from the start of the move
}

// due gives the time of the next edge. There must be a move.
func (k *key) due() time.Time {
	start := k.moves[0].asked
	if start.Before(k.restUntil) {
		start = k.restUntil
	}
	return start.Add(k.moves[0].edges[0])
}

func (k *key) takeEdge() gpio.Edge {
	m := &k.moves[0]
	if m.edges = m.edges[1:]; len(m.edges) == 0 {
		k.moves, k.justMoved = k.moves[1:], true
	}
	if k.high = !k.high; k.high {
		return gpio.RisingEdge
	}
	return gpio.FallingEdge
}

// beginRest is called when the watcher comes back for more, by which time it
// has surely noted the end of the last move.
func (k *key) beginRest(now time.Time) {
	if k.justMoved {
		k.justMoved, k.restUntil = false, now.Add(shortestRest)
	}
}
