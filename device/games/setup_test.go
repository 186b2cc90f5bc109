package games_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"souschef/device/games"
	"souschef/game"
)

// shorteningRules has a set-up form whose last field goes away when the mode is "short".
type shorteningRules struct{ diceRules }

func (r shorteningRules) Form(setup game.Object) []game.Field {
	fields := append(r.diceRules.Form(setup), game.Field{Name: "mode", Kind: game.Choice, Options: []string{"long", "short"}, Default: "long", Ask: true})
	if setup.Text("mode") == "short" {
		return fields
	}
	return append(fields, game.Field{Name: "rerolls", Min: 0, Max: 3, Default: 1})
}

func TestTheSetUpViewAllowsAChoiceThatShortensTheForm(t *testing.T) {
	shortening := dice
	shortening.Rules = shorteningRules{}
	shortening.Messages = fstest.MapFS{"en/game.toml": {Data: append(slices.Clip(diceFiles["en/game.toml"].Data), `
field.mode = "Mode"
field.rerolls = "Rerolls"
`...)}}
	synctest.Test(t, func(t *testing.T) {
		b := start(t, append(slices.Clip(games.All), shortening))
		b.wantPage("/setup?t.game=dice&t.mode=long", `value="long" checked`, "Rerolls")
		if short := b.wantPage("/setup?t.game=dice&t.mode=short", `value="short" checked`); strings.Contains(short, "Rerolls") {
			t.Error("the short form still asks for rerolls")
		}
	})
}
