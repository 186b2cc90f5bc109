package roster_test

import (
	"bytes"
	"os"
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
	wantShown(t, r, r.Resolve(gameID, []string{played}, nil), want)
}

func TestARosterWithLookAlikesAndSeatNamesOpensWhole(t *testing.T) {
	r := openSample(t, "format1-look-alikes.json")
	for range 2 {
		wantNames(t, r, "Red Team", "Blue\u200b", "Green", "Ann")
		wantSeated(t, r, "", "Reds", "Red Team")
		wantSeated(t, r, "", "P3", "P3")
		r.Join(openSample(t, "format1-look-alikes.json")).Plan().Commit()
	}
}

func TestAFreedNameMeansItsLaterHolderOnlyInTheirGames(t *testing.T) {
	r := openSample(t, "format1-freed-name.json")
	wantNames(t, r, "Red", "Scarlet")
	rename(t, r, "Red", "Rob")
	wantSeated(t, r, "EARLIER", "Red", "Scarlet")
	wantSeated(t, r, "LATER", "Red", "Rob")
	wantSeated(t, r, journal.BranchUID("LATER"), "Red", "Rob")
}

func TestTwoSeatsOfAnOldGameAreNeverOnePlayer(t *testing.T) {
	r := openSample(t, "format1-freed-name.json")
	for _, c := range []struct {
		played, want []string
		// known is the seat, from 0, that has the roster's player.
		known int
	}{
		{[]string{"Red", "Bob"}, []string{"Scarlet", "Bob"}, 0},
		{[]string{"Red", "Scarlet"}, []string{"Red", "Scarlet"}, 1},
		{[]string{"Scarlet", "Red"}, []string{"Scarlet", "Red"}, 0},
		{[]string{"Scarlet", "scarlet"}, []string{"Scarlet", "scarlet (2)"}, 0},
		{[]string{"Scarlet", "Scarlet"}, []string{"Scarlet", "Scarlet (2)"}, 0},
	} {
		seats := r.Resolve("", c.played, nil)
		wantShown(t, r, seats, c.want...)
		if seats[0].ID == seats[1].ID || seats[c.known].ID != r.Lookup("Scarlet").ID {
			t.Errorf("%q are %v, want two people, with Scarlet at %d", c.played, seats, c.known)
		}
	}
}

func TestASetupThatAnEarlierReleaseCorrectedKeepsItsOtherSeats(t *testing.T) {
	r := openSample(t, "format1-freed-name.json")
	stored := play(r, "Zoe", "Cy")
	rename(t, r, "Zoe", "Zoey")
	wantShown(t, r, r.Resolve("", []string{"Red", "Zoe"}, stored), "Scarlet", "Zoey")
}
