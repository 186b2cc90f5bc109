package table

import (
	"encoding/json"
	"fmt"
	"slices"

	"souschef/game"
)

// A state is some thirty times the size of a move, so few are kept: the latest
// to be used, and one in so many along the way. The rest are played again.
const (
	checkpointEvery = 48
	// keptRecent lets a run of undos use up all that one checkpoint led to.
	keptRecent = 2*checkpointEvery + 8
)

// A position is a state, known by how it came about: from an earlier one, by a
// move or else by an undo or a redo that kept the clock's reading. Once it is
// part of a game it never changes, so any goroutine may read it.
type position struct {
	from *position
	// move is JSON, and may share its memory with the journal. At the start it is the set-up.
	move  []byte
	clock *game.Clock
	// sender is that of the request which first made the move, or nil.
	sender *Sender
	// entry is the move's number in the game file.
	entry, depth int32
	// checkpoint is set at the start, and at every checkpointEvery of depth.
	checkpoint *checkpoint
}

type checkpoint struct {
	opening *opening
	state   game.State
}

// extend links next to p. It is given the state that next stands for.
func (p *position) extend(next position, state game.State) *position {
	next.from, next.depth, next.checkpoint = p, p.depth+1, nil
	if next.depth%checkpointEvery == 0 {
		next.checkpoint = &checkpoint{p.opening(), state}
	}
	return &next
}

func (p *position) sentBy() Sender {
	if p.sender == nil {
		return Sender{}
	}
	return *p.sender
}

func (p *position) isMove() bool { return p.from != nil && p.clock == nil }

func (p *position) setup() game.Object { return p.opening().setup }

func (p *position) opening() *opening {
	for p.checkpoint == nil {
		p = p.from
	}
	return p.checkpoint.opening
}

// state plays on from the last checkpoint.
func (p *position) state() game.State {
	if p.checkpoint != nil {
		return p.checkpoint.state
	}
	state, _ := p.replay(p.from.state())
	return state
}

// since returns the positions after an earlier one, up to and with p. It reports
// whether that one is on the way to p.
func (p *position) since(earlier *position) (path []*position, found bool) {
	for ; p.depth > earlier.depth; p = p.from {
		path = append(path, p)
	}
	slices.Reverse(path)
	return path, p == earlier
}

func (p *position) parse() game.Object {
	move, err := game.Parse(p.move, game.BadMove)
	if err != nil {
		panic(fmt.Sprintf("table: accepted move %q no longer parses: %v", p.move, err))
	}
	return move
}

// apply applies the move or the clock reading that led to p to any state.
func (p *position) apply(before game.State) (game.State, []game.Notice, error) {
	if p.clock != nil {
		return restored(before, *p.clock), nil, nil
	}
	return before.Apply(p.parse())
}

// replay is apply for the state that p came from.
func (p *position) replay(before game.State) (game.State, []game.Notice) {
	after, notices, err := p.apply(before)
	if err != nil {
		panic(fmt.Sprintf("table: rules are not pure: they accepted %q, and now say %v", p.move, err))
	}
	return after, notices
}

// restored returns a state as an undo or a redo at a reading of the clock leaves it.
func restored(state game.State, now game.Clock) game.State {
	if timed, ok := state.(game.Timed); ok {
		return timed.Restored(now)
	}
	return state
}

// shortest drops the white space of a move that is long only because of that.
func shortest(move game.Object, moveJSON []byte) []byte {
	const usual = 128
	if len(moveJSON) > usual {
		if plain, err := json.Marshal(move); err == nil && len(plain) <= usual {
			return plain
		}
	}
	return moveJSON
}

// positionCache computes the states of positions, and evicts the oldest.
type positionCache struct {
	known map[*position]computed
	ring  [keptRecent]*position
	next  int
}

type computed struct {
	state game.State
	// what describes the move, unless the position has none or was not played here.
	what *game.Notice
}

func (r *positionCache) state(p *position) game.State {
	if p.checkpoint != nil {
		return p.checkpoint.state
	}
	if w, known := r.known[p]; known {
		return w.state
	}
	return r.compute(p).state
}

// what describes the move that led to a position.
func (r *positionCache) what(p *position) game.Notice {
	if w := r.known[p]; w.what != nil {
		return *w.what
	}
	return *r.compute(p).what
}

func (r *positionCache) compute(p *position) computed {
	state, notices := p.replay(r.state(p.from))
	return r.keep(p, state, notices)
}

func (r *positionCache) keep(p *position, state game.State, notices []game.Notice) computed {
	w := computed{state: state}
	if len(notices) > 0 {
		w.what = &notices[0]
	}
	if r.known == nil {
		r.known = map[*position]computed{}
	}
	delete(r.known, r.ring[r.next])
	r.known[p], r.ring[r.next], r.next = w, p, (r.next+1)%keptRecent
	return w
}
