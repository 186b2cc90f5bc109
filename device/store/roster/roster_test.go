package roster_test

import (
	"log/slog"
	"slices"
	"strings"
	"testing"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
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

func wantNames(t *testing.T, r *roster.Roster, want ...string) {
	t.Helper()
	if got := r.Names(); !slices.Equal(got, want) {
		t.Errorf("the roster has %q, want %q", got, want)
	}
}

func TestTheLatestToPlayComeFirstAndNobodyTwice(t *testing.T) {
	r, _ := open(t, disk.Memory())
	r.Remember([]string{"Red", "Zoë"})
	r.Remember([]string{"Blue", " ZOE\u0308"})
	wantNames(t, r, "Blue", "Zoë", "Red")
}

func TestRenamingAndMergingKeepARecordAcrossARestart(t *testing.T) {
	card := disk.Memory()
	r, docs := open(t, card)
	id := r.Lookup("Red").ID
	r.Remember([]string{"Red", "Rde", "Blue"})
	if r.Rename("Red", "Scarlet") != nil || r.Rename("Rde", "Scarlet") != nil || !docs.Flushed().Wait(t.Context()) {
		t.Fatal("refused, or not saved")
	}

	r, _ = open(t, card)
	wantNames(t, r, "Scarlet", "Blue")
	for _, name := range []string{"Red", "Rde", "Scarlet"} {
		if who := r.Lookup(name); who.Name != "Scarlet" || who.ID != id {
			t.Errorf("%s is %+v, want Scarlet with ID %s", name, who, id)
		}
	}
}

func TestABadRenameChangesNothing(t *testing.T) {
	r, _ := open(t, disk.Memory())
	r.Remember([]string{"Red"})
	for _, names := range [][2]string{{"Red", " "}, {"Red", strings.Repeat("x", 41)}, {"Nobody", "Blue"}} {
		if r.Rename(names[0], names[1]) == nil {
			t.Errorf("%q was accepted", names)
		}
	}
	wantNames(t, r, "Red")
}

func TestMergingAnotherRosterTwiceAddsItOnce(t *testing.T) {
	r, _ := open(t, disk.Memory())
	r.Remember([]string{"Red"})
	for range 2 {
		r.Merge([]roster.Player{{ID: "1", Name: "Scarlet", Earlier: []string{"Red"}}, {ID: "2", Name: "Blue"}})
	}
	wantNames(t, r, "Red", "Blue")
	if who := r.Lookup("Scarlet"); !slices.Equal(who.Earlier, []string{"Scarlet"}) {
		t.Errorf("Scarlet is %+v", who)
	}
}
