package table

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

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

// A Trial is a correction that stands, but is not yet made.
type Trial struct {
	// Log is the game as the correction leaves it.
	Log
	// What describes the correction, by its first edit.
	What game.Notice

	move  game.Object
	edits []game.Object
	// targets has the position that each edit names, in the uncorrected game.
	targets []*position
	// upTo is the last position of the uncorrected game that the trial has replayed.
	upTo *position
	// added are the new entries, by the index of their edit. They get their numbers
	// when the correction is made.
	added map[int]*position
}

// Try replays the game with a correction made, or returns a [*game.RefusalError].
// It takes time in proportion to the moves after the earliest that is corrected.
func (l Log) Try(ctx context.Context, move game.Object) (*Trial, error) {
	if err := l.Check(move); err != nil {
		return nil, err
	}
	t := &Trial{Log: l, move: move, edits: Edits(move), added: map[int]*position{}}
	if err := t.findTargets(); err != nil {
		return nil, err
	}
	t.What = game.Notice{Code: "amend-setup", Args: game.Object{"by": game.Name("")}}
	if move.Has("by") {
		t.What.Args["by"] = game.Name(seatsOf(l.last.setup())[move.Int("by")-1])
	}
	if first := t.targets[0]; first.from != nil {
		t.What.Code, t.What.Args["what"] = t.edits[0].Name(), first.asEntry(first.from.state()).Notices[0]
	}
	if err := t.rewind(); err != nil {
		return nil, err
	}
	if err := t.catchUp(ctx, l.last); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Trial) findTargets() error {
	changed := map[*position]bool{}
	for _, edit := range t.edits {
		target, err := t.target(edit)
		if err != nil {
			return err
		}
		if edit.Name() != game.Insert {
			if changed[target] {
				return game.RefuseBecause(game.BadMove, "edited-twice", game.Object{"entry": entryOf(edit)})
			}
			changed[target] = true
		}
		t.targets = append(t.targets, target)
	}
	return nil
}

// rewind takes the trial back to just before the earliest edit, or to a new start.
func (t *Trial) rewind() error {
	earliest := slices.MinFunc(t.targets, func(a, b *position) int { return int(a.depth - b.depth) })
	if earliest.from != nil {
		t.upTo, t.last, t.state = earliest.from, earliest.from, earliest.from.state()
		t.replayed += int(t.last.depth) % checkpointEvery
		return nil
	}
	start, err := t.restart(moveOf(t.edits[slices.Index(t.targets, earliest)]))
	if err != nil {
		return err
	}
	t.upTo, t.last, t.state = earliest, start, start.state()
	return nil
}

// restart returns the start of the game with another set-up.
func (l Log) restart(setup game.Object) (*position, error) {
	if setup.Text("game") != l.rules.Name() {
		return nil, game.RefuseBecause(game.BadSetup, "other-game", game.Object{"game": l.rules.Name()})
	}
	start, err := startOf(l.rules, setup, l.seating, l.last.opening().seats)
	if err != nil {
		return nil, err
	}
	if seats := len(seatsOf(l.last.setup())); len(seatsOf(start.setup())) != seats {
		return nil, game.RefuseBecause(game.BadSetup, "other-seats", game.Object{"count": seats})
	}
	return start, nil
}

// catchUp plays the moves that the uncorrected game has after upTo, with the edits
// made. It returns [ErrChanged] if that game has gone another way.
func (t *Trial) catchUp(ctx context.Context, last *position) error {
	later, continues := last.since(t.upTo)
	if !continues {
		return ErrChanged
	}
	if t.replayed += len(later); t.replayed > MaxReplayed {
		return game.Refuse(TooManyCorrections, game.Object{"max": MaxReplayed})
	}
	for i, p := range later {
		yieldPeriodically(i)
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := t.replay(p); err != nil {
			return err
		}
	}
	t.upTo = last
	return nil
}

// replay plays the moves that are added before a position, and then its own, as edited.
func (t *Trial) replay(p *position) error {
	change := -1
	for i, target := range t.targets {
		switch {
		case target != p:
		case t.edits[i].Name() != game.Insert:
			change = i
		default:
			if err := t.playEdit(i, position{entry: -1}); err != nil {
				return err
			}
			t.added[i] = t.last
		}
	}
	if change >= 0 {
		return t.playEdit(change, *p)
	}
	state, _, err := p.apply(t.state)
	if refusal, refused := errors.AsType[*game.RefusalError](err); refused {
		entry := p.asEntry(p.from.state())
		return game.Refuse(BreaksLater, game.Object{"entry": entry.Number, "what": entry.Notices[0], "why": refusal})
	}
	if err == nil {
		t.last, t.state = t.last.extend(*p, state), state
	}
	return err
}

// playEdit plays the move of an edit, if it has one, as the next position.
func (t *Trial) playEdit(index int, next position) error {
	move := moveOf(t.edits[index])
	if move == nil {
		return nil
	}
	state, notices, err := t.state.Apply(move)
	if err != nil {
		return err
	}
	moveJSON, err := json.Marshal(move)
	if err != nil {
		return err
	}
	next.move = moveJSON
	t.last, t.state = t.last.extend(next, state), state
	if index == 0 {
		t.What.Args["to"] = notices[0]
	}
	return nil
}

// numberAdded numbers the new entries in the order of their edits, from the correction's own number.
func (t *Trial) numberAdded(number int, sender *Sender) {
	for i := range t.edits {
		if p, isAdded := t.added[i]; isAdded {
			p.entry, p.sender = int32(number), sender
			number += addedEntryStep
		}
	}
}
