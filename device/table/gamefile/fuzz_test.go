package gamefile_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/table/gamefile"
	"souschef/device/testkit/randomgame"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

var bothGames = table.Games{rush.Rules{}, alacarte.Rules{}}

// FuzzFile reads any bytes as a game file. A refusal must name a line that is
// there, and come after all that were played.
func FuzzFile(f *testing.F) {
	for _, rules := range bothGames {
		file := randomFile(f, rules, 0)
		f.Add(file)
		f.Add("\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n\r"))
	}
	f.Add("\xff\xfe{\x00}\x00\n\x00\x00\xd8")
	f.Fuzz(func(t *testing.T, file string) {
		played := 0
		g, err := gamefile.Play(strings.NewReader(file), bothGames, func(line int, _ *table.Game, _ []game.Notice) { played = line })
		if (g == nil) != (played == 0) {
			t.Fatalf("played to line %d, and the game is %v", played, g)
		}
		if err == nil {
			return
		}
		refused, ok := errors.AsType[*gamefile.LineError](err)
		if lines := strings.Count(file, "\n") + strings.Count(file, "\r") + 1; !ok || refused.Line <= played || refused.Line > lines {
			t.Fatalf("played to line %d of %d, and then: %v", played, lines, err)
		}
		wantWords(t, g, func(words text.Printer) string { return words.Error(err) })
	})
}

// FuzzLines goes on past what is refused, as a live box does, and so gets deeper
// into both games. Each line must leave a game that can be told and go on.
func FuzzLines(f *testing.F) {
	for _, rules := range bothGames {
		for seed := range 6 {
			f.Add(randomFile(f, rules, seed))
		}
	}
	f.Fuzz(func(t *testing.T, file string) {
		var g *table.Game
		for line := range strings.Lines(file) {
			var notices []game.Notice
			var err error
			if g == nil {
				g, err = bothGames.Open([]byte(line))
			} else {
				notices, err = g.Play([]byte(line))
			}
			if _, refused := errors.AsType[*game.RefusalError](err); refused {
				wantWords(t, g, func(words text.Printer) string { return words.Error(err) })
			} else if err != nil {
				t.Fatalf("%q gave an error with no code: %v", line, err)
			}
			for _, notice := range notices {
				wantWords(t, g, func(words text.Printer) string { return words.Notice(notice) })
			}
		}
		if g != nil {
			wantPlayable(t, g.State())
		}
	})
}

func randomFile(f *testing.F, rules game.Rules, seed int) string {
	dice := randomgame.NewGenerator(seed)
	setup := dice.Setup(rules)
	state, err := rules.Start(setup)
	lines := []game.Object{setup}
	for err == nil && len(lines) < 15 && len(state.Offers()) > 0 {
		move := dice.Move(state)
		if next, _, refused := state.Apply(move); refused == nil {
			state, lines = next, append(lines, move)
		}
	}
	var file strings.Builder
	for _, line := range append(lines, game.Move(game.Undo), game.Move(game.Redo)) {
		if err := errors.Join(err, json.NewEncoder(&file).Encode(line)); err != nil {
			f.Fatal(err)
		}
	}
	return file.String()
}

var english = games.All.Catalog().English()

// wantWords fails at a message that is incomplete, or could steer a terminal.
func wantWords(t *testing.T, g *table.Game, say func(text.Printer) string) {
	t.Helper()
	words := english
	if g != nil {
		words = words.ForGame(g.Setup().Text("game"))
	}
	said := say(words)
	if said == "" || text.Plain(said) != said || strings.Contains(said, "<no value>") || strings.Contains(said, text.Missing+"refusal") || strings.Contains(said, text.Missing+"notice") {
		t.Fatalf("bad message %q", said)
	}
}

func wantPlayable(t *testing.T, state game.State) {
	t.Helper()
	portrait := randomgame.Dump(t, state)
	if _, over := state.Result(); over == (len(state.Offers()) > 0) {
		t.Fatalf("there are %d offers in %s", len(state.Offers()), portrait)
	}
	for _, offer := range state.Offers() {
		if _, _, err := state.Apply(offer.Default()); err != nil {
			t.Fatalf("the offer %v is refused with %v in %s", offer.Default(), err, portrait)
		}
	}
}
