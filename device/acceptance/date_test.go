package acceptance

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/calendar"
	"souschef/device/history"
	"souschef/game/rush"
)

// The fake clock's date cannot be set, so here a phone supplies the new date. The tests of
// cmd/souschef change the date under a running process.
func TestADateThatJumpsBothWaysMovesNoBellAndReordersNoGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, years := newRig(t, withPairing(lanAddress), withUnsetClock), []int{2030, 2026, 2028, 2025}
		for _, year := range years {
			r.pair()
			r.post(`{"game":"rush","players":["Red"],"round_s":60}`, `{"move":"start"}`)
			end := time.Now().Add(time.Minute)
			date := time.Date(year, 6, 1, 0, 0, 0, 0, time.UTC)
			r.must(http.MethodGet, fmt.Sprint("/page/events?view=play&zone=0&now=", date.UnixMilli()), "")
			sleep(time.Until(end) - time.Millisecond)
			before := r.phase()
			if sleep(time.Millisecond); before != rush.Action || r.phase() != rush.Cleanup {
				t.Errorf("in %d the round's end leads from %s to %s", year, before, r.phase())
			}

			r.post(`{"game":"alacarte","players":["Red","Blue"]}`)
			latest := r.Table.Snapshot().ID
			r.pullPlug()
			games, err := r.History.Games(t.Context())
			if err != nil || games[0].ID != latest || games[0].Date.Year() != year || r.Table.Snapshot().ID != latest {
				t.Fatalf("in %d the newest game is %+v, %v; want %s, and in play", year, games[0], err, latest)
			}
			if length := games[1].Length; length != time.Minute {
				t.Errorf("in %d a game of a minute took %v", year, length)
			}
		}
	})
}

func withUnsetClock(r *rig) { r.systemClock.Store(int64(calendar.Unset)) }

// beginUntimed starts a game, and returns its ID.
func (r *rig) beginUntimed() string {
	r.post(`{"game":"alacarte","players":["Red","Blue"]}`)
	return r.Table.Snapshot().ID
}

func (r *rig) wantDate(id, want string) {
	r.t.Helper()
	got := ""
	if date := r.storedGame(id).Date; !date.IsZero() {
		got = date.Format("2006-01-02 15:04")
	}
	if got != want {
		r.t.Errorf("the game's date is %q, want %q", got, want)
	}
}

func (r *rig) sendDetails(id, inputs string) {
	r.t.Helper()
	r.must(http.MethodPost, "/page/history/label", inputs+"&t.id="+id, "Content-Type", formType)
}

func TestGamesSinceTheStartGetTheirDatesOnceThoseAreKnown(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, withPairing(lanAddress), withUnsetClock)
		before := r.beginUntimed()
		r.pullPlug()
		r.pair()
		own, stored := r.beginUntimed(), r.beginUntimed()
		r.sendDetails(own, "t.date=2025-05-05T10:00")
		sleep(time.Hour)
		inPlay := r.beginUntimed()
		r.wantDate(stored, "")

		told := time.Date(2027, 3, 14, 11, 0, 0, 0, time.UTC)
		r.must(http.MethodGet, fmt.Sprint("/page/events?view=play&zone=-540&now=", told.UnixMilli()), "")
		r.pullPlug()
		for id, want := range map[string]string{before: "", own: "2025-05-05 10:00", stored: "2027-03-14 19:00", inPlay: "2027-03-14 20:00"} {
			r.wantDate(id, want)
		}

		later, began := r.beginUntimed(), time.Now().In(time.FixedZone("", 9*60*60))
		r.wantDate(later, "")
		r.systemClock.Store(int64(calendar.Network))
		sleep(time.Minute)
		r.wantDate(later, began.Format("2006-01-02 15:04"))
	})
}

func TestAFormChangesOnlyWhatItsSenderChanged(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, withUnsetClock)
		id := r.beginUntimed()
		const drawn = `settled={"drawn":{"date":"","minutes":0,"note":""}}&`
		r.sendDetails(id, drawn+"t.date=&n.minutes=0&t.note=Rainy")
		r.sendDetails(id, drawn+"t.date=&n.minutes=45&t.note=")
		r.sendDetails(id, drawn+"t.date=2026-02-03T19:30&n.minutes=0&t.note=")
		if g := r.storedGame(id); g.Note != "Rainy" || g.Minutes() != 45 {
			t.Errorf("the note is %q, and the length %v", g.Note, g.Length)
		}
		for _, year := range []string{"0026", "2062"} {
			reply := r.request(http.MethodPost, "/page/history/label", "t.date="+year+"-02-03T19:30&t.id="+id, "Content-Type", formType)
			if !strings.Contains(reply.Body.String(), "really played in the year "+year+"?") {
				t.Errorf("the year %s got %s", year, reply.Body)
			}
		}
		r.wantDate(id, "2026-02-03 19:30")
		r.sendDetails(id, "t.date=2062-02-03T19:30&asked=true")
		r.wantDate(id, "2062-02-03 19:30")
		r.sendDetails(id, "t.date=")
		r.wantDate(id, "")
	})
}

func TestAPauseAndABreakAreNotTimePlayed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(oneRound)
		sleep(50 * time.Minute)
		r.post(`{"move":"start"}`)
		sleep(time.Minute)
		r.post(`{"move":"pause"}`)
		sleep(10 * time.Minute)
		r.post(`{"move":"resume"}`)
		if length := r.storedGame(r.Table.Snapshot().ID).Length; length != time.Minute {
			t.Errorf("a minute of play took %v", length)
		}
	})
}

func TestHistoryGoesByDateAndCanBeNarrowedToAYear(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, withUnsetClock)
		var ids []string
		for range 30 {
			ids = append(ids, r.beginUntimed())
		}
		want := func(filter history.Filter, skip int, places ...int) {
			t.Helper()
			games, _, err := r.History.Filtered(t.Context(), filter, skip, 3)
			var got []int
			for _, g := range games {
				got = append(got, slices.Index(ids, g.ID))
			}
			if err != nil || !slices.Equal(got, places) {
				t.Errorf("%+v from %d lists %v, %v; want %v", filter, skip, got, err, places)
			}
		}
		want(history.Filter{}, 0, 29, 28, 27)
		r.sendDetails(ids[0], "t.date=2026-01-01T10:00")
		r.sendDetails(ids[3], "t.date=2020-01-01T10:00")
		want(history.Filter{}, 27, 1, 0, 3)
		r.sendDetails(ids[29], "t.date=2020-06-01T10:00")
		want(history.Filter{}, 27, 0, 29, 3)
		want(history.Filter{Year: 2020}, 0, 29, 3)
		r.wantOnPage("/history?year=2020", `"2020" selected`, `"2026"`, ids[3], "!"+ids[0])
	})
}

func TestTwoBoxesJoinTheirNotesAndDates(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a, b := newRig(t), newRig(t)
		id := a.beginUntimed()
		b.restore(a.download())
		b.beginUntimed() // The game is stored on one box, and in play on the other.
		wantNote := func(r *rig, want string, games int) {
			t.Helper()
			if ids, _ := r.stored(); r.storedGame(id).Note != want || len(ids) != games {
				t.Errorf("the note is %q, with %d games; want %q and %d", r.storedGame(id).Note, len(ids), want, games)
			}
		}
		a.sendDetails(id, "t.note=Rainy")
		b.sendDetails(id, "t.note=Close&t.date=2026-02-03T19:30")
		early := a.download()
		b.wantRestore(early, "Joined the date, note or length of 1 game")
		b.wantRestore(early, "Nothing was added")
		wantNote(b, "Close / Rainy", 2)
		a.wantRestore(b.download(), "2026-02-03 19:30")
		wantNote(a, "Close / Rainy", 2)
		a.wantDate(id, "2026-02-03 19:30")

		// A note that was cleared stays so, and later moves arrive without losing the box's own note.
		b.sendDetails(id, "t.note=")
		b.restore(early)
		wantNote(b, "", 2)
		b.sendDetails(id, "t.note=Windy")
		a.post(`{"move":"pick","player":1,"dish":{"colour":"red","points":3,"heat":[1,2],"spices":{"lemon":1}}}`)
		b.wantRestore(a.download(), "Added later moves to 1 game")
		wantNote(b, "Windy", 2)
	})
}

func TestCopiesOfOnePlayCountOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a, b := twoBoxesWithOneGame(t)
		a.post(`{"move":"start"}`)
		a.finishRound()
		b.post(`{"move":"start"}`, `{"move":"pause"}`, `{"move":"resume"}`)
		b.finishRound()
		a.restore(b.download())
		a.wantFinished(true, true)
		career, err := a.History.Career(t.Context(), a.Roster.Players()[0].ID, 5)
		if err != nil || career.Games != 1 || career.Results["rush"].Played != 1 {
			t.Errorf("the player has %+v, %v", career, err)
		}
		a.wantOnPage("/statistics", "1 finished", "!2 finished")
		a.wantOnPage("/statistics?year=2020", "!1 finished")
	})
}

func TestAGameThatWasDeletedWhenTheDateWasToldGetsItOnItsReturn(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, withPairing(lanAddress), withUnsetClock)
		r.pair()
		deleted := r.beginUntimed()
		sleep(time.Hour)
		r.beginUntimed()
		r.wantSilentSuccess("/page/history/delete", "t.id="+deleted)
		told := time.Date(2027, 3, 14, 11, 0, 0, 0, time.UTC)
		r.must(http.MethodGet, fmt.Sprint("/page/events?view=play&zone=0&now=", told.UnixMilli()), "")
		r.wantSilentSuccess("/page/history/undelete", formWith(r.open("/deleted"), "Bring it back").Encode())
		r.pullPlug()
		r.wantDate(deleted, "2027-03-14 10:00")
	})
}
