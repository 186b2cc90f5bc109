package acceptance

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/app"
	"souschef/game"
)

func TestARenameToAnOpponentOrASeatNameIsRefused(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		for _, players := range []string{`"Ann","Bob"`, `"Cy"`} {
			r.post(`{"game":"rush","players":[` + players + `]}`)
			synctest.Wait()
		}
		if err := r.App.People.Rename(t.Context(), app.Rename{From: "Ann", To: "Anna", Merge: r.App.People.WouldMerge("Ann", "Anna")}); err != nil {
			t.Fatal(err)
		}
		for names, want := range map[[2]string]string{
			{"Bob", "anna"}: "played-together", {"Cy", "P1"}: "seat-name",
		} {
			if refusal, ok := errors.AsType[*game.RefusalError](r.App.People.Rename(t.Context(), app.Rename{From: names[0], To: names[1], Merge: r.App.People.WouldMerge(names[0], names[1])})); !ok || refusal.Code != want {
				t.Errorf("renaming %q returned %v, want %s", names, refusal, want)
			}
		}
		if names := r.Roster.Names(); !slices.Equal(names, []string{"Cy", "Anna", "Bob"}) {
			t.Errorf("the roster has %q", names)
		}
	})
}

func TestAGameThatIsDamagedInTheMiddleIsNamed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		const setup = `{"game":"rush","players":["A"]}`
		r.post(setup, `{"move":"start"}`, `{"move":"tip"}`, `{"move":"pause"}`, setup)
		r.pullPlug(func() {
			path := filepath.Join(dataDir, "games", "000001.jsonl")
			r.card.Put(t, path, strings.Replace(r.card.Text(t, path), "tip", "buy", 1))
		})
		games, err := r.History.Games(t.Context())
		if err != nil || len(games) != 2 || games[0].Fault != nil || !strings.Contains(fmt.Sprint(games[1].Fault), "line 3") {
			t.Errorf("Games() = %+v, %v", games, err)
		}
		written, err := r.Backups.Write(t.Context(), io.Discard)
		if err != nil || written.Games != 2 || !slices.Equal(written.Damaged, []string{"games/000001.jsonl"}) {
			t.Errorf("Write() = %+v, %v", written, err)
		}
	})
}
