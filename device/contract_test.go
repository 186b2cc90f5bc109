package device_test

import (
	"testing"

	"souschef/device/internal/games"
	"souschef/device/internal/testkit/gametest"
)

func TestEveryGameMeetsTheContract(t *testing.T) {
	for _, rules := range games.All.Rules() {
		t.Run(rules.Name(), func(t *testing.T) { gametest.Contract(t, rules, games.All.Catalog()) })
	}
}
