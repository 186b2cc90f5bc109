package table

import (
	"bytes"
	"fmt"

	"souschef/game"
)

// Limits on a game, wherever its moves come from.
const (
	MaxMoves     = 100_000
	MaxMoveBytes = 64 << 10
)

// Codes of the refusals that come from the table and not from the rules.
const (
	NoGame        = "no-game"
	NothingToUndo = "nothing-to-undo"
	NothingToRedo = "nothing-to-redo"
	TooManyMoves  = "too-many-moves"
	TooLarge      = "too-large"
)

// checkpointEvery trades memory for the time of an undo. A state is some ten
// times the size of a move, and the states in between are played again.
const checkpointEvery = 32

var rewinds = game.Vocabulary{game.Undo: nil, game.Redo: nil}

// History is a game with its undo and redo. The live table, a restart and the
// replay command all play through it, so they cannot disagree.
type History struct {
	setup game.Object
	state game.State
	moves int

	standing []step
	undone   []undoneStep
	// detoured is set while state is more than the result of the last standing
	// step, as after a pause, so that playing the steps again would not reach it.
	detoured bool
	// latest caches the description of the last standing step.
	latest *Step
}

type step struct {
	move []byte
	// before is nil where it follows from the steps before.
	before game.State
}

type undoneStep struct {
	step
	after game.State
}

// Step is a move that can be taken back or restored.
type Step struct {
	Move game.Object
	// What describes it.
	What game.Notice
}

// Setup gives the set-up with every default filled in.
func (h *History) Setup() game.Object { return h.setup }

// State gives the present state.
func (h *History) State() game.State { return h.state }

// Play makes a move given in JSON, or gives a [*game.RefusalError].
func (h *History) Play(moveJSON []byte) ([]game.Notice, error) {
	move, err := game.Parse(moveJSON, game.BadMove)
	if err != nil {
		return nil, err
	}
	var notices []game.Notice
	if _, isRewind := rewinds[move.Name()]; isRewind {
		notices, err = h.rewind(move)
	} else {
		notices, err = h.apply(move, moveJSON)
	}
	if err == nil {
		h.moves++
	}
	return notices, err
}

func (h *History) apply(move game.Object, moveJSON []byte) ([]game.Notice, error) {
	next, notices, err := h.state.Apply(move)
	if err != nil {
		return nil, err
	}
	// Not even the limit may keep a clock from stopping, or the bell would be lost.
	if stopsClock := clockOf(h.state).Running && !clockOf(next).Running; h.moves >= MaxMoves && !stopsClock {
		return nil, tooManyMoves()
	}
	if name := move.Name(); name == game.Pause || name == game.Resume {
		h.state, h.detoured = next, true
		return notices, nil
	}
	made := step{move: bytes.Clone(moveJSON)}
	if h.detoured || len(h.standing)%checkpointEvery == 0 {
		made.before = h.state
	}
	h.standing, h.undone = append(h.standing, made), nil
	h.state, h.detoured, h.latest = next, false, &Step{move, notices[0]}
	return notices, nil
}

func (h *History) rewind(move game.Object) ([]game.Notice, error) {
	if err := rewinds.Check(move); err != nil {
		return nil, err
	}
	if h.moves >= MaxMoves {
		return nil, tooManyMoves()
	}
	var what *Step
	var restored game.State
	if move.Name() == game.Undo {
		if what = h.Undoable(); what == nil {
			return nil, game.Refuse(NothingToUndo, nil)
		}
		last := h.lastStep()
		h.standing, h.undone = h.standing[:len(h.standing)-1], append(h.undone, undoneStep{last, h.state})
		restored = last.before
	} else {
		if what = h.Redoable(); what == nil {
			return nil, game.Refuse(NothingToRedo, nil)
		}
		last := h.undone[len(h.undone)-1]
		h.standing, h.undone = append(h.standing, last.step), h.undone[:len(h.undone)-1]
		restored = last.after
	}
	h.state, h.detoured, h.latest = h.keepingTime(restored), true, nil
	return []game.Notice{{Code: move.Name(), Args: game.Object{"what": what.What}}}, nil
}

// Undoable gives the move that undo would take back, or nil.
func (h *History) Undoable() *Step {
	if h.latest == nil && len(h.standing) > 0 {
		h.latest, _ = h.lastStep().again()
	}
	return h.latest
}

// Redoable gives the move that redo would restore, or nil.
func (h *History) Redoable() *Step {
	if len(h.undone) == 0 {
		return nil
	}
	what, _ := h.undone[len(h.undone)-1].again()
	return what
}

// isFalseStart reports whether an undo now would give back the round's time.
func (h *History) isFalseStart() bool {
	timed, ok := h.state.(game.Timed)
	return ok && len(h.standing) > 0 && timed.Clock().Started && !clockOf(h.keepingTime(h.lastStep().before)).Started
}

// wantsPauseBefore reports whether a move is an undo or a redo that would stop
// the clock, and the limit leaves room for both it and a pause.
func (h *History) wantsPauseBefore(name string) bool {
	switch {
	case h.moves+2 > MaxMoves:
		return false
	case name == game.Undo:
		return h.isFalseStart()
	case name == game.Redo && len(h.undone) > 0:
		return !clockOf(h.keepingTime(h.undone[len(h.undone)-1].after)).Running
	}
	return false
}

func (h *History) keepingTime(restored game.State) game.State {
	if timed, ok := h.state.(game.Timed); ok {
		return timed.Restore(restored)
	}
	return restored
}

// lastStep gives the last standing step with the state before it. The states
// met on the way are kept, since one undo is often followed by more.
func (h *History) lastStep() step {
	last := len(h.standing) - 1
	from := last
	for h.standing[from].before == nil {
		from--
	}
	for ; from < last; from++ {
		_, h.standing[from+1].before = h.standing[from].again()
	}
	return h.standing[last]
}

// again plays a step once more from the state before it.
func (s step) again() (*Step, game.State) {
	move, err := game.Parse(s.move, game.BadMove)
	if err != nil {
		panic(fmt.Sprintf("table: accepted move %q no longer parses: %v", s.move, err))
	}
	after, notices, err := s.before.Apply(move)
	if err != nil {
		panic(fmt.Sprintf("table: rules are not pure: they accepted %q, and now say %v", s.move, err))
	}
	return &Step{move, notices[0]}, after
}

// clockOf gives a zero clock for a game that has none.
func clockOf(state game.State) game.Clock {
	if timed, ok := state.(game.Timed); ok {
		return timed.Clock()
	}
	return game.Clock{}
}

func tooManyMoves() error { return game.Refuse(TooManyMoves, game.Object{"max": MaxMoves}) }
