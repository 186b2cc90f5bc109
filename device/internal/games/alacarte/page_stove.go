package alacarte

import (
	"slices"

	"souschef/device/internal/table"
	"souschef/game/alacarte"
)

// heatScale is the range of a stove's dial, which is all that a recipe may ask for.
var heatScale = table.Field(alacarte.DishField().Parts, "heat").Parts[0]

// stove is the drawing of one player's stove, pan and tray.
type stove struct {
	alacarte.Player
	Seat int
	// Spoons is -1 unless it is this player's turn.
	Spoons  int
	Winner  bool
	Cooking bool
	Dial    []heatStep
	// InPan and Missing have a kind for each grain.
	InPan, Missing []string
}

type heatStep struct {
	Heat        int
	Wanted, Now bool
}

func newStoves(v alacarte.View) []stove {
	stoves := make([]stove, len(v.Players))
	for i, p := range v.Players {
		s := stove{
			Player: p, Seat: i + 1, Spoons: -1, Winner: slices.Contains(v.Winners, i+1), Cooking: v.Log == "full" && v.Phase == "play",
			InPan: eachGrain(p.Grains), Missing: eachGrain(p.Needs),
		}
		if s.Cooking && v.Turn == s.Seat {
			s.Spoons = v.Spoons
		}
		for heat := heatScale.Min; heat <= heatScale.Max; heat++ {
			s.Dial = append(s.Dial, heatStep{heat, p.Dish != nil && p.Dish.Heat[0] <= heat && heat <= p.Dish.Heat[1], heat == p.Heat})
		}
		stoves[i] = s
	}
	return stoves
}

func eachGrain(grains alacarte.Grains) []string {
	// No pan holds so many, but a restored result may say that one did.
	const most = 30
	var kinds []string
	for kind, count := range grains.All {
		kinds = append(kinds, slices.Repeat([]string{kind}, min(max(count, 0), most))...)
	}
	return kinds
}
