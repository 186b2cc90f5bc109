package rush

import (
	"slices"
	"time"

	"souschef/device/games/rush/gesture"
	"souschef/device/panel"
	"souschef/game"
	"souschef/game/rush"
	"souschef/hw"
)

const (
	// flushBeforeBell is how long before the bell pending gestures are played, without waiting for a
	// matching key or switch.
	flushBeforeBell = 50 * time.Millisecond
	// putBackGrace is how long players have, after a pause, to put glasses that were laid flat back on
	// their spaces.
	putBackGrace = 2 * time.Second
)

// Sensor implements [panel.SensorProvider].
func (screens) Sensor(p *panel.Panel, inputs panel.Inputs) panel.Sensor {
	return &glassSensor{
		gameUI: gameUI{p}, switches: inputs.Switches, reader: gesture.NewReader(inputs.Switches, inputs.OptionalKeys),
		absent: map[string]time.Time{}, stuck: map[string]time.Time{}, reported: map[string]bool{},
	}
}

// glassSensor turns glass keys and switches into moves while the clock runs. It does so whichever
// screen is open, so that one player's menu does not swallow another's placement.
type glassSensor struct {
	gameUI
	switches []string
	reader   *gesture.Reader

	wasRunning bool
	// roundBegan is zero if the switches were not read for the whole round, because the box restarted
	// or a switch recovered from a failure.
	roundBegan time.Time
	// absent holds the spaces whose switch is open although the rules have a glass there. Until the
	// time given, putting that glass back makes no move.
	absent map[string]time.Time
	// stuck holds the switches that have stayed closed for a whole round, with the time at which each
	// closed.
	stuck    map[string]time.Time
	reported map[string]bool
}

func (s *glassSensor) running() bool { return s.view().Phase == rush.Action }

// Sense implements [panel.Sensor].
func (s *glassSensor) Sense(event hw.Event) (handled bool) {
	position, optional := hw.Key(event.Name).Position()
	switch {
	case slices.Contains(s.switches, event.Name):
		s.senseSwitch(event)
		return true
	case !s.running():
		return false
	case !optional:
		// The key may pause or undo, so earlier gestures must be played first.
		s.play(s.reader.Flush(event.At))
		return false
	case event.Action == hw.Tap:
		s.pressGlassKey(position, event.At)
	}
	return true
}

func (s *glassSensor) senseSwitch(event hw.Event) {
	switch space := event.Name; event.Action {
	case hw.Lost:
		s.reader.MarkLost(space, event.At)
	case hw.Found:
		s.reader.MarkFound(space, event.At)
		s.roundBegan = time.Time{}
		if s.running() {
			s.syncSpace(space, s.Now())
		}
	default:
		if s.reader.Switch(space, event.Action == hw.Down, event.At) {
			s.report("switch.chatters", space)
		}
	}
}

func (s *glassSensor) pressGlassKey(position int, at time.Time) {
	glass := keyLayout(s.view())[position-1]
	if glass.Name == "" {
		s.Refuse(s.Say("round.no-glass"))
		return
	}
	s.Acknowledge()
	s.reader.Key(glass.Name, at)
}

// Advance implements [panel.Sensor].
func (s *glassSensor) Advance(now time.Time) (wake time.Time) {
	running, wasRunning := s.running(), s.wasRunning
	s.wasRunning = running
	switch {
	case !running:
		s.reader.Flush(now)
		if wasRunning && s.view().Phase == rush.Cleanup {
			s.findStuck()
		}
		return time.Time{}
	case !wasRunning:
		s.reader.Flush(now)
		s.syncSpaces(now)
	}
	gestures, wake := s.reader.Due(now)
	s.play(gestures)
	s.liftAbsent(now)
	clock := s.Snapshot().Clock
	flushAt := clock.When(clock.Length - flushBeforeBell)
	if !now.Before(flushAt) {
		s.play(s.reader.Flush(now))
	} else if wake.After(flushAt) {
		return flushAt
	}
	return wake
}

// syncSpaces records the glasses that were moved while the clock was stopped.
func (s *glassSensor) syncSpaces(now time.Time) {
	if s.Snapshot().Clock.Elapsed == 0 {
		s.roundBegan = now
	}
	for _, space := range s.switches {
		s.syncSpace(space, now)
	}
}

// syncSpace makes one space match its switch. The move counts as neither an action nor a foul.
func (s *glassSensor) syncSpace(space string, now time.Time) {
	delete(s.absent, space)
	closed, since := s.reader.State(space)
	stuckSince, wasStuck := s.stuck[space]
	switch _, taken := s.glassOn(space); {
	case s.reader.Lost(space):
	case closed && !taken && (!wasStuck || !stuckSince.Equal(since)):
		s.Play(game.Move("place").With("at", space).With("found", true))
	case !closed && taken:
		s.absent[space] = now.Add(putBackGrace)
	}
}

// liftAbsent lifts the absent glasses that were not put back in time.
func (s *glassSensor) liftAbsent(now time.Time) {
	for _, space := range s.switches {
		until, absent := s.absent[space]
		closed, _ := s.reader.State(space)
		switch _, taken := s.glassOn(space); {
		case !absent, closed: // The reader has yet to report the closing.
		case s.reader.Lost(space): // The glass may have been put back unseen.
		case now.Before(until):
			s.RedrawAt(until)
		case taken:
			s.Play(game.Move("lift").With("at", space).With("found", true))
			fallthrough
		default:
			delete(s.absent, space)
		}
	}
}

// findStuck reports the switches that stayed closed for the whole round just ended.
func (s *glassSensor) findStuck() {
	if s.roundBegan.IsZero() || s.Snapshot().Clock.Elapsed <= seconds(s.view().SandS) {
		return
	}
	for _, space := range s.switches {
		if closed, since := s.reader.State(space); closed && !since.After(s.roundBegan) && !s.reader.Lost(space) {
			s.stuck[space] = since
			s.report("switch.stuck", space)
		}
	}
}

// report warns of a faulty switch, once for each space.
func (s *glassSensor) report(fault, space string) {
	if !s.reported[space] {
		s.reported[space] = true
		s.Warn(s.Words().ForGame(rush.Rules{}.Name()), fault, "at", game.Term(space))
	}
}

func (s *glassSensor) play(gestures []gesture.Gesture) {
	for i, g := range gestures {
		occupant, taken := s.glassOn(g.Space)
		_, wasAbsent := s.absent[g.Space]
		delete(s.absent, g.Space)
		otherGlass := taken && g.Glass != "" && occupant.Name != g.Glass && occupant.Name != rush.Unnamed
		if taken && (g.Lift || otherGlass) {
			// A glass that is put down elsewhere at once makes one move, not two.
			movesOn := slices.ContainsFunc(gestures[i+1:], func(next gesture.Gesture) bool { return next.Glass == occupant.Name })
			if g.Lift && movesOn || !s.PlayAt(game.Move("lift").With("at", g.Space), g.At) {
				s.absent[g.Space] = g.At.Add(s.sandLeft(occupant, g.At))
				continue
			}
		}
		if putBack := taken && wasAbsent && g.Glass == ""; !g.Lift && !putBack {
			s.PlayAt(placement(g, taken && !otherGlass), g.At)
		}
	}
}

func placement(g gesture.Gesture, again bool) game.Object {
	move := game.Move("place")
	if g.Glass != "" {
		move["glass"] = g.Glass
	}
	if g.Space != "" {
		move["at"] = g.Space
	}
	if again {
		move["again"] = true
	}
	return move
}
