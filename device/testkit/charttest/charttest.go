// Package charttest checks a game's charts against games whose figures are known.
package charttest

import (
	"encoding/json"
	"strings"
	"testing"

	"souschef/device/history"
	"souschef/device/web/page"
	"souschef/device/web/page/ui/chart"
	"souschef/game"
)

// Play gives the game of a set-up and its moves, one a line, as if it had been stored.
func Play(t *testing.T, rules game.Rules, file string) page.Stored {
	t.Helper()
	var stored page.Stored
	var state game.State
	for line := range strings.Lines(strings.TrimSpace(file)) {
		object, err := game.Parse([]byte(line), game.BadMove)
		var step history.Step
		switch {
		case err != nil:
		case state == nil:
			state, err = rules.Start(object)
		default:
			var notices []game.Notice
			if state, notices, err = state.Apply(object); err == nil {
				step = history.Step{Move: object, What: notices[0]}
			}
		}
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		step.State = state
		stored.Steps = append(stored.Steps, step)
	}
	var err error
	if stored.View, err = json.Marshal(state.View()); err != nil {
		t.Fatal(err)
	}
	return stored
}

// Expect compares the titles, notes and tables of those figures that would be shown.
func Expect(t *testing.T, figures []chart.Figure, want string) {
	t.Helper()
	var lines []string
	for _, f := range figures {
		if len(f.Table.Rows) == 0 {
			continue
		}
		lines = append(append(lines, "# "+f.Title), f.Notes...)
		for _, row := range append([][]string{f.Table.Columns}, f.Table.Rows...) {
			lines = append(lines, strings.Join(row, "|"))
		}
	}
	if got := strings.Join(lines, "\n"); got != strings.TrimSpace(want) {
		t.Errorf("got\n%s\nwant%s", got, want)
	}
}
