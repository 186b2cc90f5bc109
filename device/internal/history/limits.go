package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unique"

	"souschef/device/internal/store/disk"
	"souschef/device/internal/table"
	"souschef/internal/jsonlimit"
)

// A restore can bring in any result at all, so what is decoded of one, and what
// is then kept, has limits. They are far above what the rules give.
const (
	maxListed = 32  // players, and what is listed by seat or as missed
	maxText   = 255 // bytes
	// maxOutcomes is as many dishes as a game has moves to pick and finish.
	maxOutcomes = table.MaxMoves / 2
	// keptDishes is how many of a game's dishes the statistics count: ten times
	// the tiles that it comes with.
	keptDishes = 200
	// budget is the most that the index holds, by [scale.add]: some 15,000 usual games.
	budget = 20 << 20
)

// resultLimits hold for a result apart from its outcomes, the one part that
// grows with the length of a game.
var resultLimits = jsonlimit.Limits{Bytes: 128 << 10, Values: 4000}

// checkResult refuses a result whose view would be costly to decode or to draw.
func checkResult(result []byte) error {
	if resultLimits.Check(result) == nil {
		return nil
	}
	var e struct {
		State struct {
			Outcomes json.RawMessage `json:"outcomes"`
		} `json:"state"`
	}
	if err := json.Unmarshal(result, &e); err != nil {
		return err
	}
	_, all := jsonlimit.Measure(result)
	_, exempt := jsonlimit.Measure(e.State.Outcomes)
	switch {
	case all-exempt > resultLimits.Values:
		return &jsonlimit.Error{Max: resultLimits.Values, Unit: jsonlimit.Values}
	case len(result)-len(e.State.Outcomes) > resultLimits.Bytes:
		return &jsonlimit.Error{Max: resultLimits.Bytes, Unit: jsonlimit.Bytes}
	}
	var outcomes []struct{} // These take no memory.
	if err := json.Unmarshal(e.State.Outcomes, &outcomes); err != nil {
		return err
	}
	if len(outcomes) > maxOutcomes {
		return fmt.Errorf("it has more than %d outcomes", maxOutcomes)
	}
	return nil
}

// checkSize refuses a game that would be costly to keep or to list.
func (g Game) checkSize() error {
	if max(len(g.Players), len(g.Winners), len(g.Scores), len(g.Facts.Stars), len(g.Facts.Missed)) > maxListed {
		return fmt.Errorf("a list of players or of their results is longer than %d", maxListed)
	}
	if slices.ContainsFunc(g.texts(), func(s string) bool { return len(s) > maxText }) ||
		slices.ContainsFunc(g.Facts.Dishes, func(d unique.Handle[Cooked]) bool { return d.Value().textSize() > 3*maxText }) {
		return errors.New("a name is too long")
	}
	return nil
}

func (g Game) texts() []string {
	return slices.Concat([]string{g.ID, g.Name, g.Facts.Difficulty}, g.Players, g.Facts.Missed)
}

func (c Cooked) textSize() int { return len(c.Dish.Name) + len(c.Dish.Colour) + len(c.Ruin) }

// A scale estimates the bytes that games take in the index and in the statistics.
type scale struct {
	total  int
	dishes map[unique.Handle[Cooked]]bool
}

func newScale() *scale { return &scale{dishes: map[unique.Handle[Cooked]]bool{}} }

// add reports whether the games so far are within the budget.
func (s *scale) add(g Game) (fits bool) {
	const aGame, aText, aNumber = 600, 64, 8
	s.total += aGame + aNumber*(len(g.Winners)+len(g.Scores)+len(g.Facts.Stars)+len(g.Facts.Dishes))
	for _, text := range g.texts() {
		s.total += aText + len(text)
	}
	for _, dish := range g.Facts.Dishes {
		s.addDish(dish)
	}
	return s.total <= budget
}

// addDish counts a dish once, since all games share it.
func (s *scale) addDish(dish unique.Handle[Cooked]) {
	const aDish = 600
	if !s.dishes[dish] {
		s.dishes[dish] = true
		s.total += aDish + dish.Value().textSize()
	}
}

// brief shortens a fault, which may quote a value of any length.
func brief(fault error) error {
	const most = 300
	if fault == nil || len(fault.Error()) <= most || disk.IsMissing(fault) {
		return fault
	}
	return fmt.Errorf("%.*s (cut short)", most, fault.Error())
}
