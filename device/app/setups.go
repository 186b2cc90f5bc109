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
func (s *Setups) Again(now *table.Snapshot) game.Object { return now.Setup }

// Submit starts a game exactly as the request has it, and remembers nothing of its set-up.
func (s *Setups) Submit(request Request) (*table.Snapshot, error) {
	return s.table.SubmitSetup(request.forTable())
}

// Origin is what players began a set-up from.
type Origin struct {
	// Saved names the saved set-up, if there was one.
	Saved string
	// Shown is the set-up as the screen last drew it, or nil if that is unknown.
	Shown game.Object
}

// Begin starts a game that players have set up. It remembers what they have entered about
// the owner's copy.
func (s *Setups) Begin(request Request, origin Origin) (*table.Snapshot, error) {
	rules, err := s.table.Games().Find(request.Move)
	if err != nil {
		return nil, err
	}
	if err := CheckNames(request.Move); err != nil {
		return nil, err
	}
	request.Move = Guide{Rules: rules}.WithoutUnasked(request.Move, origin.Shown)
	after, err := s.Submit(request)
	if err == nil {
		s.Guide(rules, after).remember(request.Move, origin)
	}
	return after, err
}

// CheckNames refuses two seats with one name. The table would number them, but
// the players know better who is who.
func CheckNames(setup game.Object) error {
	taken := map[string]bool{}
	for _, name := range game.Items[string](setup, game.PlayersField) {
		key := text.PlayerKey(name)
		if taken[key] && key != "" {
			return game.RefuseBecause(game.BadSetup, "same-name", game.Object{"name": game.Name(name)})
		}
		taken[key] = true
	}
	return nil
}
