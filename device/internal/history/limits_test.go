package history_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"souschef/device/internal/history"
	"souschef/device/internal/store/disk"
	"souschef/device/internal/store/journal"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/game/alacarte"
)

const twoCooks = `{"game":"alacarte","players":["Red","Blue"]}`

// withResults gives a history with a game for each result.
func withResults(t *testing.T, setup string, results ...string) *history.Store {
	card := disk.Memory()
	store := journal.Open(card, "data", quiet)
	for _, result := range results {
		store.Begin(journal.Header{Game: "alacarte", Setup: json.RawMessage(setup)})
		store.Append(journal.Record{Result: json.RawMessage(result)})
	}
	must(t, store.Close())
	r := boot(t, disk.Memory())
	return history.Open(history.Parts{FS: card, Dir: "data", Roster: r.roster, Log: quiet})
}

// resultWith gives one with n different dishes.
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
	book := withResults(t, twoCooks, resultWith(t, 10_000, (4<<20-1000)/each))
	g, err := book.Find(t.Context(), "1")
	must(t, errors.Join(err, g.Fault))
	same(t, "winners", g.Winners, []int{1})
	same(t, "dishes counted", len(g.Facts.Dishes), 200)
	view, err := book.State(t.Context(), g)
	must(t, err)
	same(t, "the view is whole", len(view) > 4<<20-2000, true)
}

func TestAResultPastALimitIsAFault(t *testing.T) {
	list := func(n int, item string) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	long := `"` + strings.Repeat("x", 1000) + `"`
	for want, c := range map[string]struct{ setup, result string }{
		"more than 4000 values":    {twoCooks, `{"state":{"players":` + list(4000, "{}") + `}}`},
		"more than 131072 bytes":   {twoCooks, `{"state":{"log":` + list(200, long) + `}}`},
		"more than 50000 outcomes": {twoCooks, `{"state":{"outcomes":` + list(50_001, "{}") + `}}`},
		"longer than 32":           {`{"players":` + list(33, `"A"`) + `}`, `{}`},
		"a name is too long":       {twoCooks, `{"state":{"outcomes":[{"dish":{"name":` + long + `}}]}}`},
		"1111 (cut short)":         {twoCooks, `{"winners":[` + strings.Repeat("1", 10_000) + `]}`},
	} {
		g, err := withResults(t, c.setup, c.result).Find(t.Context(), "1")
		must(t, err)
		if g.Finished || !strings.Contains(fmt.Sprint(g.Fault), want) {
			t.Errorf("the fault is %.400v, want %q", g.Fault, want)
		}
	}
}

func TestGamesThatMemoryHasNoRoomForAreStillFoundAndExported(t *testing.T) {
	const stored = 180
	results := make([]string, stored)
	for i := range results {
		results[i] = resultWith(t, i*200, 200)
	}
	book := withResults(t, twoCooks, results...)
	games, total, err := book.Counted(t.Context())
	must(t, err)
	if len(games) >= stored || total != stored || games[0].Number != stored {
		t.Errorf("%d of %d games are kept, from number %d; want only the newest", len(games), total, games[0].Number)
	}
	oldest, found, err := book.Latest(t.Context(), func(g history.Game) bool { return g.Number == 1 })
	must(t, err)
	same(t, "the oldest is found", found && oldest.Finished, true)
	var sheet strings.Builder
	must(t, book.CSV(&sheet, book.All(t.Context())))
	same(t, "rows", strings.Count(sheet.String(), "\n"), 1+2*stored)
}

func TestWorkStopsWithItsContext(t *testing.T) {
	r := boot(t, disk.Memory())
	g := r.play(wonRush)
	ctx, leave := context.WithCancel(t.Context())
	leave()
	_, gamesErr := r.Games(ctx)
	_, _, pageErr := r.Page(ctx, 0, 1)
	story, tellErr := r.Tell(ctx, rules, g)
	same(t, "moves told", len(story.Log), 0)
	for what, err := range map[string]error{
		"Games": gamesErr, "Page": pageErr, "Tell": tellErr, "Moves": r.Moves(ctx, g, io.Discard), "CSV": r.CSV(io.Discard, r.All(ctx)),
	} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s gave %v", what, err)
		}
	}
	same(t, "games for the next to ask", r.ids(), []string{g.ID})
}

// leaver is a phone that leaves at the first bytes.
type leaver struct {
	leave  func()
	writes int
}

func (l *leaver) Write(p []byte) (int, error) {
	l.writes++
	l.leave()
	return len(p), nil
}

func TestAnExportStopsInTheMiddleOfAGame(t *testing.T) {
	r := boot(t, disk.Memory())
	g := r.play(`{"game":"rush","players":["Red"]}` + strings.Repeat("\n"+`{"move":"fix","coins":5}`, 1000))
	ctx, leave := context.WithCancel(t.Context())
	phone := leaver{leave: leave}
	if err := r.Moves(ctx, g, &phone); !errors.Is(err, context.Canceled) || phone.writes != 1 {
		t.Errorf("Moves gave %v after %d writes, want it to stop after the first", err, phone.writes)
	}
}
