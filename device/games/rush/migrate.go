package rush

import (
	"souschef/device/app"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/rush"
)

// migrateObjectives adds each objective card that was last used to its deck. The first
// release had no decks, and remembered only that card.
func migrateObjectives(s *settings.Settings) {
	rules := rush.Rules{}
	blank := rules.Form(nil)
	for seats := range table.Field(blank, game.PlayersField).Max {
		for _, difficulty := range table.Field(blank, "difficulty").Options {
			setup := game.Object{game.PlayersField: game.List(make([]string, seats+1)...), "difficulty": difficulty}
			goal := table.Field(rules.Form(setup), "goal")
			last, _ := s.Recall(rules, goal)
			if card, isCard := last.(game.Object); isCard {
				_ = s.Collection(rules, goal.Memory).Add(app.CardName(goal, card), card) // This fails only if the deck is full, and so from a later release.
			}
		}
	}
}
