package table

import (
	"encoding/json"
	"fmt"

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
// move or else by being restored at a reading of the clock.
type position struct {
	from  *position
	move  string
	clock *game.Clock
	depth int

	// state and step are nil while they are not kept.
	state game.State
	step  *Step
}

func (p *position) after(moveJSON []byte) *position {
	return &position{from: p, move: string(moveJSON), depth: p.depth + 1}
}

// shortest keeps a move's padding, which may be nearly all of it, out of memory.
func shortest(move game.Object, moveJSON []byte) []byte {
	const usual = 128
	if len(moveJSON) > usual {
		if plain, err := json.Marshal(move); err == nil && len(plain) < len(moveJSON) {
			return plain
		}
	}
	return moveJSON
}

func (p *position) restored(now game.Clock) *position {
	return &position{from: p, clock: &now, depth: p.depth + 1}
}

// recentPositions works out positions, and forgets the oldest that it has.
type recentPositions struct {
	ring [keptRecent]*position
	next int
}

func (r *recentPositions) state(p *position) game.State {
	if p.state == nil {
		r.workOut(p)
	}
	return p.state
}

// step describes the move that led to a position.
func (r *recentPositions) step(p *position) *Step {
	if p.step == nil {
		r.workOut(p)
	}
	return p.step
}

func (r *recentPositions) workOut(p *position) {
	before := r.state(p.from)
	if p.clock != nil {
		r.keep(p, before.(game.Timed).Restored(*p.clock), nil)
		return
	}
	move, err := game.Parse([]byte(p.move), game.BadMove)
	if err != nil {
		panic(fmt.Sprintf("table: accepted move %q no longer parses: %v", p.move, err))
	}
	after, notices, err := before.Apply(move)
	if err != nil {
		panic(fmt.Sprintf("table: rules are not pure: they accepted %q, and now say %v", p.move, err))
	}
	r.keep(p, after, &Step{move, notices[0]})
}

func (r *recentPositions) keep(p *position, state game.State, step *Step) {
	if oldest := r.ring[r.next]; oldest != nil {
		if oldest.step = nil; oldest.depth%checkpointEvery != 0 {
			oldest.state = nil
		}
	}
	p.state, p.step = state, step
	r.ring[r.next], r.next = p, (r.next+1)%keptRecent
}
