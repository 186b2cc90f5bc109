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

// Game is a game with its undo and redo. The live table, a restart and the
// replay command all play through it, so they cannot disagree.
type Game struct {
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
func (g *Game) Setup() game.Object { return g.setup }

// State gives the present state.
func (g *Game) State() game.State { return g.recent.state(g.present) }

// Play makes a move given in JSON, or gives a [*game.RefusalError].
func (g *Game) Play(moveJSON []byte) ([]game.Notice, error) {
	move, err := Parse(moveJSON, game.BadMove)
	if err != nil {
		return nil, err
	}
	var notices []game.Notice
	if _, isRewind := rewinds[move.Name()]; isRewind {
		notices, err = g.rewind(move)
	} else {
		notices, err = g.apply(move, moveJSON)
	}
	if err == nil {
		g.moves++
	}
	return notices, err
}

func (g *Game) apply(move game.Object, moveJSON []byte) ([]game.Notice, error) {
	before := g.State()
	after, notices, err := before.Apply(move)
	if err != nil {
		return nil, err
	}
	// Not even the limit may keep a clock from stopping, or the bell would be lost.
	if g.moves >= MaxMoves && (!clockOf(before).Running || clockOf(after).Running) {
		return nil, tooManyMoves()
	}
	g.present = g.present.after(shortest(move, moveJSON))
	g.recent.keep(g.present, after, &Step{move, notices[0]})
	if name := move.Name(); name != game.Pause && name != game.Resume {
		g.standing, g.undone = append(g.standing, g.present), nil
	}
	return notices, nil
}

func (g *Game) rewind(move game.Object) ([]game.Notice, error) {
	if err := rewinds.Check(move); err != nil {
		return nil, err
	}
	if g.moves >= MaxMoves {
		return nil, tooManyMoves()
	}
	var what *Step
	var target *position
	if move.Name() == game.Undo {
		if what = g.Undoable(); what == nil {
			return nil, game.Refuse(NothingToUndo, nil)
		}
		made := pop(&g.standing)
		g.undone, target = append(g.undone, undoneMove{made, g.present}), made.from
	} else {
		if what = g.Redoable(); what == nil {
			return nil, game.Refuse(NothingToRedo, nil)
		}
		last := pop(&g.undone)
		g.standing, target = append(g.standing, last.made), last.left
	}
	g.present = g.keepingTime(target)
	return []game.Notice{{Code: move.Name(), Args: game.Object{"what": what.What}}}, nil
}

// Undoable gives the move that undo would take back, or nil.
func (g *Game) Undoable() *Step {
	if len(g.standing) == 0 {
		return nil
	}
	return g.recent.step(g.standing[len(g.standing)-1])
}

// Redoable gives the move that redo would restore, or nil.
func (g *Game) Redoable() *Step {
	if len(g.undone) == 0 {
		return nil
	}
	return g.recent.step(g.undone[len(g.undone)-1].made)
}

// isFalseStart reports whether an undo now would give back the round's time.
func (g *Game) isFalseStart() bool {
	return len(g.standing) > 0 && clockOf(g.State()).Started && !g.clockAt(g.standing[len(g.standing)-1].from).Started
}

// wantsPauseBefore reports whether a move is an undo or a redo that would stop
// the clock, and the limit leaves room for both it and a pause.
func (g *Game) wantsPauseBefore(name string) bool {
	switch {
	case g.moves+2 > MaxMoves:
		return false
	case name == game.Undo:
		return g.isFalseStart()
	case name == game.Redo && len(g.undone) > 0:
		return !g.clockAt(g.undone[len(g.undone)-1].left).Running
	}
	return false
}

// keepingTime gives where an undo or a redo to a position would lead.
func (g *Game) keepingTime(target *position) *position {
	if timed, ok := g.State().(game.Timed); ok {
		return target.restored(timed.Clock())
	}
	return target
}

// clockAt gives the clock as an undo or a redo to a position would leave it.
func (g *Game) clockAt(target *position) game.Clock {
	return clockOf(g.recent.state(g.keepingTime(target)))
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
