package app

import (
	"context"
	"reflect"
	"slices"

	"souschef/device/table"
	"souschef/game"
)

// Codes of the refusals of a move from a screen.
const (
	// NotYours refuses a phone's unconfirmed undo or redo of a step that it did not send.
	NotYours = "not-yours"
	// NothingCorrected refuses a move that overwrites figures with the same figures.
	NothingCorrected = "nothing-corrected"
)

// Moves plays the game on the table. Each method returns the table just after its move.
type Moves struct {
	table       *table.Table
	corrections *Corrections
}

// Submit makes a move exactly as a program sent it, if the rules accept it.
func (m *Moves) Submit(ctx context.Context, request Request) (*table.Snapshot, error) {
	return m.table.SubmitContext(ctx, request.forTable())
}

// Enter makes a move that a player entered on a screen. It also refuses what the
// rules accept but is most likely a slip.
func (m *Moves) Enter(ctx context.Context, request Request) (*table.Snapshot, error) {
	if table.IsEdit(request.Move) {
		err := m.corrections.apply(ctx, request)
		return m.table.Snapshot(), err
	}
	checked := request.forTable()
	checked.Check = func(now *table.Snapshot) error {
		if err := request.Seen.Check(now, request.Move); err != nil {
			return err
		}
		return checkEntered(request, now)
	}
	return m.table.SubmitContext(ctx, checked)
}

func checkEntered(request Request, now *table.Snapshot) error {
	step := map[string]*table.Step{game.Undo: now.Undo, game.Redo: now.Redo}[request.Move.Name()]
	// An answer counts only for the very step that the player was asked about.
	confirmed := request.Confirmed && request.Seen.Scope == WholeGame
	switch phone := request.Sender.Phone; {
	case step != nil && phone != "" && step.Sender.Phone != phone && !confirmed:
		return game.Refuse(NotYours, game.Object{"what": step.What})
	case overwritesNothing(request.Move, now):
		return game.Refuse(NothingCorrected, nil)
	}
	return checkNotDuplicate(request, now)
}

func overwritesNothing(move game.Object, now *table.Snapshot) bool {
	if !slices.ContainsFunc(now.OffersNamed(move.Name()), func(offer game.Offer) bool { return offer.Overwrites }) {
		return false
	}
	after, _, err := now.State.Apply(move)
	return err == nil && reflect.DeepEqual(after.View(), now.View)
}
