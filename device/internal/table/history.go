package table

import (
	"souschef/game"
	"souschef/internal/jsonlimit"
)

// Limits on a game, wherever its moves come from.
const (
	MaxMoves     = 100_000
	MaxMoveBytes = jsonlimit.MoveBytes
)

// Codes of the refusals that come from the table and not from the rules.
const (
	NoGame        = "no-game"
	NothingToUndo = "nothing-to-undo"
	NothingToRedo = "nothing-to-redo"
	TooManyMoves  = "too-many-moves"
	TooLarge      = "too-large"
)

var rewinds = game.Vocabulary{game.Undo: nil, game.Redo: nil}

// History is a game with its undo and redo. The live table, a restart and the
// replay command all play through it, so they cannot disagree.
type History struct {
	setup   game.Object
	present *position
	moves   int

	// standing holds where each move led that undo can take back.
	standing []*position
	undone   []undoneMove
	recent   recentPositions
}

type undoneMove struct {
	// made is where the move led, and left is where play stood at the undo.
	made, left *position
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
func (h *History) State() game.State { return h.recent.state(h.present) }

// Play makes a move given in JSON, or gives a [*game.RefusalError].
func (h *History) Play(moveJSON []byte) ([]game.Notice, error) {
	move, err := Parse(moveJSON, game.BadMove)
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
	before := h.State()
	after, notices, err := before.Apply(move)
	if err != nil {
		return nil, err
	}
	// Not even the limit may keep a clock from stopping, or the bell would be lost.
	if h.moves >= MaxMoves && (!clockOf(before).Running || clockOf(after).Running) {
		return nil, tooManyMoves()
	}
	h.present = h.present.after(shortest(move, moveJSON))
	h.recent.keep(h.present, after, &Step{move, notices[0]})
	if name := move.Name(); name != game.Pause && name != game.Resume {
		h.standing, h.undone = append(h.standing, h.present), nil
	}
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
	var target *position
	if move.Name() == game.Undo {
		if what = h.Undoable(); what == nil {
			return nil, game.Refuse(NothingToUndo, nil)
		}
		made := pop(&h.standing)
		h.undone, target = append(h.undone, undoneMove{made, h.present}), made.from
	} else {
		if what = h.Redoable(); what == nil {
			return nil, game.Refuse(NothingToRedo, nil)
		}
		last := pop(&h.undone)
		h.standing, target = append(h.standing, last.made), last.left
	}
	h.present = h.keepingTime(target)
	return []game.Notice{{Code: move.Name(), Args: game.Object{"what": what.What}}}, nil
}

// Undoable gives the move that undo would take back, or nil.
func (h *History) Undoable() *Step {
	if len(h.standing) == 0 {
		return nil
	}
	return h.recent.step(h.standing[len(h.standing)-1])
}

// Redoable gives the move that redo would restore, or nil.
func (h *History) Redoable() *Step {
	if len(h.undone) == 0 {
		return nil
	}
	return h.recent.step(h.undone[len(h.undone)-1].made)
}

// isFalseStart reports whether an undo now would give back the round's time.
func (h *History) isFalseStart() bool {
	return len(h.standing) > 0 && clockOf(h.State()).Started && !h.clockAt(h.standing[len(h.standing)-1].from).Started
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
		return !h.clockAt(h.undone[len(h.undone)-1].left).Running
	}
	return false
}

// keepingTime gives where an undo or a redo to a position would lead.
func (h *History) keepingTime(target *position) *position {
	if timed, ok := h.State().(game.Timed); ok {
		return target.restored(timed.Clock())
	}
	return target
}

// clockAt gives the clock as an undo or a redo to a position would leave it.
func (h *History) clockAt(target *position) game.Clock {
	return clockOf(h.recent.state(h.keepingTime(target)))
}

func pop[T any](stack *[]T) T {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}

// clockOf gives a zero clock for a game that has none.
func clockOf(state game.State) game.Clock {
	if timed, ok := state.(game.Timed); ok {
		return timed.Clock()
	}
	return game.Clock{}
}

func tooManyMoves() error { return game.Refuse(TooManyMoves, game.Object{"max": MaxMoves}) }
