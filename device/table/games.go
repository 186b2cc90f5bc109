package table

import (
	"encoding/json"

	"souschef/game"
)

// Games are the games that the box can play.
type Games []game.Rules

// Names lists the games as set-ups name them.
func (g Games) Names() []string {
	names := make([]string, len(g))
	for i, rules := range g {
		names[i] = rules.Name()
	}
	return names
}

// Find returns the rules that a set-up asks for, or a [*game.RefusalError].
func (g Games) Find(setup game.Object) (game.Rules, error) {
	if !setup.Has("game") {
		return nil, game.RefuseMissing(game.BadSetup, "game", setup)
	}
	for _, rules := range g {
		if rules.Name() == setup.Text("game") {
			return rules, nil
		}
	}
	return nil, game.RefuseUnknown(game.BadSetup, "game", setup.Text("game"), g.Names())
}

// Open starts a game from its set-up in JSON.
func (g Games) Open(setupJSON []byte) (*Game, error) {
	setup, err := Parse(setupJSON, game.BadSetup)
	if err != nil {
		return nil, err
	}
	rules, err := g.Find(setup)
	if err != nil {
		return nil, err
	}
	start, err := startOf(rules, setup)
	if err != nil {
		return nil, err
	}
	return &Game{rules: rules, present: start, entries: &entryCache{}}, nil
}

func startOf(rules game.Rules, setup game.Object) (*position, error) {
	setup, err := game.Resolve(rules, setup)
	if err != nil {
		return nil, err
	}
	state, err := rules.Start(setup.With("players", game.List(seatsOf(setup)...)))
	if err != nil {
		return nil, err
	}
	setupJSON, err := json.Marshal(setup)
	return &position{move: string(setupJSON), checkpoint: &checkpoint{setup, state}}, err
}
