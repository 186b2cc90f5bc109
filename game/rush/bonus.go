package rush

import (
	"slices"

	"souschef/game"
)

// explainedBonuses are the cards that the rulebook describes.
var explainedBonuses = []string{"special-service", "regular-supplier", "long-queue", "word-of-mouth"}

// BonusCard is a bonus card that the team holds. Its name is "" until the players enter it.
type BonusCard struct {
	Name string `json:"name"`
	// Reminder is what it does, in the players' words.
	Reminder string `json:"reminder,omitempty"`
}

// updateBonusCards gives the team one card for each mark that its prestige has reached.
// It returns the change in the number of cards, and the notices that ask the players to
// draw or return them.
func (s *state) updateBonusCards() (change int, chores []game.Notice) {
	earned := 0
	for _, mark := range s.bonusAt {
		if s.prestige >= mark {
			earned++
		}
	}
	switch change = earned - len(s.bonus); {
	case change > 0:
		s.bonus = appendCopy(s.bonus, make([]BonusCard, change)...)
		chores = []game.Notice{{Code: "bonus-draw", Args: game.Object{"count": change}, Cue: game.CueChore}}
	case change < 0:
		var names []game.Term
		for _, card := range s.bonus[earned:] {
			if card.Name != "" {
				names = append(names, game.Term(card.Name))
			}
		}
		s.bonus = s.bonus[:earned]
		chores = []game.Notice{{Code: "bonus-return", Args: game.Object{"count": -change, "names": names}, Cue: game.CueChore}}
	}
	return change, chores
}

// nameBonus names the card with the move's number or, if the move has none, the first
// unnamed card.
//
// A name for a card that the team does not hold is ignored rather than refused, so that
// this move never blocks a correction of the prestige before it.
func (s *state) nameBonus(move game.Object) ([]game.Notice, error) {
	card := BonusCard{move.Text("name"), move.Text("reminder")}
	at := move.IntOr("card", s.firstUnnamed()+1) - 1
	if at >= len(s.bonus) {
		return notice("bonus-unearned", game.Object{"name": game.Term(card.Name)}), nil
	}
	s.bonus = slices.Clone(s.bonus)
	s.bonus[at] = card
	return notice("bonus", game.Object{"name": game.Term(card.Name)}), nil
}

// firstUnnamed returns the index of the first card without a name, or len(s.bonus) if
// there is none.
func (s *state) firstUnnamed() int {
	if at := slices.IndexFunc(s.bonus, func(c BonusCard) bool { return c.Name == "" }); at >= 0 {
		return at
	}
	return len(s.bonus)
}

// bonusOffers returns one offer for each card held, filled in with what was entered.
func (s *state) bonusOffers() []game.Offer {
	var offers []game.Offer
	for i, card := range s.bonus {
		o := offer("bonus", onlyIf("card", false), required("name", explainedBonuses[0]))
		o.Move = o.Move.With("card", i+1)
		if card.Name != "" {
			o.Move["name"] = card.Name
		}
		if card.Reminder != "" {
			o.Move["reminder"] = card.Reminder
		}
		offers = append(offers, o)
	}
	return offers
}
