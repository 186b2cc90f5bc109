package sound

import (
	"slices"
	"time"

	"souschef/device/internal/store/settings"
	"souschef/game"
)

// Cues that come from the keys and not from a game.
const (
	Click   game.Cue = "click"
	Count   game.Cue = "count"
	Refused game.Cue = "refused"
)

// Pitches in hertz, around where a small piezo disc is loudest.
const (
	c6, e6, g6     = 1047, 1319, 1568
	c7, e7, g7, c8 = 2093, 2637, 3136, 4186
	low            = 440
)

// note is a tone and the rest after it, in milliseconds.
type note struct{ hertz, on, off int }

func (n note) sounds() time.Duration { return time.Duration(n.on) * time.Millisecond }
func (n note) rests() time.Duration  { return time.Duration(n.off) * time.Millisecond }

// urgency decides between two patterns that want the buzzer at once.
type urgency int

const (
	// spare is played only if the buzzer is idle.
	spare urgency = iota
	// news waits its turn.
	news
	// timely is worthless when late, so it cuts in, on all but the bell.
	timely
	// bell cuts in on everything.
	bell
)

type pattern struct {
	urgency urgency
	// mute is the switch that can silence it, if any.
	mute  settings.Switch
	notes []note
}

// patterns differ in rhythm as well as in tune, because the usual buzzer has
// only one pitch.
var patterns = map[game.Cue]pattern{
	Click:   {spare, settings.Clicks, []note{{c8, 6, 0}}},
	Count:   {timely, "", []note{{c6, 150, 50}}},
	Refused: {timely, "", slices.Repeat([]note{{low, 25, 25}}, 6)},

	game.CueGo:         {timely, "", []note{{c7, 600, 100}}},
	game.CueMinute:     {timely, settings.Warnings, []note{{g7, 90, 50}}},
	game.CueLastSand:   {timely, settings.Warnings, []note{{e7, 300, 100}, {e7, 300, 100}}},
	game.CueLastSecond: {timely, settings.Warnings, []note{{c7, 40, 50}}},
	game.CueFree:       {spare, settings.Chirp, []note{{c8, 20, 40}, {c8, 20, 40}}},
	game.CueBell:       {bell, "", append(slices.Repeat([]note{{g7, 90, 30}, {e7, 90, 30}}, 7), note{g7, 800, 100})},

	game.CueServed: {news, "", []note{{g6, 60, 50}, {c7, 200, 150}}},
	game.CueStar:   {news, "", []note{{e7, 50, 30}, {g7, 50, 30}, {c8, 50, 30}, {c8, 300, 150}}},
	game.CueSpoilt: {news, "", []note{{c7, 200, 50}, {g6, 60, 150}}},
	game.CueRuined: {news, "", []note{{e6, 500, 60}, {c6, 120, 60}, {low, 120, 150}}},
	game.CueChore:  {news, "", []note{{e7, 200, 60}, {c7, 60, 60}, {e7, 200, 150}}},
	game.CueWon:    {news, "", []note{{c7, 90, 40}, {e7, 90, 40}, {g7, 90, 40}, {c8, 280, 60}, {g7, 90, 40}, {c8, 600, 150}}},
	game.CueLost:   {news, "", []note{{g6, 400, 120}, {e6, 400, 120}, {c6, 900, 150}}},
}
