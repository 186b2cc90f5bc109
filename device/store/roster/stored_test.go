package roster_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
)

func openSample(t *testing.T, name string) *roster.Roster {
	t.Helper()
	card := disk.Memory()
	content, err := os.ReadFile("testdata/" + name)
	if err != nil || disk.MakeDir(card, "data") != nil || disk.Replace(card, "data/roster.json", bytes.NewReader(content)) != nil {
		t.Fatal("cannot put the sample on the card:", err)
	}
	r, docs := open(t, card)
	if problems := docs.Problems(); len(problems) > 0 {
		t.Fatal(problems)
	}
	return r
}

func wantSeated(t *testing.T, r *roster.Roster, gameID, played, want string) {
	t.Helper()
	if got := r.Seating().Names(gameID, []string{played}); !slices.Equal(got, []string{want}) {
		t.Errorf("%q in game %q is %q, want %q", played, gameID, got, want)
	}
}

func TestARosterWithLookAlikesAndSeatNamesOpensWhole(t *testing.T) {
	r := openSample(t, "format1-look-alikes.json")
	for range 2 {
		wantNames(t, r, "Red Team", "Blue\u200b", "Green", "Ann")
		wantSeated(t, r, "", "Reds", "Red Team")
		wantSeated(t, r, "", "P3", "P3")
		r.Merge(openSample(t, "format1-look-alikes.json").Players())
	}
}

func TestAFreedNameMeansItsLaterHolderOnlyInTheirGames(t *testing.T) {
	r := openSample(t, "format1-freed-name.json")
	r.Merge([]roster.Player{{ID: "b1f51a511f1da0cd", Name: "Red"}}) // A backup from before the rename.
	wantNames(t, r, "Red", "Scarlet")
	if err := r.Rename("Red", "Rob"); err != nil {
		t.Fatal(err)
	}
	wantSeated(t, r, "EARLIER", "Red", "Scarlet")
	wantSeated(t, r, "LATER", "Red", "Rob")
	wantSeated(t, r, journal.BranchUID("LATER"), "Red", "Rob")
}

func TestMergingARosterThatHasFreedANameKeepsBothHolders(t *testing.T) {
	r, _ := open(t, disk.Memory())
	r.Remember([]string{"Red"})
	for range 2 {
		r.Merge(openSample(t, "format1-freed-name.json").Players())
		wantNames(t, r, "Red", "Red (2)")
		wantSeated(t, r, "EARLIER", "Red", "Red")
		wantSeated(t, r, "LATER", "Red", "Red (2)")
	}
}
