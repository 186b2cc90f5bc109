package rush

import (
	"slices"
	"strings"

	"souschef/device/app"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/rush"
)

// deck is the remembered cards of one kind. A kind is named after the move that plays it.
type deck struct{ app.Deck }

func deckOf(cards app.Cards, move string) deck { return deck{cards.Deck(rush.Rules{}, move)} }

// pick is a card that one choice plays.
type pick struct {
	Name string
	Move game.Object
}

// picks gives a move for each card that is remembered, or that the rulebook explains.
// The offer is that of an event or a bonus card.
func (d deck) picks(offer game.Offer) []pick {
	cards := d.All()
	for _, name := range table.Field(offer.Fields, "name").Options {
		if _, own := d.Find(name); !own {
			cards = append(cards, settings.Kept{Name: name})
		}
	}
	picks := make([]pick, len(cards))
	for i, card := range cards {
		picks[i] = pick{card.Name, playCard(card, offer)}
	}
	return picks
}

// playCard fits a card to this round: a change of length or wage counts from this game's
// usual one, and a space that cannot break gives way to another of its location.
func playCard(card settings.Kept, offer game.Offer) game.Object {
	move := offer.Move
	for _, field := range offer.Fields {
		move = move.With(field.Name, nil)
		switch value := card.Value[field.Name].(type) {
		case string:
			move = move.With(field.Name, value)
		case int:
			usual, _ := field.Default.(int)
			move = move.With(field.Name, min(max(usual+value, field.Min), field.Max))
		case []any:
			if field.Kind == game.Several {
				move = move.With(field.Name, game.List(nearestSpaces(game.Items[string](card.Value, field.Name), field.Parts[0].Options)...))
			}
		}
	}
	return move.With("name", card.Name)
}

// revised is the reverse of [playCard]: it puts some fields of a move into a remembered card.
func revised(card, move game.Object, fields []game.Field) game.Object {
	for _, field := range fields {
		value := move[field.Name]
		if figure, isNumber := value.(int); isNumber {
			usual, _ := field.Default.(int)
			value = figure - usual
		}
		card = card.With(field.Name, value)
	}
	return card
}

func nearestSpaces(wanted, usable []string) []string {
	var spaces []string
	for _, space := range wanted {
		location, _, _ := strings.Cut(space, "-")
		i := slices.Index(usable, space)
		if i < 0 {
			i = slices.IndexFunc(usable, func(other string) bool {
				return strings.HasPrefix(other, location+"-") && !slices.Contains(wanted, other)
			})
		}
		if i >= 0 {
			spaces, usable = append(spaces, usable[i]), slices.Delete(slices.Clone(usable), i, i+1)
		}
	}
	return spaces
}

// reminderOf gives the players' own words for a card, or else ours, or "".
func reminderOf(words text.Printer, name, own string) string {
	if id := "reminder." + name; own == "" && words.Has(id) {
		return words.Say(id)
	}
	return text.Plain(own)
}

// cardKeeper remembers the cards with which a round is played. It waits for the
// round's start, so that a slip that is undone or corrected before is never kept.
type cardKeeper struct {
	cards app.Cards
	game  string
	round int
	// bonus are the cards of that round. They are kept once, so that they can be changed or forgotten.
	bonus []rush.BonusCard
}

// Follow implements [table.Follower].
func (k *cardKeeper) Follow(id string, view any) {
	v, ours := view.(rush.View)
	switch {
	case !ours || v.Phase == rush.Ready:
		k.round = 0
		return
	case v.Phase != rush.Action || id == k.game && v.Round == k.round:
		return
	}
	if id != k.game {
		k.bonus = nil
	}
	effect := v.Sheet.Effect
	k.keep("event", v.Sheet.Event, game.Object{"reminder": v.Sheet.Reminder, "round_s": effect.Seconds, "wage": effect.Wage, "broken": game.List(effect.Broken...)})
	for _, card := range v.Bonus {
		if !slices.Contains(k.bonus, card) {
			k.keep("bonus", card.Name, game.Object{"reminder": card.Reminder})
		}
	}
	k.game, k.round, k.bonus = id, v.Round, v.Bonus
}

func (k *cardKeeper) keep(kind, name string, card game.Object) {
	_ = deckOf(k.cards, kind).Remember(name, card) // A card with no name, or one too many, is not remembered.
}
