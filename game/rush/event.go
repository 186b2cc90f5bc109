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
	// newlyBroken are the spaces that this round's event broke. They stay broken afterwards.
	newlyBroken []space
}

// Effect is how an event changes the game's usual round length, wage and spaces.
type Effect struct {
	Seconds int      `json:"seconds,omitempty"`
	Wage    int      `json:"wage,omitempty"`
	Broken  []string `json:"broken,omitempty"`
}

// IsZero reports whether the event changes nothing that the box keeps.
func (e Effect) IsZero() bool { return e.Seconds == 0 && e.Wage == 0 && len(e.Broken) == 0 }

func (s *state) event(move game.Object) ([]game.Notice, error) {
	if move.Bool("replace") {
		s.sheet.Event, s.sheet.Reminder, s.broken, s.terms = "", "", s.brokenBefore(), s.usualTerms
	}
	s.sheet.EventDrawn = true
	if move.Has("name") {
		s.sheet.Event = move.Text("name")
	}
	if move.Has("reminder") {
		s.sheet.Reminder = move.Text("reminder")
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
		at, err := s.parseSpace("broken", name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(s.broken, at) {
			s.broken, s.terms.newlyBroken = appendCopy(s.broken, at), appendCopy(s.terms.newlyBroken, at)
			notices = append(notices, notice("broken", game.Object{"at": game.Term(name)})...)
		}
	}
	s.sheet.Effect = Effect{int((s.terms.length - s.usualTerms.length) / time.Second), s.terms.wage - s.usualTerms.wage, spaceNames(s.terms.newlyBroken)}
	return notices, nil
}

// brokenBefore returns the spaces that were broken before this round's event.
func (s *state) brokenBefore() []space {
	return slices.DeleteFunc(slices.Clone(s.broken), func(at space) bool { return slices.Contains(s.terms.newlyBroken, at) })
}

// eventOffer asks for the round's event. If one has been entered, the offer is filled in
// with it and replaces it.
func (s *state) eventOffer() game.Offer {
	before := *s
	before.broken = s.brokenBefore()
	var breakable []space
	for _, location := range locations {
		breakable = append(breakable, before.usableSpaces(location)...)
	}
	for _, at := range s.terms.newlyBroken {
		if !slices.Contains(breakable, at) {
			breakable = append(breakable, at)
		}
	}
	o := offer("event",
		withDefault("round_s", int(s.usualTerms.length/time.Second)),
		withDefault("wage", s.usualTerms.wage), onlyIf("wage", s.economy),
		withChoices("broken", spaceNames(breakable), nil),
		onlyIf("replace", false))
	if !s.sheet.EventDrawn {
		return o
	}
	o.Move = o.Move.With("replace", true).With("round_s", int(s.terms.length/time.Second)).With("wage", s.terms.wage)
	if s.sheet.Event != "" {
		o.Move["name"] = s.sheet.Event
	}
	if s.sheet.Reminder != "" {
		o.Move["reminder"] = s.sheet.Reminder
	}
	if len(s.terms.newlyBroken) > 0 {
		o.Move["broken"] = game.List(spaceNames(s.terms.newlyBroken)...)
	}
	return o
}
