package acceptance

import (
	"fmt"
	"strings"

	"souschef/device/games"
	"souschef/device/history"
	"souschef/device/table"
	"souschef/device/table/gamefile"
	"souschef/device/testkit/randomgame"
	"souschef/game"
	"souschef/game/rush"
)

// storedFacts returns everything that the box stores, as named facts. Each fact must change
// atomically.
func (r *rig) storedFacts() map[string]string {
	r.t.Helper()
	facts := map[string]string{"in play": r.Table.Snapshot().ID, "roster": r.toJSON(r.Roster.Names()), "recipes": r.toJSON(r.recipes().Tiles())}
	for _, setting := range games.All.SettingsMenu() {
		facts["setting "+setting.Name] = fmt.Sprint(r.Settings.On(setting))
	}
	for _, field := range (rush.Rules{}).Form(game.Object{"players": game.List("1", "2"), "difficulty": "easy"}) {
		if value, known := r.Settings.Recall(rush.Rules{}, field); known {
			facts["preset "+field.Memory] = r.toJSON(value)
		}
	}
	games, err := r.History.Games(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	for _, g := range games {
		for move := range strings.Lines(r.storedMoves(g)) {
			if !strings.Contains(move, `"move":"pause"`) { // A restart adds one.
				facts["game "+g.ID] += move
			}
		}
		facts["finished "+g.ID] = fmt.Sprint(g.Finished)
	}
	return facts
}

func (r *rig) storedMoves(g history.Game) string {
	r.t.Helper()
	var file strings.Builder
	if err := r.History.WriteMoves(r.t.Context(), g, &file); err != nil {
		r.t.Fatal(err)
	}
	return file.String()
}

// wantExportToReplay checks that the stored moves of the game in play replay to its live state.
// The export has the names that were typed, so they are replayed under the present ones.
func (r *rig) wantExportToReplay() {
	r.t.Helper()
	live := r.Table.Snapshot()
	if live.State == nil {
		return
	}
	g, err := r.History.Find(r.t.Context(), live.ID)
	if err != nil {
		r.t.Fatal(err)
	}
	history, err := gamefile.Play(strings.NewReader(r.storedMoves(g)), table.NamedGames{Games: games.All.Rules(), Names: live.Players}, func(int, *table.Game, []game.Notice) {})
	if err != nil {
		r.t.Fatal(err)
	}
	if got, want := randomgame.Dump(r.t, history.State()), randomgame.Dump(r.t, live.State); got != want {
		r.t.Fatalf("the game is\n%s\nand its moves replay to\n%s", want, got)
	}
}
