package sound

import (
	"slices"
	"time"

	"souschef/device/store/settings"
	"souschef/game"
)

// Cues that come from the keys and not from a game.
const (
	Click   game.Cue = "click"
	Count   game.Cue = "count"
	Refused game.Cue = "refused"
	Test    game.Cue = "test"
)

// Pitches in hertz. All but A4 are near where a small piezo disc is loudest.
const (
	A4 = 440
	C6 = 1047
	E6 = 1319
	G6 = 1568
	C7 = 2093
	E7 = 2637
	G7 = 3136
	C8 = 4186
)

// Note is a pitch in hertz, the length of the tone in milliseconds, and the length of
// the rest after it. It is an array so that a tune fits on a line, in Go and in JSON.
type Note [3]int

func (n Note) hertz() int          { return n[0] }
func (n Note) tone() time.Duration { return time.Duration(n[1]) * time.Millisecond }
func (n Note) rest() time.Duration { return time.Duration(n[2]) * time.Millisecond }

// Priority decides what happens when a tune is signalled while another is playing.
type Priority int

const (
	// IfIdle is played only if the buzzer is idle.
	IfIdle Priority = iota
	// Queued is played after the tunes before it.
	Queued
	// Urgent is useless when late, so it interrupts all but an Alarm.
	Urgent
	// Alarm interrupts everything.
	Alarm
)

// Tune is the sound of a cue.
type Tune struct {
	Priority Priority
	// Setting, if set, is the switch that must be on for the buzzer to play the tune.
	Setting settings.Switch
	Notes   []Note
}

// Tunes maps each cue to its tune. The tunes must differ in rhythm as well as in pitch,
// because the usual buzzer has only one pitch.
type Tunes map[game.Cue]Tune

// Common has the tunes of the keys, of the clock and of the cues that games share.
var Common = Tunes{
	Click:   {Priority: IfIdle, Setting: settings.Clicks, Notes: []Note{{C8, 6, 0}}},
	Count:   {Priority: Urgent, Notes: []Note{{C6, 150, 50}}},
	Refused: {Priority: Urgent, Notes: slices.Repeat([]Note{{A4, 25, 25}}, 6)},
	Test:    {Priority: Urgent, Notes: []Note{{C7, 200, 200}, {E7, 200, 200}, {G7, 200, 200}}},

	game.CueGo:         {Priority: Urgent, Notes: []Note{{C7, 600, 100}}},
	game.CueMinute:     {Priority: Urgent, Setting: settings.Warnings, Notes: []Note{{G7, 90, 50}}},
	game.CueLastSecond: {Priority: Urgent, Setting: settings.Warnings, Notes: []Note{{C7, 40, 50}}},
	game.CueBell:       {Priority: Alarm, Notes: append(slices.Repeat([]Note{{G7, 90, 30}, {E7, 90, 30}}, 7), Note{G7, 800, 100})},

	game.CueServed: {Priority: Queued, Notes: []Note{{G6, 60, 50}, {C7, 200, 150}}},
	game.CueChore:  {Priority: Queued, Notes: []Note{{E7, 200, 60}, {C7, 60, 60}, {E7, 200, 150}}},
	game.CueWon:    {Priority: Queued, Notes: []Note{{C7, 90, 40}, {E7, 90, 40}, {G7, 90, 40}, {C8, 280, 60}, {G7, 90, 40}, {C8, 600, 150}}},
	game.CueLost:   {Priority: Queued, Notes: []Note{{G6, 400, 120}, {E6, 400, 120}, {C6, 900, 150}}},
}
