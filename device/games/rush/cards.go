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

// pick is a card that can be played with one choice, and the move that plays it.
type pick struct {
	Name string
	Move game.Object
}

// picks returns a pick for each remembered card, and for each that the rulebook explains. The offer
// is that of an event or a bonus card.
func (d deck) picks(offer game.Offer) []pick {
	cards := d.All()
	for _, name := range table.Field(offer.Fields, "name").Options {
		if _, own := d.Find(name); !own {
			cards = append(cards, settings.Kept{Name: name})
		}
	}
	picks := make([]pick, len(cards))
	for i, card := range cards {
		picks[i] = pick{card.Name, cardMove(card, offer)}
	}
	return picks
}

// cardMove returns the move that plays a remembered card in this round. The card's length and wage
// are relative to this game's usual ones. A space that cannot be broken now is replaced by another
// at the same location.
func cardMove(card settings.Kept, offer game.Offer) game.Object {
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

// updateCard is the reverse of [cardMove]: it returns a remembered card with some fields taken from
// a move.
func updateCard(card, move game.Object, fields []game.Field) game.Object {
	for _, field := range fields {
		value := move[field.Name]
		if number, isNumber := value.(int); isNumber {
			usual, _ := field.Default.(int)
			value = number - usual
		}
		card = card.With(field.Name, value)
	}
	return card
}

// nearestSpaces returns the wanted spaces. One that is not usable is replaced by a usable space at
// the same location, or else left out.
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

// reminderOf returns the players' own reminder for a card, or else the built-in one, or "".
func reminderOf(words text.Printer, name, own string) string {
	if id := "reminder." + name; own == "" && words.Has(id) {
		return words.Say(id)
	}
	return text.Plain(own)
}

// cardRecorder remembers the cards with which a round is played. It waits for the round to start,
// so that a mistake that is undone or corrected before then is never remembered.
type cardRecorder struct {
	cards  app.Cards
	gameID string
	round  int
	// bonus holds that round's bonus cards. Each is remembered only once, so that a later round does
	// not overwrite a change to it or bring it back once it is forgotten.
	bonus []rush.BonusCard
}

// Follow implements [table.Follower].
func (k *cardRecorder) Follow(id string, view any) {
	v, ours := view.(rush.View)
	switch {
	case !ours || v.Phase == rush.Ready:
		k.round = 0
		return
	case v.Phase != rush.Action || id == k.gameID && v.Round == k.round:
		return
	}
	if id != k.gameID {
		k.bonus = nil
	}
	effect := v.Sheet.Effect
	k.remember("event", v.Sheet.Event, game.Object{"reminder": v.Sheet.Reminder, "round_s": effect.Seconds, "wage": effect.Wage, "broken": game.List(effect.Broken...)})
	for _, card := range v.Bonus {
		if !slices.Contains(k.bonus, card) {
			k.remember("bonus", card.Name, game.Object{"reminder": card.Reminder})
		}
	}
	k.gameID, k.round, k.bonus = id, v.Round, v.Bonus
}

func (k *cardRecorder) remember(kind, name string, card game.Object) {
	_ = deckOf(k.cards, kind).Remember(name, card) // A card with no name, or one too many, is not remembered.
}
