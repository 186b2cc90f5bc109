package app

import (
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// Setups starts new games.
type Setups struct {
	table    *table.Table
	settings *settings.Settings
	people   *People
}

// Guide returns the guide through one game's set-up, which proposes what was
// played in the game of a snapshot.
func (s *Setups) Guide(rules game.Rules, now *table.Snapshot) Guide {
	return Guide{Rules: rules, settings: s.settings, people: s.people, last: s.Again(now)}
}

// Again returns the set-up that plays a snapshot's game again, or nil if it has none.
func (s *Setups) Again(now *table.Snapshot) game.Object { return s.people.currentSetup(now) }

// Submit starts a game exactly as the request has it, and remembers nothing of its set-up.
func (s *Setups) Submit(request Request) (*table.Snapshot, error) {
	return s.table.SubmitSetup(request.forTable())
}

// Begin starts a game that players have set up, from the saved set-up with that name if
// that is not empty. It remembers what the set-up says of the owner's copy.
func (s *Setups) Begin(request Request, savedName string) (*table.Snapshot, error) {
	rules, err := s.table.Games().Find(request.Move)
	if err != nil {
		return nil, err
	}
	if err := CheckNames(request.Move); err != nil {
		return nil, err
	}
	after, err := s.Submit(request)
	if err == nil {
		guide := s.Guide(rules, after)
		guide.remember(request.Move, guide.Find(savedName))
	}
	return after, err
}

// CheckNames refuses two seats with one name. The table would number them, but
// the players know better who is who.
func CheckNames(setup game.Object) error {
	taken := map[string]bool{}
	for _, name := range game.Items[string](setup, game.PlayersField) {
		key := text.NameKey(name)
		if taken[key] && key != "" {
			return game.RefuseBecause(game.BadSetup, "same-name", game.Object{"name": game.Name(name)})
		}
		taken[key] = true
	}
	return nil
}
