package history_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"souschef/device/games"
	"souschef/device/history"
	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/game"
	"souschef/game/alacarte"
)

const twoCooks = `{"game":"alacarte","players":["Red","Blue"]}`

// withCopies returns a history with n copies of one finished game.
func withCopies(t *testing.T, n int, setup, result string) *history.Store {
	card := disktest.New()
	store := journal.Open(card, "data", quiet)
	store.Begin(journal.Header{Game: "alacarte", Setup: json.RawMessage(setup)})
	store.Append(journal.Record{Result: json.RawMessage(result)})
	must(t, store.Close())
	content, copies := []byte(card.Text(t, fileOf(1))), map[string][]byte{}
	for number := 2; number <= n; number++ {
		copies[fileOf(number)] = content
	}
	fsys := disk.Overlay(card, copies)
	r := boot(t, disk.Memory())
	return history.Open(history.Options{FS: fsys, Dir: "data", Kinds: games.All.Kinds(), Roster: r.roster, Log: quiet})
}

// resultWith returns a result with n different dishes.
func resultWith(t *testing.T, first, n int) string {
	var view alacarte.View
	for i := range n {
		dish := alacarte.Dish{Name: fmt.Sprint(first + i), Colour: "r"}
		view.Outcomes = append(view.Outcomes, alacarte.Outcome{Seat: 1, Dish: dish})
	}
	result, err := json.Marshal(table.Ending{Result: game.Result{Winners: []int{1}}, State: view})
	must(t, err)
	return string(result)
}

func TestTheLongestResultThatALineHoldsStillOpens(t *testing.T) {
	each := len(resultWith(t, 10_000, 2)) - len(resultWith(t, 10_000, 1))
	stored := withCopies(t, 1, twoCooks, resultWith(t, 10_000, (4<<20-1000)/each))
	g, err := stored.Find(t.Context(), "1")
	must(t, errors.Join(err, g.Fault))
	same(t, "winners", g.Winners, []int{1})
	same(t, "dishes counted", len(g.Digest.Items), 200)
	view, err := stored.FinalView(t.Context(), g)
	must(t, err)
	var cut alacarte.View
	must(t, json.Unmarshal(view, &cut))
	same(t, "dishes in the view", len(cut.Outcomes), 200)
}

func TestAResultPastALimitIsAFault(t *testing.T) {
	list := func(n int, item string) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	long := `"` + strings.Repeat("x", 1000) + `"`
	for want, c := range map[string]struct{ setup, result string }{
		"more than 8000 values":            {twoCooks, `{"state":{"any":` + list(100, list(100, "{}")) + `}}`},
		"more than 131072 bytes":           {twoCooks, `{"state":{"any":` + list(200, long) + `}}`},
		"more than 100000 entries":         {twoCooks, `{"state":{"any":` + list(100_001, "{}") + `}}`},
		"a name is too long":               {`{"players":[` + long + `]}`, `{}`},
		"longer than 32":                   {`{"players":` + list(33, `"A"`) + `}`, `{}`},
		"a part of the result is too long": {twoCooks, `{"state":{"outcomes":[{"dish":{"name":` + long + `}}]}}`},
		"1111 (cut short)":                 {twoCooks, `{"winners":[` + strings.Repeat("1", 10_000) + `]}`},
	} {
		g, err := withCopies(t, 1, c.setup, c.result).Find(t.Context(), "1")
		must(t, err)
		if g.Finished || !strings.Contains(fmt.Sprint(g.Fault), want) {
			t.Errorf("the fault is %.400v, want %q", g.Fault, want)
		}
	}
}

func TestTheIndexKeepsTheNewestGamesUpToEachLimit(t *testing.T) {
	const won = `{"winners":[1]}`
	longName := `"` + strings.Repeat("x", 250) + `"`
	for limit, c := range map[string]struct {
		players int
		name    string
		result  string
		fit     int
	}{
		"games": {1, `"A"`, won, 16_000},
		"seats": {32, `"A"`, won, 64_000 / 32},
		"items": {2, `"A"`, resultWith(t, 0, 200), 500_000 / 200},
		"bytes": {32, longName, won, 1077}, // Each has 7,785 bytes.
	} {
		t.Run(limit, func(t *testing.T) {
			t.Parallel()
			count := c.fit + 2
			stored := withCopies(t, count, `{"players":[`+strings.Repeat(c.name+",", c.players-1)+`"B"]}`, c.result)
			games, total, err := stored.GamesAndTotal(t.Context())
			must(t, err)
			same(t, "games kept, games stored and the first number", []int{len(games), total, int(games[0].Number)}, []int{c.fit, count, count})
		})
	}
}

func TestGamesThatTheIndexHasNoRoomForAreStillFoundAndExported(t *testing.T) {
	const count = 64_000/32 + 2
	stored := withCopies(t, count, twoCooks, `{"winners":[1],"scores":[`+strings.Repeat("0,", 31)+`0]}`)
	oldest, found, err := stored.Latest(t.Context(), func(g history.Game) bool { return g.Number == 1 })
	must(t, err)
	same(t, "the oldest is found", found && oldest.Finished, true)
	var sheet strings.Builder
	must(t, stored.WriteCSV(&sheet, stored.All(t.Context())))
	same(t, "rows", strings.Count(sheet.String(), "\n"), 1+2*count)
}

func TestWorkStopsWithItsContext(t *testing.T) {
	r := boot(t, disk.Memory())
	g := r.play(wonRush)
	ctx, leave := context.WithCancel(t.Context())
	leave()
	_, gamesErr := r.Games(ctx)
	_, _, pageErr := r.Page(ctx, 0, 1)
	replay, replayErr := r.Replay(ctx, rules, r.table.Snapshot(), g)
	same(t, "moves replayed", len(replay.Log), 0)
	for what, err := range map[string]error{
		"Games": gamesErr, "Page": pageErr, "Replay": replayErr, "Moves": r.WriteMoves(ctx, g, io.Discard), "CSV": r.WriteCSV(io.Discard, r.All(ctx)),
	} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s returned %v", what, err)
		}
	}
	same(t, "games for the next to ask", r.ids(), []string{g.ID})
}

// hangUp is a client that disconnects after the first write.
type hangUp struct {
	leave  func()
	writes int
}

func (l *hangUp) Write(p []byte) (int, error) {
	l.writes++
	l.leave()
	return len(p), nil
}

func TestAnExportStopsInTheMiddleOfAGame(t *testing.T) {
	r := boot(t, disk.Memory())
	g := r.play(`{"game":"rush","players":["Red"]}` + strings.Repeat("\n"+`{"move":"fix","coins":5}`, 1000))
	ctx, leave := context.WithCancel(t.Context())
	phone := hangUp{leave: leave}
	if err := r.WriteMoves(ctx, g, &phone); !errors.Is(err, context.Canceled) || phone.writes != 1 {
		t.Errorf("Moves returned %v after %d writes, want it to stop after the first", err, phone.writes)
	}
}
