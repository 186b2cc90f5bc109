package alacarte

import (
	"slices"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game/alacarte"
)

// heatScale is the range of a stove's dial, which is all that a recipe may ask for.
var heatScale = table.Field(alacarte.DishField().Parts, "heat").Parts[0]

// stove is the model of one player's stove, pan and tray.
type stove struct {
	alacarte.Player
	Seat int
	// Spoons is -1 unless it is this player's turn.
	Spoons  int
	Winner  bool
	Cooking bool
}

func newStoves(v alacarte.View) []stove {
	stoves := make([]stove, len(v.Players))
	for i, p := range v.Players {
		s := stove{Player: p, Seat: i + 1, Spoons: -1, Winner: slices.Contains(v.Winners, i+1), Cooking: v.Log == "full" && v.Phase == "play"}
		if s.Cooking && v.Turn == s.Seat {
			s.Spoons = v.Spoons
		}
		stoves[i] = s
	}
	return stoves
}

// heading is the first line of a stove.
type heading struct {
	Name                  string
	Points, Stars, Spoons int
	Winner                bool
}

// Heading returns the fragment with the name and the score.
func (s stove) Heading() ui.Fragment {
	return ui.Fragment{Template: "stove-heading", Input: heading{s.Name, s.Points, s.Stars, s.Spoons, s.Winner}}
}

// heatDial is a stove's heat against the range that its dish needs.
type heatDial struct{ Heat, Low, High int }

// Dial returns the fragment with the heat. The pan must hold a dish.
func (s stove) Dial() ui.Fragment {
	return ui.Fragment{Template: "heat", Input: heatDial{s.Heat, s.Dish.Heat[0], s.Dish.Heat[1]}}
}

type heatStep struct {
	Heat        int
	Wanted, Now bool
}

// Steps returns each mark of the dial.
func (d heatDial) Steps() []heatStep {
	var steps []heatStep
	for heat := heatScale.Min; heat <= heatScale.Max; heat++ {
		steps = append(steps, heatStep{heat, d.Low <= heat && heat <= d.High, heat == d.Heat})
	}
	return steps
}

// contents is what has fallen into a pan. InPan and Missing have one item for each grain.
type contents struct {
	InPan, Missing []string
	Ruin           string
}

// Contents returns the fragment with the grains.
func (s stove) Contents() ui.Fragment {
	return ui.Fragment{Template: "contents", Input: contents{eachGrain(s.Grains), eachGrain(s.Needs), s.Ruin}}
}

// holdings is what a player has beside the pan.
type holdings struct {
	Cups, Dishes    int
	Cooking, NoStar bool
	Tray            []alacarte.Dish
}

// Holdings returns the fragment with the cups and the tray.
func (s stove) Holdings() ui.Fragment {
	noStar := s.Cooking && s.Dish != nil && s.StarSpoilt && s.Ruin == ""
	return ui.Fragment{Template: "holdings", Input: holdings{s.Cups, s.Dishes, s.Cooking, noStar, s.Tray}}
}

func eachGrain(grains alacarte.Grains) []string {
	// No real pan holds this many, but a restored backup could claim any number.
	const most = 30
	var kinds []string
	for kind, count := range grains.All {
		kinds = append(kinds, slices.Repeat([]string{kind}, min(max(count, 0), most))...)
	}
	return kinds
}
