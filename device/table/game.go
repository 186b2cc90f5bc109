package table

import (
	"bytes"
	"cmp"
	"context"

	"souschef/game"
	"souschef/game/jsonlimit"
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
	TooLarge      = game.TooLarge
)

var rewinds = game.Vocabulary{game.Undo: nil, game.Redo: nil}

// Game is a game with its undo, redo and corrections. The live table, a restart
// and the replay command all play through it, so they cannot disagree.
type Game struct {
	rules   game.Rules
	seating seating
	present *position
	moves   int
	// replayed counts the moves that corrections have had played again.
	replayed int
	// corrections is the latest correction that stands.
	corrections *Correction

	// standing are the changes that undo can take back.
	standing []change
	undone   []undoneChange
	recent   positionCache
	entries  *entryCache
}

// A change is one step of undo.
type change struct {
	before, after *position
	// correction is set unless after is simply the move that follows before.
	correction *Correction
}

type undoneChange struct {
	change
	// left is where play stood at the undo.
	left *position
}

// Step is a move that can be taken back or restored.
type Step struct {
	Move game.Object
	// What describes it.
	What game.Notice
	// Sender is that of its [Request].
	Sender Sender
	// Correction is set if the move is one.
	Correction *Correction
}

// Setup returns the set-up with every default filled in, and the players under their present names.
func (g *Game) Setup() game.Object { return g.present.setup() }

// State returns the present state.
func (g *Game) State() game.State { return g.recent.state(g.present) }

// Log returns the moves that stand now.
func (g *Game) Log() Log {
	return Log{rules: g.rules, seating: g.seating, last: g.present, state: g.State(), replayed: g.replayed, corrections: g.corrections, entries: g.entries}
}

// Play makes a move given in JSON, or returns a [*game.RefusalError].
func (g *Game) Play(moveJSON []byte) ([]game.Notice, error) {
	return g.playFrom(nil, bytes.Clone(moveJSON))
}

// playFrom keeps moveJSON, which must not be changed afterwards.
func (g *Game) playFrom(sender *Sender, moveJSON []byte) ([]game.Notice, error) {
	move, err := Parse(moveJSON, game.BadMove)
	if err != nil {
		return nil, err
	}
	if _, isRewind := rewinds[move.Name()]; isRewind {
		return g.rewind(move)
	}
	if !IsCorrection(move) {
		return g.apply(sender, move, moveJSON)
	}
	trial, err := g.Log().Try(context.Background(), move)
	if err != nil {
		return nil, err
	}
	return g.adopt(sender, trial)
}

func (g *Game) apply(sender *Sender, move game.Object, moveJSON []byte) ([]game.Notice, error) {
	before := g.State()
	after, notices, err := before.Apply(move)
	if err != nil {
		return nil, err
	}
	// A move that stops the clock is accepted even past the limit, or the bell would be lost.
	if g.moves >= MaxMoves && (!game.ClockOf(before).Running || game.ClockOf(after).Running) {
		return nil, tooManyMoves()
	}
	g.moves++
	made := g.present.extend(position{move: shortest(move, moveJSON), entry: int32(g.moves), sender: sender}, after)
	if name := move.Name(); name != game.Pause && name != game.Resume {
		g.standing, g.undone = append(g.standing, change{before: g.present, after: made}), nil
	}
	g.present = made
	g.recent.keep(made, after, notices)
	return notices, nil
}

// adopt makes a correction that was tried on this game as it is now.
func (g *Game) adopt(sender *Sender, trial *Trial) ([]game.Notice, error) {
	if g.moves >= MaxMoves {
		return nil, tooManyMoves()
	}
	g.moves++
	trial.numberAdded(g.moves, sender)
	g.corrections = &Correction{Step: Step{Move: trial.move, What: trial.What, Sender: *cmp.Or(sender, new(Sender))}, Number: g.moves, before: g.present, after: trial.last, earlier: g.corrections}
	corrected := change{before: g.present, after: trial.last, correction: g.corrections}
	g.standing, g.undone = append(g.standing, corrected), nil
	g.present, g.replayed = trial.last, trial.replayed
	g.recent.keep(g.present, trial.state, nil)
	return []game.Notice{trial.What}, nil
}

func (g *Game) rewind(move game.Object) ([]game.Notice, error) {
	if err := rewinds.Check(move); err != nil {
		return nil, err
	}
	if g.moves >= MaxMoves {
		return nil, tooManyMoves()
	}
	var step change
	var target *position
	switch {
	case move.Name() == game.Undo && len(g.standing) == 0:
		return nil, game.Refuse(NothingToUndo, nil)
	case move.Name() == game.Undo:
		step = pop(&g.standing)
		g.undone, target = append(g.undone, undoneChange{step, g.present}), step.before
		if step.correction != nil {
			g.corrections = step.correction.earlier
		}
	case len(g.undone) == 0:
		return nil, game.Refuse(NothingToRedo, nil)
	default:
		last := pop(&g.undone)
		step, target = last.change, last.left
		g.standing, g.corrections = append(g.standing, step), cmp.Or(step.correction, g.corrections)
	}
	g.moves++
	what := g.what(step)
	g.present = g.keepingTime(target)
	return []game.Notice{{Code: move.Name(), Args: game.Object{"what": what}}}, nil
}

// Undoable returns the move that undo would take back, or nil.
func (g *Game) Undoable() *Step {
	if len(g.standing) == 0 {
		return nil
	}
	return g.step(g.standing[len(g.standing)-1])
}

// Redoable returns the move that redo would restore, or nil.
func (g *Game) Redoable() *Step {
	if len(g.undone) == 0 {
		return nil
	}
	return g.step(g.undone[len(g.undone)-1].change)
}

func (g *Game) step(c change) *Step {
	if c.correction != nil {
		return &Step{c.correction.Move, c.correction.What, c.correction.Sender, c.correction}
	}
	return &Step{c.after.parse(), g.what(c), c.after.sentBy(), nil}
}

func (g *Game) what(c change) game.Notice {
	if c.correction != nil {
		return c.correction.What
	}
	return g.recent.what(c.after)
}

// isFalseStart reports whether an undo now would give back the round's time.
func (g *Game) isFalseStart() bool {
	return len(g.standing) > 0 && game.ClockOf(g.State()).Started && !g.clockAt(g.standing[len(g.standing)-1].before).Started
}

// undoLeavesNoTime reports whether an undo now would go back into a round that has no time left.
func (g *Game) undoLeavesNoTime() bool {
	if len(g.standing) == 0 || game.ClockOf(g.State()).Started {
		return false
	}
	clock := g.clockAt(g.standing[len(g.standing)-1].before)
	return clock.Started && clock.Elapsed >= clock.Length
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

// keepingTime returns the position to which an undo or a redo leads: the target, with the clock's present reading.
func (g *Game) keepingTime(target *position) *position {
	timed, ok := g.State().(game.Timed)
	if !ok {
		return target
	}
	state := restored(g.recent.state(target), timed.Clock())
	kept := target.extend(position{clock: new(timed.Clock())}, state)
	g.recent.keep(kept, state, nil)
	return kept
}

// clockAt returns the clock as an undo or a redo to a position would leave it.
func (g *Game) clockAt(target *position) game.Clock {
	return game.ClockOf(restored(g.recent.state(target), game.ClockOf(g.State())))
}

func pop[T any](stack *[]T) T {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}

func tooManyMoves() error { return game.Refuse(TooManyMoves, game.Object{"max": MaxMoves}) }
