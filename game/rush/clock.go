package rush

import (
	"slices"
	"time"

	"souschef/game"
)

// countdown is the final part of a round, in which each second is sounded.
const countdown = 10 * time.Second

func (s *state) start(game.Object) ([]game.Notice, error) {
	s.opening, s.sheet.Target = s.totals(), s.target()
	s.phase = Action
	return []game.Notice{{Code: "start", Args: game.Object{"round": s.sheet.Round}, Cue: game.CueGo}}, nil
}

func (s *state) pause(game.Object) ([]game.Notice, error) {
	s.phase = Paused
	return notice("pause", game.Object{"left": s.terms.length - s.elapsed}), nil
}

func (s *state) resume(game.Object) ([]game.Notice, error) {
	s.phase = Action
	return []game.Notice{{Code: "resume", Cue: game.CueGo}}, nil
}

// setClock sets the time left by changing the round's length. The time played must not
// change, since the hourglasses and the statistics depend on it.
func (s *state) setClock(move game.Object) ([]game.Notice, error) {
	left := seconds(move.Int("left_s"))
	if most := seconds(roundLength.Max) - s.elapsed.Truncate(time.Second); left > most {
		return nil, game.RefuseBecause("bad-time", "round-too-long", game.Object{"max": most})
	}
	s.terms.length = s.elapsed.Truncate(time.Second) + left
	return notice("clock", game.Object{"left": left}), nil
}

// clockOffers returns the offer to set the clock, or none if the round has already run
// for the longest time allowed.
func (s *state) clockOffers() []game.Offer {
	played := int(s.elapsed / time.Second)
	if played >= roundLength.Max {
		return nil
	}
	within := fieldEdit{"left_s", func(f game.Field) game.Field {
		f.Max -= played
		return f
	}}
	return []game.Offer{offer("clock", within, withDefault("left_s", int(s.terms.length/time.Second)-played))}
}

func (s *state) timeUp(move game.Object) ([]game.Notice, error) {
	if !move.Has("ms") {
		s.elapsed = s.terms.length
	}
	s.countFullTime()
	s.phase, s.sheet.Activity = Cleanup, s.activity()
	return []game.Notice{{Code: "time-up", Args: game.Object{"round": s.sheet.Round}, Cue: game.CueBell}}, nil
}

func (s *state) advanceClock(move game.Object) error {
	if !move.Has("ms") {
		return nil
	}
	at := time.Duration(move.Int("ms")) * time.Millisecond
	if at < s.elapsed || at > s.terms.length {
		return game.Refuse("bad-time", game.Object{"min": milliseconds(s.elapsed), "max": milliseconds(s.terms.length)})
	}
	s.elapsed = at
	return nil
}

// Clock implements [game.Timed].
func (s state) Clock() game.Clock {
	return game.Clock{
		Round: s.sheet.Round, Started: slices.Contains(inRound, s.phase), Running: s.phase == Action,
		Elapsed: s.elapsed, Length: s.terms.length,
	}
}

// Stamp implements [game.Timed].
func (s state) Stamp(move game.Object, at time.Duration) game.Object {
	fields := vocabulary[move.Name()]
	if len(fields) == 0 || fields[0].Name != timeField.Name {
		return move
	}
	if ms, isNumber := move["ms"].(int); move.Has("ms") && (!isNumber || ms < 0) {
		return move // Leave a malformed time in place, so that Apply refuses it.
	}
	return move.With("ms", milliseconds(at))
}

// Deadline implements [game.Timed].
func (s state) Deadline(after time.Duration) (game.Deadline, bool) {
	end := s.terms.length
	// A running round has no time left only if its time-up was undone. The bell must not ring again.
	if s.phase != Action || s.elapsed >= end {
		return game.Deadline{}, false
	}
	next := game.Deadline{At: end, Move: game.Move("time-up")}
	// Of two warnings at the same moment, the one tried first is kept.
	try := func(at time.Duration, cue game.Cue) {
		if at > after && at < next.At {
			next = game.Deadline{At: at, Cue: cue}
		}
	}
	left := end - after - 1
	try(end-s.sand, game.CueLastSand)
	try(end-min(left.Truncate(time.Second), countdown), game.CueLastSecond)
	try(end-left.Truncate(time.Minute), game.CueMinute)
	if s.strict {
		for _, at := range s.sandEnds() {
			try(at, game.CueFree)
		}
	}
	return next, true
}

// Restored implements [game.Timed].
func (s state) Restored(now game.Clock) game.State {
	if s.sheet.Round != now.Round || s.phase == Ready {
		return s
	}
	// Undoing a correction of the clock can make the round shorter again.
	s.elapsed = min(max(s.elapsed, now.Elapsed), s.terms.length)
	switch {
	case !now.Started || !slices.Contains(inRound, s.phase):
	case now.Running:
		s.phase = Action
	default:
		s.phase = Paused
	}
	return s
}

func milliseconds(d time.Duration) int { return int(d / time.Millisecond) }

// Stage implements [game.Staged]. A pause does not end a round.
func (s state) Stage() string {
	if s.phase == Paused {
		return string(Action)
	}
	return string(s.phase)
}
