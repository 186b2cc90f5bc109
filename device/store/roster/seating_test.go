package roster_test

import (
	"slices"
	"testing"

	"souschef/device/store/disk"
)

func TestTwoSeatsAreNeverOnePlayer(t *testing.T) {
	r, _ := open(t, disk.Memory())
	r.Remember([]string{"Ann", "Bob"})
	if err := r.Rename("Ann", "Anna"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		played, want []string
		// known is the seat, from 0, that has the roster's player.
		known int
	}{
		{[]string{"Ann", "Bob"}, []string{"Anna", "Bob"}, 0},
		{[]string{"Ann", "Anna"}, []string{"Ann", "Anna"}, 1},
		{[]string{"Anna", "Ann"}, []string{"Anna", "Ann"}, 0},
		{[]string{"Anna", "anna"}, []string{"Anna", "anna (2)"}, 0},
		{[]string{"Anna", "Anna"}, []string{"Anna", "Anna (2)"}, 0},
	} {
		if got := r.Seating().Names("", c.played); !slices.Equal(got, c.want) {
			t.Errorf("%q are now %q, want %q", c.played, got, c.want)
		}
		seated := r.Seating().Players("", c.played)
		if seated[0].ID == seated[1].ID || seated[c.known].ID != r.Lookup("Anna").ID {
			t.Errorf("%q are %v, want two people, with Anna at %d", c.played, seated, c.known)
		}
	}
}
