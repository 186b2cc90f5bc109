package history

import (
	"slices"
	"strings"
	"testing"

	"souschef/device/table"
	"souschef/device/table/gamefile"
	"souschef/game"
	"souschef/game/rush"
)

func TestStepsCarryTheMovesThatStand(t *testing.T) {
	const file = `{"game":"rush","players":["Red","Blue"]}
{"move":"start"}
{"move":"place","ms":1000,"glass":"1a","at":"sink-1"}
{"move":"undo"}
{"move":"place","ms":2000,"glass":"2a","at":"oven-1"}
{"move":"undo"}
{"move":"redo"}
{"move":"pause","ms":3000}
{"move":"amend","entry":4,"to":{"move":"place","ms":2000,"glass":"2b","at":"oven-1"}}`
	played, err := gamefile.Play(strings.NewReader(file), table.Games{rush.Rules{}}, func(int, *table.Game, []game.Notice) {})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, step := range stepsOf(played.Log()) {
		got = append(got, strings.TrimSpace(step.What.Code+" "+step.Move.Text("glass")))
	}
	if want := []string{"", "start", "place 2b"}; !slices.Equal(got, want) {
		t.Errorf("steps are %q, want %q", got, want)
	}
}
