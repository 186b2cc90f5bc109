package app_test

import (
	"fmt"
	"testing"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/randomgame"
	"souschef/game"
)

// The proofs simulate a table with its own pieces. It makes one slip, does what the box
// says for a while, and then corrects the slip through the preview. For more games than
// usual, give go test the flag -randomgame.seeds.

// eachSlip runs a proof for each kind of slip and each seed. The seed decides whether the pieces were wrong too.
func eachSlip(t *testing.T, kinds []string, prove func(r *rig, gen randomgame.Generator, kind string, slip game.Slip)) {
	t.Helper()
	for i, kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			randomgame.EachSeed(t, func(t *testing.T, gen randomgame.Generator) {
				gen = randomgame.NewGenerator(gen.IntN(1<<20) + i) // Each kind gets other games.
				prove(boot(t, disktest.New()), gen, kind, randomgame.Pick(gen, []game.Slip{game.InTyping, game.AtTable}))
			})
		})
	}
}

// submit makes a move that must be accepted, and returns the new entry.
func (r *rig) submit(move game.Object) (entry table.Entry) {
	r.t.Helper()
	now, err := r.Moves.Submit(r.t.Context(), app.Request{Move: move})
	if err != nil {
		r.t.Fatalf("%v: %v", move, err)
	}
	for entry = range now.Log.Backward() {
		break
	}
	return entry
}

// correct previews an edit of a game, and confirms it.
func (r *rig) correct(id string, edit game.Object, slip game.Slip) app.Proposal {
	r.t.Helper()
	before := r.open(id)
	p, err := r.Corrections.Propose(r.t.Context(), before, app.Request{Move: edit, Slip: slip})
	if err != nil {
		r.t.Fatalf("%v: %v", edit, err)
	}
	same(r.t, "revision after the preview", r.open(id).Revision, before.Revision)
	_, err = r.Corrections.Confirm(r.t.Context(), p.Confirm)
	must(r.t, err)
	same(r.t, "the corrected game", randomgame.Dump(r.t, r.open(id).State), randomgame.Dump(r.t, p.After))
	return p
}

func (r *rig) open(id string) app.Game {
	r.t.Helper()
	g, err := r.Scorebook.Open(r.t.Context(), id)
	must(r.t, err)
	return g
}

// correctOnTable is correct for the game in play. It also checks that the chores list what
// the proposal says, that one undo takes all of it back, and that each added entry can be corrected.
func (r *rig) correctOnTable(edit game.Object, slip game.Slip) app.Proposal {
	r.t.Helper()
	before := r.table.Snapshot()
	entries, chores := movesOf(before.Log), r.chores()
	p := r.correct(before.ID, edit, slip)
	line := app.OnTable(r.table.Snapshot()).UndoableCorrection().Number
	listed := map[string]bool{}
	for _, list := range r.Chores.Open(r.table.Snapshot()) {
		for _, instruction := range list.Instructions {
			listed[fmt.Sprint(list.Line, instruction)] = true
		}
	}
	for _, chore := range p.Chores {
		same(r.t, fmt.Sprint(chore, " is listed"), listed[fmt.Sprint(line, chore)], true)
	}
	for entry := range r.table.Snapshot().Log.All() {
		if entry.Line() == line {
			_, err := r.propose(table.Strike(entry.Number))
			must(r.t, err)
		}
	}
	r.wantReversible(entries)
	r.submit(game.Move(game.Undo))
	same(r.t, "entries after one undo", movesOf(r.table.Snapshot().Log), entries)
	same(r.t, "chores after one undo", r.chores(), chores)
	r.submit(game.Move(game.Redo))
	return p
}

// wantReversible checks that the reversal of the latest correction leads back to some entries.
func (r *rig) wantReversible(entries []game.Object) {
	r.t.Helper()
	now := r.table.Snapshot()
	reversal, err := now.Log.Reversal(r.t.Context(), now.Undo.Correction)
	must(r.t, err)
	trial, err := now.Log.Try(r.t.Context(), reversal.Move)
	must(r.t, err)
	same(r.t, "entries after its reversal", movesOf(trial.Log), entries)
}

func movesOf(log table.Log) (moves []game.Object) {
	for entry := range log.All() {
		moves = append(moves, entry.Move)
	}
	return moves
}

// editFor returns the edit that puts the true move in place of the one entered. Either may
// be nil. entry is that of the entered move or, if there is none, of the next.
func editFor(entry int, entered, truth game.Object) game.Object {
	switch {
	case entered == nil:
		return table.Insert(entry, truth)
	case truth == nil:
		return table.Strike(entry)
	}
	return table.Amend(entry, truth)
}

func viewOf[View any](state game.State) View {
	v, _ := state.View().(View)
	return v
}
