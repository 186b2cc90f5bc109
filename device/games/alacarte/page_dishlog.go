package alacarte

import (
	"slices"

	"souschef/device/history"
	"souschef/game/alacarte"
)

// maxDishLogs is twice as many tiles as the game comes with.
const maxDishLogs = 40

// dishLog is what happened to one dish, from the pick until it left the pan.
type dishLog struct {
	// Outcome has only the seat, the dish and any ruin until the dish is finished.
	alacarte.Outcome
	finished bool
	readings []reading
}

type reading struct {
	heat   int
	grains alacarte.Grains
}

// record appends a reading only if it has changed, since most moves are at other stoves.
func (d *dishLog) record(r reading) {
	if len(d.readings) == 0 || d.readings[len(d.readings)-1] != r {
		d.readings = append(d.readings, r)
	}
}

// dishLogs returns the dishes in the order in which they were picked, for as long as
// pans were logged. It also reports whether it stopped early because there were too many.
func dishLogs(steps []history.Step) (logs []*dishLog, truncated bool) {
	outcomesSeen := 0
	cooking := map[int]*dishLog{}
	for _, step := range steps {
		after, _ := step.State.View().(alacarte.View)
		if after.Log != "full" {
			break
		}
		if step.What.Code == "coffee-swap" {
			a, b := step.Move.Int("player"), step.Move.Int("rival")
			cooking[a], cooking[b] = cooking[b], cooking[a]
		}
		for _, outcome := range after.Outcomes[outcomesSeen:] {
			if d := cooking[outcome.Seat]; d != nil {
				d.Outcome, d.finished = outcome, true
				d.record(reading{outcome.Heat, outcome.Grains})
				delete(cooking, outcome.Seat)
			}
		}
		for i, p := range after.Players {
			seat := i + 1
			if p.Dish == nil {
				continue
			}
			if cooking[seat] == nil {
				cooking[seat] = &dishLog{}
				logs = append(logs, cooking[seat])
			}
			cooking[seat].Seat, cooking[seat].Dish, cooking[seat].Ruin = seat, *p.Dish, p.Ruin
			cooking[seat].record(reading{p.Heat, p.Grains})
		}
		if len(logs) > maxDishLogs {
			// Leave out the dishes still in a pan, since their logs are incomplete.
			return slices.DeleteFunc(logs, func(d *dishLog) bool { return !d.finished }), true
		}
		outcomesSeen = len(after.Outcomes)
	}
	return logs, false
}
