package game

import "fmt"

// Notice is a message for the players, as a code with its arguments.
type Notice struct {
	Code string
	Args Object
	// Cue is set if the notice calls for the players' attention.
	Cue Cue
}

// Term is an argument of a notice that is a word of the game, such as "oven",
// and so must be translated. A plain string is the players' own text.
type Term string

// Name is an argument of a notice that is a player's name, which a small screen may shorten.
type Name string

// Cue is a kind of sound or signal for the players.
type Cue string

// The cues that a [Notice] can carry.
const (
	CueGo     Cue = "go"
	CueBell   Cue = "bell"
	CueServed Cue = "served"
	CueStar   Cue = "star"
	// CueSpoilt says that a dish can no longer earn its star.
	CueSpoilt Cue = "spoilt"
	CueRuined Cue = "ruined"
	CueWon    Cue = "won"
	CueLost   Cue = "lost"
	// CueHurry says that a player has run out of the time that an [TurnClocked] state allows.
	CueHurry Cue = "hurry"
	// CueChore asks the players to move cards or pieces before play goes on.
	CueChore Cue = "chore"
)

// The cues that a [Deadline] can carry.
const (
	CueMinute     Cue = "minute"
	CueLastSand   Cue = "last-sand"
	CueLastSecond Cue = "last-second"
	// CueFree says that an hourglass has run out.
	CueFree Cue = "free"
)

// Codes of the refusals that every game shares.
const (
	BadSetup = "bad-setup"
	BadMove  = "bad-move"
	GameOver = "game-over"
)

// RefusalError says why a set-up or a move was not accepted. The game is unchanged.
type RefusalError struct {
	// Code identifies the refusal to programs.
	Code string
	// Cause is the message for the players. It may be more specific than Code.
	Cause Notice
}

// Refuse returns a refusal whose cause is the same as its code.
func Refuse(code string, args Object) *RefusalError {
	return RefuseBecause(code, code, args)
}

// RefuseBecause returns a refusal for a code that has several possible causes.
func RefuseBecause(code, cause string, args Object) *RefusalError {
	return &RefusalError{Code: code, Cause: Notice{Code: cause, Args: args}}
}

func (r *RefusalError) Error() string {
	if r.Cause.Code == r.Code && len(r.Cause.Args) == 0 {
		return r.Code
	}
	return fmt.Sprintf("%s: %s %q", r.Code, r.Cause.Code, fmt.Sprint(map[string]any(r.Cause.Args)))
}
