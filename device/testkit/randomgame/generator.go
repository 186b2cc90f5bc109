// Package randomgame plays seeded random games for tests.
// It knows a game only by its form and its offers.
package randomgame

import (
	"math/rand/v2"
	"slices"
	"time"

	"souschef/game"
)

// usualSpread keeps most numbers small, since that is where the rules' edge cases are.
const usualSpread = 12

// Generator generates random set-ups and moves. The same seed always produces the same ones.
type Generator struct {
	*rand.Rand
	// Text, if set, supplies the value of every text field, in place of random letters.
	Text func() string
}

// NewGenerator returns a generator with the given seed.
func NewGenerator(seed int) Generator { return Generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))} }

// Setup fills in a game's form, one field after another as a screen would.
func (gen Generator) Setup(rules game.Rules) game.Object {
	setup := game.Object{"game": rules.Name()}
	for i := range len(rules.Form(setup)) {
		setup = gen.fill(setup, rules.Form(setup)[i:i+1])
	}
	return setup
}

// Move picks one of the offers of a game that is not over, and fills it in with any values that
// its fields allow. The rules may still refuse the combination.
func (gen Generator) Move(state game.State) game.Object {
	move := gen.Accept(Pick(gen, state.Offers()))
	if timed, ok := state.(game.Timed); ok {
		clock := timed.Clock()
		if clock.Running {
			clock.Elapsed += time.Duration(gen.IntN(2000)) * time.Millisecond
		}
		move = timed.Stamp(move, min(clock.Elapsed, clock.Length))
	}
	return move
}

// Accept returns an offer's move, with its fields filled in at random.
func (gen Generator) Accept(offer game.Offer) game.Object { return gen.fill(offer.Move, offer.Fields) }

// Corrupt returns the move with one field left out, added or set to an invalid value.
func (gen Generator) Corrupt(move game.Object, fields []game.Field) game.Object {
	names := []string{"move", "stray"}
	for _, f := range fields {
		names = append(names, f.Name)
	}
	return move.With(Pick(gen, names), Pick(gen, []any{nil, -1, 1 << 30, 0.5, true, "", "nonsense", []any{"nonsense"}, game.Object{}}))
}

func (gen Generator) fill(o game.Object, fields []game.Field) game.Object {
	for _, f := range fields {
		if !f.Optional || gen.IntN(3) == 0 {
			o = o.With(f.Name, gen.value(f))
		}
	}
	return o
}

func (gen Generator) value(f game.Field) any {
	switch f.Kind {
	case game.Number, game.Seconds:
		if gen.IntN(20) == 0 {
			return Pick(gen, []int{f.Min, f.Max})
		}
		least := max(f.Min, min(0, f.Max))
		return gen.between(least, min(f.Max, least+usualSpread))
	case game.Flag:
		return gen.IntN(2) == 0
	case game.Choice:
		return Pick(gen, f.Options)
	case game.Text:
		if gen.Text != nil {
			return gen.Text()
		}
		letters := make([]rune, gen.between(f.Min, min(f.Max, f.Min+usualSpread)))
		for i := range letters {
			letters[i] = Pick(gen, []rune(`aZé寿"<`))
		}
		return string(letters)
	case game.Several:
		return gen.list(f)
	case game.Group:
		return gen.fill(game.Object{}, f.Parts)
	}
	panic("randomgame: a field of an unknown kind: " + f.Name)
}

func (gen Generator) list(f game.Field) []any {
	length, item := gen.between(f.Min, min(f.Max, f.Min+3)), f.Parts[0]
	if item.Kind == game.Choice {
		options := slices.Clone(item.Options)
		gen.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
		return game.List(options[:min(length, len(options))]...)
	}
	items := make([]any, length)
	for i := range items {
		items[i] = gen.value(item)
	}
	return items
}

func (gen Generator) between(least, most int) int { return least + gen.IntN(most-least+1) }

// Pick returns one of the items at random.
func Pick[T any](gen Generator, items []T) T { return items[gen.IntN(len(items))] }
