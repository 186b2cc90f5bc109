package roster_test

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
)

func open(t *testing.T, card disk.FS) (*roster.Roster, *documents.Store) {
	t.Helper()
	docs := documents.Open(card, "data", slog.New(slog.DiscardHandler))
	t.Cleanup(func() {
		if err := docs.Close(); err != nil {
			t.Error(err)
		}
	})
	return roster.Load(docs), docs
}

func play(r *roster.Roster, names ...string) journal.Seats {
	seats := r.Seat(names)
	r.Remember(seats)
	return seats
}

func rename(t *testing.T, r *roster.Roster, from, to string) {
	t.Helper()
	if err := r.Rename(r.Lookup(from).ID, to); err != nil {
		t.Fatal(err)
	}
}

func wantNames(t *testing.T, r *roster.Roster, want ...string) {
	t.Helper()
	if got := r.Names(); !slices.Equal(got, want) {
		t.Errorf("the roster has %q, want %q", got, want)
	}
}

func wantShown(t *testing.T, r *roster.Roster, seats journal.Seats, want ...string) {
	t.Helper()
	if got := r.Shown(seats); !slices.Equal(got, want) {
		t.Errorf("%v are shown as %q, want %q", seats, got, want)
	}
}

func TestTheLatestToPlayComeFirstAndNobodyTwice(t *testing.T) {
	r, _ := open(t, disk.Memory())
	play(r, "Red", "Zoë")
	play(r, "Blue", " ZOE\u0308")
	wantNames(t, r, "Blue", "Zoë", "Red")
	play(r, "Weiß", "Weiss")
	wantNames(t, r, "Weiß", "Weiss", "Blue", "Zoë", "Red")
}

func TestRenamingAndMergingKeepARecordAcrossARestart(t *testing.T) {
	card := disk.Memory()
	r, docs := open(t, card)
	blue, slip, red := play(r, "Blue"), play(r, "Rde"), play(r, "Red")
	rename(t, r, "Red", "Scarlet")
	if r.Merge(slip[0].ID, red[0].ID); !docs.Flushed().Wait(t.Context()) {
		t.Fatal("not saved")
	}

	r, _ = open(t, card)
	wantNames(t, r, "Scarlet", "Blue")
	for _, seats := range []journal.Seats{red, slip} {
		if who := r.Seated(seats)[0]; who.Name != "Scarlet" || who.ID != red[0].ID {
			t.Errorf("%v is %+v, want Scarlet with ID %s", seats, who, red[0].ID)
		}
	}
	wantShown(t, r, slices.Concat(slip, red, blue), "Rde", "Scarlet", "Blue")
	r.Unmerge(slip[0].ID)
	wantShown(t, r, slip, "Rde")
}

func TestABadRenameChangesNothing(t *testing.T) {
	r, _ := open(t, disk.Memory())
	id := play(r, "Red")[0].ID
	for _, name := range []string{" ", strings.Repeat("x", 41), "p2"} {
		if r.Rename(id, name) == nil {
			t.Errorf("%q was accepted", name)
		}
	}
	wantNames(t, r, "Red")
}

func TestJoiningAnotherRosterTwiceAddsItOnce(t *testing.T) {
	ours, _ := open(t, disk.Memory())
	theirs, _ := open(t, disk.Memory())
	theirs.Remember(play(ours, "Red"))
	rename(t, theirs, "Red", "Scarlet")
	play(theirs, "Blue")
	for range 2 {
		ours.Join(theirs).Plan().Commit()
		wantNames(t, ours, "Scarlet", "Blue")
	}
}

func TestAFullRosterIsSavedAndKeepsAGuestsGamesTogether(t *testing.T) {
	card := disk.Memory()
	r, docs := open(t, card)
	var seats journal.Seats
	for i := range roster.MaxPlayers {
		seats = append(seats, r.Seat([]string{fmt.Sprint(strings.Repeat("<", 37), i)})...) // Each "<" takes six bytes.
	}
	if r.Remember(seats); !docs.Flushed().Wait(t.Context()) {
		t.Fatal("not saved")
	}
	r, _ = open(t, card)
	first, second := play(r, "Guest"), play(r, "Guest")
	if !r.IsFull() || len(r.Players()) != roster.MaxPlayers || first[0].ID != second[0].ID {
		t.Errorf("%d players, and the guest is %v and %v", len(r.Players()), first, second)
	}
}
