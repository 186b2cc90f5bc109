package gametest

import (
	"encoding/json"
	"testing"

	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/game"
)

// model is a reference for undo, which simply keeps every state.
type model struct {
	state        game.State
	done, undone []change
}

type change struct{ before, after game.State }

func (m *model) play(move game.Object) (accepted bool) {
	switch name := move.Name(); name {
	case game.Undo:
		if len(m.done) == 0 {
			return false
		}
		last := pop(&m.done)
		m.undone = append(m.undone, change{last.before, m.state})
		m.restore(last.before)
	case game.Redo:
		if len(m.undone) == 0 {
			return false
		}
		last := pop(&m.undone)
		m.done = append(m.done, last)
		m.restore(last.after)
	default:
		after, _, err := m.state.Apply(move)
		if err != nil {
			return false
		}
		if name != game.Pause && name != game.Resume {
			m.done, m.undone = append(m.done, change{m.state, after}), nil
		}
		m.state = after
	}
	return true
}

func (m *model) restore(state game.State) {
	if timed, ok := state.(game.Timed); ok {
		state = timed.Restored(m.state.(game.Timed).Clock())
	}
	m.state = state
}

func pop(changes *[]change) change {
	last := (*changes)[len(*changes)-1]
	*changes = (*changes)[:len(*changes)-1]
	return last
}

// pair plays the same moves on a [table.Game] and on the model, and compares them.
type pair struct {
	t     *testing.T
	game  *table.Game
	model model
}

func newPair(t *testing.T, rules game.Rules, d randomgame.Dice) *pair {
	t.Helper()
	g, err := table.Games{rules}.Open(encode(t, d.Setup(rules)))
	if err != nil {
		t.Fatal(err)
	}
	return &pair{t, g, model{state: g.State()}}
}

func (w *pair) play(move game.Object) (accepted bool) {
	w.t.Helper()
	_, err := w.game.Play(encode(w.t, move))
	if accepted = w.model.play(move); accepted == randomgame.Refused(w.t, err) {
		w.t.Fatalf("%v gave %v, want it accepted: %t", move, err, accepted)
	}
	if got, want := randomgame.Dump(w.t, w.game.State()), randomgame.Dump(w.t, w.model.state); got != want {
		w.t.Fatalf("after %v\n got %s\nwant %s", move, got, want)
	}
	return accepted
}

func encode(t *testing.T, o game.Object) []byte {
	t.Helper()
	data, err := json.Marshal(o)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (w *pair) advance(d randomgame.Dice, moves int) {
	for range moves {
		if _, over := w.model.state.Result(); over {
			return
		}
		w.play(d.Move(w.model.state))
	}
}

func (w *pair) repeat(name string, times int) {
	for range times {
		if !w.play(game.Move(name)) {
			return
		}
	}
}

// undoRestores undoes and redoes in runs long enough to cross the game's
// checkpoints, and at last all the way back.
func undoRestores(rules game.Rules) func(*testing.T, randomgame.Dice) {
	return func(t *testing.T, d randomgame.Dice) {
		w := newPair(t, rules, d)
		opening := randomgame.Dump(t, w.game.State())
		for range 3 {
			w.advance(d, d.IntN(70))
			w.repeat(game.Undo, d.IntN(40))
			w.repeat(game.Redo, d.IntN(20))
		}
		w.repeat(game.Undo, len(w.model.done)+1)
		if got := randomgame.Dump(t, w.game.State()); got != opening {
			t.Errorf("with every move undone\n got %s\nwant %s", got, opening)
		}
	}
}

// refusalsChangeNothing tries malformed and untimely moves while there is
// something to redo, which a refusal must not clear.
func refusalsChangeNothing(rules game.Rules) func(*testing.T, randomgame.Dice) {
	return func(t *testing.T, d randomgame.Dice) {
		w := newPair(t, rules, d)
		var met []game.Offer
		refusals := 0
		for range 20 {
			met = append(met, w.model.state.Offers()...)
			w.advance(d, 3)
			w.play(game.Move(game.Undo))
			offer := randomgame.Pick(d, met)
			for _, move := range []game.Object{d.Spoil(offer.Default(), offer.Fields), offer.Default()} {
				before := randomgame.Dump(t, w.game.State())
				if w.play(move) {
					continue
				}
				refusals++
				if got := randomgame.Dump(t, w.game.State()); got != before {
					t.Fatalf("%v was refused, but changed the state\nfrom %s\n  to %s", move, before, got)
				}
			}
			w.play(game.Move(game.Redo))
		}
		if refusals == 0 {
			t.Error("no move was refused, so nothing was tested")
		}
	}
}
