// Package game is the contract between a game's rules and the code that runs and shows them.
//
// Rules are pure: they do no I/O and read no clock and no random source. A state is a
// value, and applying a move never changes it, so a preview is a dry run and undo is a
// return to an earlier state. Rules return codes and never sentences, so that each
// screen can choose its own words.
package game

import "time"

// Rules describes one game, and starts it.
type Rules interface {
	// Name is the value of "game" in a set-up.
	Name() string
	// Form lists the fields of a set-up. Their defaults may depend on what
	// has been chosen so far, such as the number of players.
	Form(chosen Object) []Field
	// Start returns the opening state, or a [*RefusalError].
	Start(setup Object) (State, error)
}

// State is a game at one moment.
type State interface {
	// Apply returns the state after a move and the notices of what happened, or a
	// [*RefusalError]. The first notice describes the move itself.
	Apply(move Object) (State, []Notice, error)
	// Offers lists the moves that can be made now, the likeliest first.
	Offers() []Offer
	// View returns everything that a screen may show. It marshals to a JSON object.
	View() any
	// Summary describes the state of the game in a few lines.
	Summary() []Notice
	// Checklist lists the steps for setting up the physical game.
	Checklist() []Notice
	// Result returns how the game ended, and reports whether it has.
	Result() (result Result, over bool)
}

// Timed is the state of a game that is played against a clock. It accepts the moves
// [Pause] and [Resume].
type Timed interface {
	State
	// Clock returns the clock's reading at the last move.
	Clock() Clock
	// Stamp returns the move with the time at which it is made, which is a reading of the
	// running clock.
	Stamp(move Object, at time.Duration) Object
	// Deadline returns the first deadline after a reading of the running clock, if there is one.
	Deadline(after time.Duration) (Deadline, bool)
	// Restored returns this state adjusted for an undo or redo that returns to it while the
	// clock reads now. Time that has passed is not given back.
	Restored(now Clock) State
}

// Staged is the state of a game that is played in stages, such as turns. A move that was
// meant for one stage must not count in another, even if the rules would accept it.
type Staged interface {
	State
	// Stage returns a value that changes from each stage to the next. It is not for display.
	Stage() string
}

// TurnClocked is the state of a game that may remind a slow player to move. The reminder
// has no effect on the rules.
type TurnClocked interface {
	State
	// TurnClock returns how long the next move may take, and the notice to show once that
	// time is up. The duration is 0 while there is no limit.
	TurnClock() (time.Duration, Notice)
}

// Moves that mean the same in every game. Undo and redo never reach the
// rules: the caller, which keeps the earlier states, handles them.
const (
	Undo   = "undo"
	Redo   = "redo"
	Pause  = "pause"
	Resume = "resume"
)

// Clock is a reading of a game's clock.
type Clock struct {
	// Round is the number of the round that the clock is timing.
	Round int
	// Started is set from the start of a round to its end, pauses included.
	Started bool
	Running bool
	// Elapsed excludes pauses.
	Elapsed time.Duration
	Length  time.Duration
}

// ClockOf returns a state's clock, which is zero in a game that has none.
func ClockOf(state State) Clock {
	if timed, ok := state.(Timed); ok {
		return timed.Clock()
	}
	return Clock{}
}

// Deadline is a warning to sound, or a move to make, at a reading of the clock.
type Deadline struct {
	At   time.Duration
	Cue  Cue
	Move Object
}

// Result is how a game ended.
type Result struct {
	// Winners are seat numbers, from 1. A co-operative game has all seats or none.
	Winners []int `json:"winners"`
	// Scores are in seat order. A game without scores has none.
	Scores []int `json:"scores,omitempty"`
}

// Offer is a move that can be made now.
type Offer struct {
	// Move holds the name, and the fields whose values are fixed. If it has a value for one
	// of Fields, that is the field's initial value.
	Move Object
	// Fields are the values that the player enters.
	Fields []Field
	// Args fill in the offer's label, together with the fixed fields.
	Args Object
	// Overwrites marks a move whose fields start from the game's figures, and replace them.
	Overwrites bool
}

// Default returns the offered move with its defaults filled in. The rules accept it.
func (o Offer) Default() Object {
	return withDefaults(o.Move, o.Fields)
}
