package gametest

import (
	"encoding/json"
	"testing"

	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/game"
)

// model is a reference implementation of undo, which simply keeps every state.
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

func newPair(t *testing.T, rules game.Rules, gen randomgame.Generator) *pair {
	t.Helper()
	g, err := table.Games{rules}.Open(encode(t, gen.Setup(rules)))
	if err != nil {
		t.Fatal(err)
	}
	return &pair{t, g, model{state: g.State()}}
}

func (p *pair) play(move game.Object) (accepted bool) {
	p.t.Helper()
	_, err := p.game.Play(encode(p.t, move))
	if accepted = p.model.play(move); accepted == randomgame.Refused(p.t, err) {
		p.t.Fatalf("%v gave %v, want it accepted: %t", move, err, accepted)
	}
	if got, want := randomgame.Dump(p.t, p.game.State()), randomgame.Dump(p.t, p.model.state); got != want {
		p.t.Fatalf("after %v\n got %s\nwant %s", move, got, want)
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

func (p *pair) advance(gen randomgame.Generator, moves int) {
	for range moves {
		if _, over := p.model.state.Result(); over {
			return
		}
		p.play(gen.Move(p.model.state))
	}
}

func (p *pair) repeat(name string, times int) {
	for range times {
		if !p.play(game.Move(name)) {
			return
		}
	}
}

// undoRestores undoes and redoes in runs long enough to cross the game's checkpoints, and
// finally undoes every move.
func undoRestores(rules game.Rules) func(*testing.T, randomgame.Generator) {
	return func(t *testing.T, gen randomgame.Generator) {
		p := newPair(t, rules, gen)
		opening := randomgame.Dump(t, p.game.State())
		for range 3 {
			p.advance(gen, gen.IntN(70))
			p.repeat(game.Undo, gen.IntN(40))
			p.repeat(game.Redo, gen.IntN(20))
		}
		p.repeat(game.Undo, len(p.model.done)+1)
		if got := randomgame.Dump(t, p.game.State()); got != opening {
			t.Errorf("with every move undone\n got %s\nwant %s", got, opening)
		}
	}
}

// refusalsChangeNothing tries malformed moves, and moves from earlier offers, while there is
// something to redo, which a refusal must not clear.
func refusalsChangeNothing(rules game.Rules) func(*testing.T, randomgame.Generator) {
	return func(t *testing.T, gen randomgame.Generator) {
		p := newPair(t, rules, gen)
		var seenOffers []game.Offer
		refusals := 0
		for range 20 {
			seenOffers = append(seenOffers, p.model.state.Offers()...)
			p.advance(gen, 3)
			p.play(game.Move(game.Undo))
			offer := randomgame.Pick(gen, seenOffers)
			for _, move := range []game.Object{gen.Corrupt(offer.Default(), offer.Fields), offer.Default()} {
				before := randomgame.Dump(t, p.game.State())
				if p.play(move) {
					continue
				}
				refusals++
				if got := randomgame.Dump(t, p.game.State()); got != before {
					t.Fatalf("%v was refused, but changed the state\nfrom %s\n  to %s", move, before, got)
				}
			}
			p.play(game.Move(game.Redo))
		}
		if refusals == 0 {
			t.Error("no move was refused, so nothing was tested")
		}
	}
}
