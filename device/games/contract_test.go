package games_test

import (
	"testing"

	"souschef/device/games"
	"souschef/device/testkit/gametest"
)

func TestEveryGameMeetsTheContract(t *testing.T) {
	for _, rules := range games.All.Rules() {
		t.Run(rules.Name(), func(t *testing.T) { gametest.Contract(t, rules, games.All.Catalog()) })
	}
}
