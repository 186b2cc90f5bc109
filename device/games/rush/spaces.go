package rush

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"souschef/device/store/settings"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/rush"
)

// boardSpaces are the action spaces of the owner's board.
type boardSpaces struct{}

// gameOnOwnersBoard starts a game on the owner's board with four players, so that every space is
// open.
func gameOnOwnersBoard(s *settings.Settings) (game.State, error) {
	rules := rush.Rules{}
	return rules.Start(s.Complete(rules, game.Object{"players": game.List("1", "2", "3", "4")}))
}

// Check implements [box.Spaces].
func (boardSpaces) Check(s *settings.Settings, words text.Printer, name string) error {
	board, err := gameOnOwnersBoard(s)
	if err == nil {
		_, _, err = board.Apply(game.Move("event").With("broken", game.List(name)))
	}
	if err == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*game.RefusalError](err); ok && words.Has("switch."+refusal.Cause.Code) {
		return errors.New(words.Fill("switch."+refusal.Cause.Code, refusal.Cause.Args))
	}
	return errors.New(words.Error(err))
}

// Usual lists the spaces of every location whose size is known.
func (boardSpaces) Usual(s *settings.Settings) []string {
	rules := rush.Rules{}
	setup, _ := game.Resolve(rules, s.Complete(rules, game.Object{"players": game.List("1")}))
	counts := setup.Group("spaces")
	var spaces []string
	for _, location := range slices.Sorted(maps.Keys(counts)) {
		for n := range counts.Int(location) {
			spaces = append(spaces, fmt.Sprintf("%s-%d", location, n+1))
		}
	}
	return spaces
}
