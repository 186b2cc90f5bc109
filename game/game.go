// Package game is the contract between a game's rules and whatever shows them.
//
// Rules are pure: they do no I/O and read no clock and no random source. A
// state is a value, and applying a move never changes it, so a preview is a
// dry run and undo is an earlier state. Rules return codes and never
// sentences, so that each screen can choose its own words.
package game

import "time"

// Rules is one game.
type Rules interface {
	// Name is the value of "game" in a set-up.
	Name() string
	// Form lists the fields of a set-up. Their defaults may depend on what
	// has been chosen so far, such as the number of players.
	Form(chosen Object) []Field
	// Start gives the opening state, or a [*RefusalError].
	Start(setup Object) (State, error)
}

// State is a game at one moment.
type State interface {
	// Apply gives the state after a move and what happened, or a [*RefusalError].
	// The first notice describes the move itself.
	Apply(move Object) (State, []Notice, error)
	// Offers lists the moves that can be made now, the likeliest first.
	Offers() []Offer
	// View is all that a screen may show. It marshals to a JSON object.
	View() any
	// Summary tells how the game stands, in a few lines.
	Summary() []Notice
	// Checklist lists the steps for setting up the physical game.
	Checklist() []Notice
	// Result tells how the game ended, if it has.
	Result() (result Result, over bool)
}

// Timed is a state of a game played against a clock. It takes the moves
// [Pause] and [Resume].
type Timed interface {
	State
	// Clock gives the clock's reading at the last move.
	Clock() Clock
	// Stamp adds the time at which a move is made, as a reading of the running clock.
	Stamp(move Object, at time.Duration) Object
	// Deadline gives the first thing that falls due after a reading of the
	// running clock.
	Deadline(after time.Duration) (Deadline, bool)
	// Restored gives this state as an undo or redo at the clock reading now must
	// leave it. Time that has passed is not given back.
	Restored(now Clock) State
}

// Staged is a state that is played in stretches, such as turns. A move that was meant
// for one must not count in another, even where the rules would take it there.
type Staged interface {
	State
	// Stage differs from each stretch to the next. It is not for showing.
	Stage() string
}

// Impatient is a state that may want a slow player hurried. That changes no rule.
type Impatient interface {
	State
	// Patience gives how long the next move may take, and what to tell the players
	// then. It is 0 while nobody is to be hurried.
	Patience() (time.Duration, Notice)
}

// Moves that mean the same in every game. Undo and redo never reach the
// rules: the caller, which keeps the earlier states, handles them.
const (
	Undo   = "undo"
	Redo   = "redo"
	Pause  = "pause"
	Resume = "resume"
)

// Mendings change an earlier move of any game. Like undo, they never reach the
// rules: the caller plays the game again with the change made.
const (
	Amend  = "amend"
	Strike = "strike"
	Insert = "insert"
)

// Clock is a reading of a game's clock.
type Clock struct {
	// Round is the number of the round that the clock is timing.
	Round int
	// Started is set from the start of a round to its end, pauses included.
	Started bool
	Running bool
	// Elapsed leaves pauses out.
	Elapsed time.Duration
	Length  time.Duration
}

// Deadline is a warning to sound, or a move to make, at a reading of the clock.
type Deadline struct {
	At   time.Duration
	Cue  Cue
	Move Object
}

// Result is how a game ended.
type Result struct {
	// Winners are seats, from 1: all or none in a co-operative game.
	Winners []int `json:"winners"`
	// Scores are by seat, and missing in a game without them.
	Scores []int `json:"scores,omitempty"`
}

// Offer is a move that can be made now.
type Offer struct {
	// Move holds the name, and the fields whose values are fixed. A value for one
	// of Fields is the one to start from.
	Move Object
	// Fields are left to the player.
	Fields []Field
	// Args fill in the offer's label, beside the fixed fields.
	Args Object
}

// Default gives the offered move with its defaults, which the rules accept.
func (o Offer) Default() Object {
	return withDefaults(o.Move, o.Fields)
}
