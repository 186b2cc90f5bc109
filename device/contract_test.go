package device_test

import (
	"testing"

	"souschef/device/internal/box"
	"souschef/device/internal/gametest"
)

func TestEveryGameMeetsTheContract(t *testing.T) {
	for _, rules := range box.Games {
		t.Run(rules.Name(), func(t *testing.T) { gametest.Contract(t, rules) })
	}
}
