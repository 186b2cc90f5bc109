package chronicle_test

import (
	"errors"
	"fmt"
	"testing"

	"souschef/device/internal/chronicle"
	"souschef/device/internal/scorebook"
	"souschef/game"
)

func TestARecordBeatsEveryFinishedGameOfItsKindAndSize(t *testing.T) {
	rush := func(players, orders, coins int) scorebook.Game {
		return scorebook.Game{Name: "rush", Finished: true, Players: make([]string, players), Facts: scorebook.Facts{Orders: orders, Coins: coins}}
	}
	dinner := func(scores ...int) scorebook.Game {
		return scorebook.Game{Name: "alacarte", Finished: true, Players: make([]string, len(scores)), Result: game.Result{Scores: scores}}
	}
	damaged, unfinished := rush(2, 99, 99), rush(2, 99, 99)
	damaged.Fault, unfinished.Finished = errors.New("bad checksum"), false

	for name, test := range map[string]struct {
		newestFirst []scorebook.Game
		want        string
	}{
		"no game":          {nil, ""},
		"first of a kind":  {[]scorebook.Game{rush(2, 9, 9), rush(3, 1, 1), dinner(1, 2)}, ""},
		"only equal":       {[]scorebook.Game{rush(2, 9, 9), rush(2, 1, 9), rush(2, 9, 1)}, ""},
		"better at one":    {[]scorebook.Game{rush(2, 9, 1), damaged, unfinished, rush(2, 8, 5)}, "record-orders 9>8 "},
		"not yet finished": {[]scorebook.Game{unfinished, rush(2, 1, 1)}, ""},
		"highest score":    {[]scorebook.Game{dinner(3, 12), dinner(11, 4)}, "record-points 12>11 "},
	} {
		var got []byte
		for _, record := range chronicle.NewRecords(test.newestFirst) {
			got = fmt.Appendf(got, "%s %d>%d ", record.Code, record.Args["value"], record.Args["before"])
		}
		if string(got) != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
