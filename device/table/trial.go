package table

import (
	"context"
	"encoding/json"
	"errors"
	"math"

	"souschef/game"
)

// Codes of the refusals of a correction.
const (
	NoEntry            = "no-entry"
	BreaksLater        = "breaks-later"
	TooManyCorrections = "too-much-mending"
)

// MaxReplayed is how many moves all the corrections of one game may have played
// again. A restart does that work once more, so this keeps it short.
const MaxReplayed = 120_000

// A editKind names the fields of a correction.
type editKind struct {
	// entry holds the number of the entry, and move the new move, if there is one.
	entry, move string
}

var editKinds = map[string]editKind{
	game.Amend:  {"entry", "to"},
	game.Strike: {"entry", ""},
	game.Insert: {"before", "add"},
}

// IsCorrection reports whether a move is an amend, a strike or an insert.
func IsCorrection(move game.Object) bool {
	_, is := editKinds[move.Name()]
	return is
}

// Amend returns the correction that changes an entry. For 0, to is a set-up.
func Amend(entry int, to game.Object) game.Object {
	return game.Move(game.Amend).With("entry", entry).With("to", to)
}

// Strike returns the correction that removes an entry.
func Strike(entry int) game.Object { return game.Move(game.Strike).With("entry", entry) }

// Insert returns the correction that adds a move just before an entry.
func Insert(before int, add game.Object) game.Object {
	return game.Move(game.Insert).With("before", before).With("add", add)
}

// A Trial is a correction that stands, but is not yet made.
type Trial struct {
	// Log is the game as the correction leaves it.
	Log
	// What describes the correction.
	What game.Notice

	move game.Object
	// upTo is the last position of the uncorrected game that the trial has played again.
	upTo *position
	// inserted gets its number when the correction is made.
	inserted *position
}

// Try plays the game again with a correction made, or returns a [*game.RefusalError].
// It takes time in proportion to the moves after the one that is corrected.
func (l Log) Try(ctx context.Context, move game.Object) (*Trial, error) {
	if l.last == nil {
		return nil, game.Refuse(NoGame, nil)
	}
	players := seatsOf(l.last.setup())
	if err := checkEdit(move, len(players)); err != nil {
		return nil, err
	}
	target, err := l.target(move)
	if err != nil {
		return nil, err
	}
	t := &Trial{Log: l, move: move, upTo: target}
	if target.from == nil {
		err = t.restart(move.Group("to"))
	} else {
		err = t.fork(target)
	}
	if err != nil {
		return nil, err
	}
	t.What.Args = t.What.Args.With("by", game.Name(""))
	if move.Has("by") {
		t.What.Args["by"] = game.Name(players[move.Int("by")-1])
	}
	if err := t.catchUp(ctx, l.last); err != nil {
		return nil, err
	}
	return t, nil
}

func checkEdit(move game.Object, seats int) error {
	kind := editKinds[move.Name()]
	fields := game.Vocabulary{move.Name(): {
		{Name: kind.entry, Min: math.MinInt32, Max: math.MaxInt32},
		{Name: "by", Optional: true, Min: 1, Max: seats},
	}}
	if kind.move == "" {
		return fields.Check(move)
	}
	switch _, isObject := move[kind.move].(game.Object); {
	case !move.Has(kind.move):
		return game.RefuseMissing(game.BadMove, kind.move, move)
	case !isObject:
		return game.RefuseBecause(game.BadMove, "not-a-move", game.Object{"field": kind.move})
	}
	return fields.Check(move.With(kind.move, nil))
}

// target returns the position of the entry that a correction names.
func (l Log) target(move game.Object) (*position, error) {
	if l.last == nil {
		return nil, game.Refuse(NoGame, nil)
	}
	number := move.Int(editKinds[move.Name()].entry)
	if number == 0 && move.Name() == game.Amend {
		return l.start(), nil
	}
	return l.find(number)
}

// restart begins the trial with another set-up.
func (t *Trial) restart(setup game.Object) error {
	seats := len(game.Items[string](t.last.setup(), "players"))
	if setup.Text("game") != t.rules.Name() {
		return game.RefuseBecause(game.BadSetup, "other-game", game.Object{"game": t.rules.Name()})
	}
	start, err := startOf(t.rules, setup)
	if err != nil {
		return err
	}
	if len(game.Items[string](start.setup(), "players")) != seats {
		return game.RefuseBecause(game.BadSetup, "other-seats", game.Object{"count": seats})
	}
	t.last, t.state, t.What = start, start.state(), game.Notice{Code: "amend-setup"}
	return nil
}

// fork begins the trial just before an entry, and makes the correction's own change.
func (t *Trial) fork(target *position) error {
	t.last, t.state = target.from, target.from.state()
	t.replayed += int(target.from.depth)%checkpointEvery + 1
	_, old := target.replay(t.state)
	t.What = game.Notice{Code: t.move.Name(), Args: game.Object{"what": old[0]}}
	if t.move.Name() == game.Strike {
		return nil
	}

	move := t.move.Group(editKinds[t.move.Name()].move)
	state, notices, err := t.state.Apply(move)
	if err != nil {
		return err
	}
	moveJSON, err := json.Marshal(move)
	if err != nil {
		return err
	}
	t.last, t.state = t.last.extend(position{move: string(moveJSON), entry: target.entry, sender: target.sender}, state), state
	t.What.Args["to"] = notices[0]
	if t.move.Name() == game.Insert {
		t.inserted, t.upTo, t.last.entry = t.last, target.from, -1
	}
	return nil
}

// catchUp plays the moves that the uncorrected game has made after upTo. It returns
// [ErrMovedOn] if that game has gone another way.
func (t *Trial) catchUp(ctx context.Context, last *position) error {
	later, continues := last.since(t.upTo)
	if !continues {
		return ErrMovedOn
	}
	if t.replayed += len(later); t.replayed > MaxReplayed {
		return game.Refuse(TooManyCorrections, game.Object{"max": MaxReplayed})
	}
	for i, p := range later {
		yieldPeriodically(i)
		if err := ctx.Err(); err != nil {
			return err
		}
		state, _, err := p.apply(t.state)
		if err != nil {
			return t.breaks(p, err)
		}
		t.last, t.state = t.last.extend(*p, state), state
	}
	t.upTo = last
	return nil
}

// A brokenError is a [BreaksLater] refusal, with what is needed to find a way on.
type brokenError struct {
	error
	entry Entry
	// state is the one that refuses the entry.
	state game.State
}

func (e *brokenError) Unwrap() error { return e.error }

func (t *Trial) breaks(later *position, cause error) error {
	refusal, refused := errors.AsType[*game.RefusalError](cause)
	if !refused {
		return cause
	}
	entry := later.asEntry(later.from.state())
	args := game.Object{"entry": entry.Number, "what": entry.Notices[0], "why": refusal}
	return &brokenError{game.Refuse(BreaksLater, args), entry, t.state}
}
