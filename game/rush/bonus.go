package rush

import (
	"slices"

	"souschef/game"
)

// explainedBonuses are the cards that the rulebook describes.
var explainedBonuses = []string{"special-service", "regular-supplier", "long-queue", "word-of-mouth"}

// Card is a bonus card that the team holds. Its name is "" until the players give it.
type Card struct {
	Name string `json:"name"`
	// Reminder is what it does, in the players' words.
	Reminder string `json:"reminder,omitempty"`
}

// updateBonusCards gives the team one card for each mark that its prestige has
// reached. It returns the change in their number, and what to do about it.
func (s *state) updateBonusCards() (change int, chores []game.Notice) {
	earned := 0
	for _, mark := range s.bonusAt {
		if s.prestige >= mark {
			earned++
		}
	}
	switch change = earned - len(s.bonus); {
	case change > 0:
		s.bonus = appendCopy(s.bonus, make([]Card, change)...)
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

// nameBonus names the card of a number or, without one, the first that has no name.
//
// The name of a card that is not held is dropped and not refused, so that it never
// stands in the way of correcting the prestige before it.
func (s *state) nameBonus(move game.Object) ([]game.Notice, error) {
	card := Card{move.Text("name"), move.Text("reminder")}
	at := move.IntOr("card", s.firstUnnamed()+1) - 1
	if at >= len(s.bonus) {
		return notice("bonus-unearned", game.Object{"name": game.Term(card.Name)}), nil
	}
	s.bonus = slices.Clone(s.bonus)
	s.bonus[at] = card
	return notice("bonus", game.Object{"name": game.Term(card.Name)}), nil
}

// firstUnnamed is past the last card if all have names.
func (s *state) firstUnnamed() int {
	if at := slices.IndexFunc(s.bonus, func(c Card) bool { return c.Name == "" }); at >= 0 {
		return at
	}
	return len(s.bonus)
}

// bonusOffers has one offer for each card held, which starts from what was entered.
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
