package history

import (
	"encoding/json"
	"unique"

	"souschef/game"
	"souschef/game/alacarte"
)

// Cooked is a dish that left a pan.
type Cooked struct {
	Dish alacarte.Dish `json:"dish"`
	// Ruin is why it went in the bin, or "" if it was served.
	Ruin string `json:"ruin,omitempty"`
}

func digestAlacarte(record []byte) (game.Result, Facts, error) {
	var e ending[struct {
		Players []struct {
			Stars int `json:"stars"`
		} `json:"players"`
		// The decoder passes over what an array has no room for.
		Outcomes [keptDishes]*Cooked `json:"outcomes"`
	}]
	err := json.Unmarshal(record, &e)
	var facts Facts
	for _, dish := range e.State.Outcomes {
		if dish != nil {
			facts.Dishes = append(facts.Dishes, unique.Make(*dish))
		}
	}
	for _, p := range e.State.Players {
		facts.Stars = append(facts.Stars, p.Stars)
	}
	return e.Result, facts, err
}
