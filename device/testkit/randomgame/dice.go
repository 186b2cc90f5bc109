// Package randomgame plays seeded random games for tests.
// It knows a game only by its form and its offers.
package randomgame

import (
	"math/rand/v2"
	"slices"
	"time"

	"souschef/game"
)

// usualSpread keeps most numbers small, where the rules have their edges.
const usualSpread = 12

// Dice draws set-ups and moves. The same seed gives the same ones.
type Dice struct {
	*rand.Rand
	// Text, if set, gives every text in place of random letters.
	Text func() string
}

// NewDice gives the dice of a seed.
func NewDice(seed int) Dice { return Dice{Rand: rand.New(rand.NewPCG(uint64(seed), 0))} }

// Setup fills in a game's form, one field after another as a screen would.
func (d Dice) Setup(rules game.Rules) game.Object {
	setup := game.Object{"game": rules.Name()}
	for i := range len(rules.Form(setup)) {
		setup = d.fill(setup, rules.Form(setup)[i:i+1])
	}
	return setup
}

// Move takes one of the offers of a game that is not over, with any values that
// its fields allow. The rules may still refuse the combination.
func (d Dice) Move(state game.State) game.Object {
	move := d.Accept(Pick(d, state.Offers()))
	if timed, ok := state.(game.Timed); ok {
		clock := timed.Clock()
		if clock.Running {
			clock.Elapsed += time.Duration(d.IntN(2000)) * time.Millisecond
		}
		move = timed.Stamp(move, min(clock.Elapsed, clock.Length))
	}
	return move
}

// Accept fills in an offer.
func (d Dice) Accept(offer game.Offer) game.Object { return d.fill(offer.Move, offer.Fields) }

// Spoil gives a move with one field left out, added or set to nonsense.
func (d Dice) Spoil(move game.Object, fields []game.Field) game.Object {
	names := []string{"move", "stray"}
	for _, f := range fields {
		names = append(names, f.Name)
	}
	return move.With(Pick(d, names), Pick(d, []any{nil, -1, 1 << 30, 0.5, true, "", "nonsense", []any{"nonsense"}, game.Object{}}))
}

func (d Dice) fill(o game.Object, fields []game.Field) game.Object {
	for _, f := range fields {
		if !f.Optional || d.IntN(3) == 0 {
			o = o.With(f.Name, d.value(f))
		}
	}
	return o
}

func (d Dice) value(f game.Field) any {
	switch f.Kind {
	case game.Number, game.Seconds:
		if d.IntN(20) == 0 {
			return Pick(d, []int{f.Min, f.Max})
		}
		least := max(f.Min, min(0, f.Max))
		return d.between(least, min(f.Max, least+usualSpread))
	case game.Flag:
		return d.IntN(2) == 0
	case game.Choice:
		return Pick(d, f.Options)
	case game.Text:
		if d.Text != nil {
			return d.Text()
		}
		letters := make([]rune, d.between(f.Min, min(f.Max, f.Min+usualSpread)))
		for i := range letters {
			letters[i] = Pick(d, []rune(`aZé寿"<`))
		}
		return string(letters)
	case game.Several:
		return d.list(f)
	case game.Group:
		return d.fill(game.Object{}, f.Parts)
	}
	panic("randomgame: a field of an unknown kind: " + f.Name)
}

func (d Dice) list(f game.Field) []any {
	length, item := d.between(f.Min, min(f.Max, f.Min+3)), f.Parts[0]
	if item.Kind == game.Choice {
		options := slices.Clone(item.Options)
		d.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
		return game.List(options[:min(length, len(options))]...)
	}
	items := make([]any, length)
	for i := range items {
		items[i] = d.value(item)
	}
	return items
}

func (d Dice) between(least, most int) int { return least + d.IntN(most-least+1) }

// Pick returns one of the items at random.
func Pick[T any](d Dice, items []T) T { return items[d.IntN(len(items))] }
