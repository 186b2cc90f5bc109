package history

import (
	"context"
	"errors"

	"souschef/device/table"
	"souschef/game"
)

// A Plan is a mending that has been tried, after any others that must come first.
type Plan struct {
	// Steps end with the mending itself. Those before it are the way on.
	Steps []PlannedStep
	// Obstacle is why the mending does not stand alone, or nil.
	Obstacle *game.RefusalError
	// After is the state that the steps leave.
	After game.State
}

// A PlannedStep is one move of a [Plan].
type PlannedStep struct {
	Move game.Object
	What game.Notice
	// Version is that of the entry which the move names, when its turn comes.
	Version string
}

// Plan tries a mending, and looks for a way on if a later move would not stand.
// If there is none, it gives the error along with a plan that has only its Obstacle.
func (g Mendable) Plan(ctx context.Context, mending game.Object) (Plan, error) {
	var p Plan
	trial, err := g.Try(ctx, mending)
	trials := []*table.Trial{trial}
	if refusal, refused := errors.AsType[*game.RefusalError](err); refused && refusal.Code == table.BreaksLater {
		p.Obstacle, trials = refusal, g.WayOn(ctx, mending)
	}
	if err != nil && (p.Obstacle == nil || trials == nil) {
		return p, err
	}
	log := g.Log
	for _, trial := range trials {
		entry, err := log.Find(trial.Move().IntOr("entry", trial.Move().Int("before")))
		if err != nil { // A mending that stands names an entry or else the set-up.
			entry = log.Setup()
		}
		what := trial.What
		// Players know an entry as the log has it now, and not as earlier steps leave it.
		if known, err := g.Find(entry.Number); err == nil {
			what.Args = what.Args.With("what", known.Notices[0])
		}
		p.Steps, log = append(p.Steps, PlannedStep{trial.Move(), what, entry.Version}), trial.Log
	}
	p.After = log.State()
	return p, nil
}
