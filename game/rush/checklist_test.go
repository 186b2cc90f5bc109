package rush_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"souschef/game"
	"souschef/game/rush"
)

func TestTheChecklistFollowsTheRulebooksTable(t *testing.T) {
	type layout struct {
		Glasses, Coins, FaceUp, Blocked, OpenRooms, BlockedRooms int
		Plates                                                   [4]int
		Inferred                                                 bool
	}
	names := []string{"A", "B", "C", "D"}
	for players, want := range map[int]layout{
		1: {4, 1, 2, 2, 1, 1, [4]int{2, 2, 2, 1}, false},
		2: {2, 1, 2, 2, 1, 1, [4]int{2, 2, 2, 1}, false},
		3: {2, 2, 3, 1, 2, 0, [4]int{3, 3, 3, 1}, true},
		4: {2, 3, 4, 0, 2, 0, [4]int{4, 4, 4, 2}, false},
	} {
		state, err := rush.Rules{}.Start(game.Object{"players": game.List(names[:players]...)})
		if err != nil {
			t.Fatal(err)
		}
		steps := map[string]game.Object{}
		for _, step := range state.Checklist() {
			steps[step.Code] = step.Args
		}
		rooms, plates := steps["storerooms"], steps["plates"]
		got := layout{
			Glasses: steps["glasses"].Int("count"), Coins: steps["coins"].Int("count"),
			FaceUp: steps["orders"].Int("count"), Blocked: steps["block"].Int("count"),
			OpenRooms: rooms.Int("open"), BlockedRooms: rooms.Int("blocked"),
			Plates: [4]int{plates.Int("small"), plates.Int("medium"), plates.Int("large"), plates.Int("largest")},
		}
		_, got.Inferred = steps["plates-inferred"]
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%d players (-want +got):\n%s", players, diff)
		}
	}
}

func TestTheChecklistHasEveryStepOfTheSetUp(t *testing.T) {
	state, err := rush.Rules{}.Start(game.Object{"players": game.List("A", "B"), "events": true})
	if err != nil {
		t.Fatal(err)
	}
	var got string
	for _, step := range state.Checklist() {
		got += step.Code + " "
	}
	const want = "board bag upgrades glasses markers objective orders block lock-oven storerooms stock plates spare-plates coins events put-away timer "
	if got != want {
		t.Errorf("the steps are %q, want %q", got, want)
	}
}
