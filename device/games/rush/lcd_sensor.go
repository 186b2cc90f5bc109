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
	// flushBeforeBell is how long before the bell a gesture stops waiting for its other half.
	flushBeforeBell = 50 * time.Millisecond
	// putBackGrace is how long glasses that were laid flat get to return to their spaces.
	putBackGrace = 2 * time.Second
)

// Sensor implements [panel.Sensing].
func (screens) Sensor(p *panel.Panel, fitted panel.Fitted) panel.Sensor {
	return &sensor{
		gameUI: gameUI{p}, switches: fitted.Switches, reader: gesture.NewReader(fitted.Switches, fitted.OptionalKeys),
		absent: map[string]time.Time{}, stuck: map[string]time.Time{}, reported: map[string]bool{},
	}
}

// sensor turns glass keys and switches into moves while the clock runs. It does
// so whatever is open, since one player's menu must not swallow another's glass.
type sensor struct {
	gameUI
	switches []string
	reader   *gesture.Reader

	wasRunning bool
	// roundBegan is zero if the round was not watched throughout: the box was
	// restarted in it, or switches came back.
	roundBegan time.Time
	// absent holds the spaces whose switch is open although the rules have a glass
	// there, each with the time until which that glass may simply be put back.
	absent map[string]time.Time
	// stuck holds when each switch closed that has since stayed so for a whole round.
	stuck    map[string]time.Time
	reported map[string]bool
}

func (s *sensor) running() bool { return s.view().Phase == rush.Action }

// Sense implements [panel.Sensor].
func (s *sensor) Sense(event hw.Event) (taken bool) {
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

func (s *sensor) senseSwitch(event hw.Event) {
	switch space := event.Name; event.Action {
	case hw.Lost:
		s.reader.Lose(space, event.At)
	case hw.Found:
		s.reader.Find(space, event.At)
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

func (s *sensor) pressGlassKey(position int, at time.Time) {
	glass := keyLayout(s.view())[position-1]
	if glass.Name == "" {
		s.Refuse(s.Say("round.no-glass"))
		return
	}
	s.Acknowledge()
	s.reader.Key(glass.Name, at)
}

// Advance implements [panel.Sensor].
func (s *sensor) Advance(now time.Time) (wake time.Time) {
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
	last := clock.When(clock.Length - flushBeforeBell)
	if !now.Before(last) {
		s.play(s.reader.Flush(now))
	} else if wake.After(last) {
		return last
	}
	return wake
}

// syncSpaces records the glasses that were moved while the clock was stopped.
func (s *sensor) syncSpaces(now time.Time) {
	if s.Snapshot().Clock.Elapsed == 0 {
		s.roundBegan = now
	}
	for _, space := range s.switches {
		s.syncSpace(space, now)
	}
}

// syncSpace makes one space match its switch, which counts as neither an action nor a foul.
func (s *sensor) syncSpace(space string, now time.Time) {
	delete(s.absent, space)
	closed, since := s.reader.Standing(space)
	stuckSince, wasStuck := s.stuck[space]
	switch _, taken := s.glassOn(space); {
	case s.reader.Lost(space):
	case closed && !taken && (!wasStuck || !stuckSince.Equal(since)):
		s.Play(game.Move("place").With("at", space).With("found", true))
	case !closed && taken:
		s.absent[space] = now.Add(putBackGrace)
	}
}

func (s *sensor) liftAbsent(now time.Time) {
	for _, space := range s.switches {
		until, absent := s.absent[space]
		closed, _ := s.reader.Standing(space)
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

func (s *sensor) findStuck() {
	if s.roundBegan.IsZero() || s.Snapshot().Clock.Elapsed <= seconds(s.view().SandS) {
		return
	}
	for _, space := range s.switches {
		if closed, since := s.reader.Standing(space); closed && !since.After(s.roundBegan) && !s.reader.Lost(space) {
			s.stuck[space] = since
			s.report("switch.stuck", space)
		}
	}
}

func (s *sensor) report(fault, space string) {
	if !s.reported[space] {
		s.reported[space] = true
		s.Warn(s.Words().ForGame(rush.Rules{}.Name()), fault, "at", game.Term(space))
	}
}

func (s *sensor) play(gestures []gesture.Gesture) {
	for i, g := range gestures {
		there, taken := s.glassOn(g.Space)
		_, wasAbsent := s.absent[g.Space]
		delete(s.absent, g.Space)
		another := taken && g.Glass != "" && there.Name != g.Glass && there.Name != rush.Unnamed
		if taken && (g.Lift || another) {
			// A glass that is put down elsewhere at once makes one move, not two.
			movesOn := slices.ContainsFunc(gestures[i+1:], func(next gesture.Gesture) bool { return next.Glass == there.Name })
			if g.Lift && movesOn || !s.PlayAt(game.Move("lift").With("at", g.Space), g.At) {
				s.absent[g.Space] = g.At.Add(s.sandLeft(there, g.At))
				continue
			}
		}
		if putBack := taken && wasAbsent && g.Glass == ""; !g.Lift && !putBack {
			s.PlayAt(placement(g, taken && !another), g.At)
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
