package table

import (
	"encoding/json"

	"souschef/device/store/journal"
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

// Open starts a game from its set-up in JSON. Its players are only the names in the set-up.
func (g Games) Open(setupJSON []byte) (*Game, error) {
	return g.open(setupJSON, typedNow(fixedNames{}))
}

func (g Games) open(setupJSON []byte, seating seating) (*Game, error) {
	setup, err := Parse(setupJSON, game.BadSetup)
	if err != nil {
		return nil, err
	}
	rules, err := g.Find(setup)
	if err != nil {
		return nil, err
	}
	start, err := startOf(rules, setup, seating, nil)
	if err != nil {
		return nil, err
	}
	return &Game{rules: rules, seating: seating, present: start, entries: &entryCache{}}, nil
}

// startOf returns the first position for a set-up. before has the seats of the set-up that it corrects, if any.
func startOf(rules game.Rules, setup game.Object, seating seating, before journal.Seats) (*position, error) {
	setup, err := game.Resolve(rules, setup)
	if err != nil {
		return nil, err
	}
	setupJSON, err := json.Marshal(setup)
	if err != nil {
		return nil, err
	}
	o := opening{typed: string(setupJSON), seats: seating.seat(namesIn(setup), before), setup: setup}
	if start, err := o.start(rules, seating.people.Shown(o.seats)); err == nil {
		return start, nil
	}
	return o.start(rules, nil) // A name on the roster must never keep a game from opening.
}
