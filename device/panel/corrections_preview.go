package panel

import (
	"context"
	"slices"

	"souschef/device/history"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// A plan is a mending that has been tried, after any others that must come first.
type plan struct {
	history.Changes
	steps []history.PlannedStep
	// requests make the steps.
	requests []table.Request
	// obstacle is why the mending does not stand alone, if it does not.
	obstacle *game.RefusalError
}

// preview tells what a mending of an entry would change, and makes it if asked to.
func (m mender) preview(entry table.Entry, move game.Object) {
	if m.game.InPlay {
		m = m.mendInPlay()
	}
	m.Await(func(ctx context.Context) func() {
		planned, err := m.plan(ctx, entry, move)
		switch {
		case err == nil:
			return func() { m.ask(planned, func() { m.preview(entry, move) }) }
		case planned.obstacle != nil:
			return func() { m.Read(append(m.explain(planned.obstacle), m.Say("mend.no-way"))...) }
		}
		return func() { m.fail(text.ErrorIn(m.name, err)) }
	})
}

// plan plays the game again, and so must not run on the panel's goroutine.
func (m mender) plan(ctx context.Context, entry table.Entry, move game.Object) (plan, error) {
	tried, err := m.game.Plan(ctx, move)
	planned := plan{steps: tried.Steps, obstacle: tried.Obstacle}
	if err != nil {
		return planned, err
	}
	for _, step := range tried.Steps {
		planned.requests = append(planned.requests, table.Request{Move: step.Move, Game: m.game.ID, Version: step.Version, Sender: keysSender})
	}
	planned.requests[len(planned.requests)-1].Version = entry.Version // It is the one that was on the LCD.
	if planned.Changes = m.options.History.Compare(m.name, m.game.State(), tried.After); !m.game.InPlay {
		planned.Chores = nil
	}
	return planned, nil
}

// explain names the later move that would not stand, and why.
func (m mender) explain(obstacle *game.RefusalError) []string {
	texts := []string{m.words.Error(obstacle)}
	if why, ok := obstacle.Cause.Args["why"].(error); ok {
		texts = append(texts, m.words.Error(why))
	}
	return texts
}

// ask has a plan read, with the question on its last page. If the table has
// moved on by then, the players get a new preview instead.
func (m mender) ask(planned plan, again func()) {
	var texts []string
	last := len(planned.steps) - 1
	question := m.Say("mend.ask." + planned.steps[last].Move.Name())
	if planned.obstacle != nil {
		texts, question = m.explain(planned.obstacle), m.Say("mend.ask.all", "count", len(planned.steps))
	}
	for _, step := range planned.steps[:last] {
		texts = append(texts, m.words.Fill("mend.first."+step.What.Code, step.What.Args))
	}
	for _, notice := range slices.Concat(planned.Facts, planned.Chores) {
		texts = append(texts, m.words.Notice(notice))
	}
	m.ReadAndAsk(texts, question, func() {
		switch {
		case m.game.InPlay && m.snapshot.Clock.Running: // Moves come too fast to insist on none.
		case m.game.InPlay && m.snapshot.Revision != m.game.Revision:
			m.Refuse(m.words.Error(game.Refuse(table.Stale, nil)))
			again()
			return
		default:
			planned.requests[0].Seen = m.game.Revision
		}
		m.carryOut(planned.requests, planned.steps[last].What, planned.Chores)
	})
}

// carryOut makes mendings, and leaves the chores on the LCD until a key.
func (m mender) carryOut(requests []table.Request, what game.Notice, chores []game.Notice) {
	m.CloseAll()
	m.changeThen(func(ctx context.Context) error {
		for _, request := range requests {
			// The first may close the wait, and the others must still follow.
			if err := m.options.History.Mend(context.WithoutCancel(ctx), request); err != nil {
				return text.ErrorIn(m.name, err)
			}
		}
		return nil
	}, func() {
		if len(chores) > 0 && m.snapshot.ID == m.game.ID {
			m.Read(m.sentences(chores)...)
		}
	}, m.words.Notice(what))
}
