package journal

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
)

func TestWithSeatsChangesOnlyTheSeats(t *testing.T) {
	file := func(header, correction string) string {
		lines := appendLine(nil, 1, body(`"format":1,"uid":"A","game":"rush","setup":{"players":["Red"]},"later":1`+header))
		lines = appendLine(lines, 2, body(`"setup":{"players":["Bo"]},"move":{"move":"amend"}`+correction))
		return string(lines) + `{"n":3,"setup":{"players":["Cy"]},"move":{},"crc":"00000000"}` + "\n" + `{"n":4,"mo`
	}
	seat := func(uid string, names []string, _ Seats) Seats { return Seats{{ID: uid + names[0], Name: names[0]}} }
	want := file(`,"seats":[{"id":"ARed","name":"Red"}]`, `,"seats":[{"id":"ABo","name":"Bo"}]`)
	for _, stored := range []string{file("", ""), file(`,"seats":[{"id":"X","name":"Red"}]`, ""), want} {
		if got, err := io.ReadAll(WithSeats(strings.NewReader(stored), seat)); err != nil || string(got) != want {
			t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
		}
	}
}

func TestTooManySeatsAreRefusedBeforeTheyAreDecoded(t *testing.T) {
	var seats Seats
	list := slices.Concat([]byte("["), bytes.Repeat([]byte("{},"), 1000), []byte("{}]"))
	if err := seats.UnmarshalJSON(list); err == nil || seats != nil {
		t.Errorf("got %d seats, %v", len(seats), err)
	}
}
