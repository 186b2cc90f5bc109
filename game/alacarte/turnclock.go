package alacarte

import (
	"strconv"
	"time"

	"souschef/game"
)

var turnClockField = game.Field{Name: "turn_clock", Kind: game.Seconds, Optional: true, Min: 10, Max: 300, Step: 10}

var _ game.TurnClocked = state{}

// TurnClock implements [game.TurnClocked]. A pick has no time limit, since the tile may
// have to be entered first.
func (s state) TurnClock() (time.Duration, game.Notice) {
	if s.over || s.scoreOnly || s.nextPicker() >= 0 {
		return 0, game.Notice{}
	}
	return s.turnClock, game.Notice{Code: "hurry", Args: game.Object{"name": s.names[s.turn.who]}, Cue: game.CueHurry}
}

// Stage implements [game.Staged]. A game that keeps only the score has no turns.
func (s state) Stage() string {
	if s.scoreOnly {
		return ""
	}
	return strconv.Itoa(s.turn.who)
}
