package rush

import (
	"slices"
	"time"

	"souschef/game"
)

// explainedEvents are the cards that the rulebook describes.
var explainedEvents = []string{"no-show", "free-breadsticks"}

// roundTerms are what an event can change for one round.
type roundTerms struct {
	length time.Duration
	wage   int
}

func (s *state) event(move game.Object) ([]game.Notice, error) {
	s.sheet.EventDrawn = true
	if move.Has("name") {
		s.sheet.Event = move.Text("name")
	}
	notices := notice("event", game.Object{"name": game.Term(move.Text("name"))})
	if length := seconds(move.Int("round_s")); length > 0 && length != s.terms.length {
		s.terms.length = length
		notices = append(notices, notice("event-length", game.Object{"length": length})...)
	}
	if wage := move.IntOr("wage", s.terms.wage); wage != s.terms.wage {
		s.terms.wage = wage
		notices = append(notices, notice("event-wage", game.Object{"wage": wage})...)
	}
	for _, name := range game.Items[string](move, "broken") {
		at, err := s.findSpace("broken", name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(s.broken, at) {
			s.broken = appendCopy(s.broken, at)
			notices = append(notices, notice("broken", game.Object{"at": game.Term(name)})...)
		}
	}
	return notices, nil
}
