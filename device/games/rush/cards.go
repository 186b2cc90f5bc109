package rush

import (
	"reflect"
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

// cardChanges is the reverse of [cardMove]: it returns the parts of a card in which two of its moves differ.
func cardChanges(before, after game.Object, fields []game.Field) game.Object {
	changes := game.Object{}
	for _, field := range fields {
		value := after[field.Name]
		if reflect.DeepEqual(value, before[field.Name]) {
			continue
		}
		if number, isNumber := value.(int); isNumber {
			usual, _ := field.Default.(int)
			value = number - usual
		}
		changes[field.Name] = value
	}
	return changes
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

// cardRecorder remembers the new cards with which a round is played. It waits for the round to start,
// so that a mistake that is undone or corrected before then is never remembered.
type cardRecorder struct {
	cards  app.Cards
	gameID string
	phase  rush.Phase
	// played holds the bonus cards that were held in an earlier round. Each is remembered only
	// once, so that a later round does not bring it back once it is forgotten.
	played []rush.BonusCard
}

// Follow implements [table.Follower].
func (k *cardRecorder) Follow(id string, view any) {
	v, _ := view.(rush.View)
	switch {
	case id != k.gameID: // The game is new, or is resumed with the cards that it had.
		k.played = v.Bonus
		if v.Phase == rush.Ready {
			k.played = v.Bonus[:oldBonusCards(v)]
		}
	case k.phase == rush.Ready && v.Phase == rush.Action:
		effect := v.Sheet.Effect
		deckOf(k.cards, "event").Remember(v.Sheet.Event, game.Object{"reminder": v.Sheet.Reminder, "round_s": effect.Seconds, "wage": effect.Wage, "broken": game.List(effect.Broken...)})
		for _, card := range v.Bonus {
			if !slices.Contains(k.played, card) {
				deckOf(k.cards, "bonus").Remember(card.Name, game.Object{"reminder": card.Reminder})
			}
		}
		k.played = v.Bonus
	}
	k.gameID, k.phase = id, v.Phase
}

// oldBonusCards returns how many bonus cards, from the first, the team had before the last round.
func oldBonusCards(v rush.View) int {
	if len(v.Settled) == 0 {
		return 0
	}
	return max(len(v.Bonus)-max(v.Settled[len(v.Settled)-1].Settlement.BonusChange, 0), 0)
}
